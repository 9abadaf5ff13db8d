"""Go or no-go: a run against a baseline. A pure function of the two, the waivers and the date."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from compat.results.baseline import Baseline, in_terms_of, limited
from compat.results.changes import UNNAMED, Change, explained, fix, is_worse, regression
from compat.results.fixes import fix_list
from compat.results.known import BREAKING, FAR_WORSE, broken_calls, how_worse, in_known_forms
from compat.results.outcomes import (
    ANSWERS,
    REPLAYED_CALLS,
    Answer,
    Subject,
    fails,
    missing_shards,
    no_answer,
    noun,
    outcomes,
)
from compat.results.schema import Finding, Reach, Run, Verdict, same_form
from compat.results.timing import Timing, timings
from compat.results.waivers import Standing, Waiver, standings, waived_for


@dataclass(frozen=True)
class Rules:
    today: date
    waivers: Sequence[Waiver] = ()
    names: Collection[str] | None = None
    """The run answers only for these names and its own. None: for all of the baseline."""
    one_shard: bool = False
    require_clean: bool = False
    budget: float | None = None
    max_slowdown: float = 3.0


@dataclass(frozen=True)
class Decision:
    unfinished: str
    new_findings: list[Finding]
    worse_findings: list[tuple[Finding, str]]
    regressions: list[Change]
    unwaived_findings: list[Finding]
    unclean: list[Change]
    too_slow: list[tuple[Timing, str]]
    fixes: list[Change]
    fixed_findings: list[str]
    added: list[Subject]
    known_failures: int
    known_findings: int
    renamed: dict[str, str]
    """What the baseline's ids of format 1 are called in the run."""
    waivers: list[Standing]
    timings: list[Timing]

    @property
    def worse(self) -> bool:
        return any((self.new_findings, self.worse_findings, self.regressions, self.too_slow))

    @property
    def go(self) -> bool:
        return not any((self.unfinished, self.worse, self.unwaived_findings, self.unclean))


def decide(run: Run, old: Baseline | None, rules: Rules) -> Decision:
    """Without a baseline nothing is new, and only `require_clean` and the budget can object."""
    run = in_known_forms(run, old.findings, _tried_calls(old)) if old else run
    now = _gated(outcomes(run), run)
    findings = {finding.id: finding for finding in run.findings}
    old, renames = in_terms_of(old, run) if old else (None, {})
    waivers = standings(rules.waivers, run.findings, renames, rules.today)
    waived = waived_for(None, waivers)
    ranked = [finding for step in fix_list(run) for finding in step.findings]
    ranked += [f for f in run.findings if f.reach is Reach.LOADER]
    unwaived = [finding for finding in ranked if finding.id not in waived]

    part = limited(old, run, rules.names) if old and rules.names is not None else old
    before = _gated(part.outcomes, run) if part else now
    known = (old.findings if old else findings).keys()
    asked = {*before, *now, *_gated(dict.fromkeys(Subject(noun(run), name) for name in rules.names or ()), run)}
    changes = [Change(subject, before.get(subject), now.get(subject)) for subject in sorted(asked)]
    regressions = [replace(c, reason=reason) for c in changes if (reason := regression(c, findings, waivers))]
    no_worse = [change for change in changes if not is_worse(change)]

    judged = now.keys() - {change.subject for change in regressions} if rules.require_clean else set()
    unclean = [change for s in sorted(judged) if (change := _unclean(s, now[s], findings, waivers))]
    times = timings(run, old.run if old else None)
    return Decision(
        unfinished=incomplete(run, rules),
        new_findings=[finding for finding in unwaived if finding.id not in known],
        worse_findings=_worse_findings(ranked, old, changes, waivers) if old else [],
        regressions=regressions,
        unwaived_findings=[finding for finding in unwaived if rules.require_clean and finding.id in known],
        unclean=unclean,
        too_slow=[(timing, reason) for timing in times if (reason := _too_slow(timing, rules))],
        fixes=[replace(change, reason=reason) for change in no_worse if (reason := fix(change))],
        fixed_findings=_fixed(known - findings.keys(), before, now, whole=rules.names is None and not run.run.within),
        added=[change.subject for change in no_worse if not change.before],
        known_failures=sum(1 for change in no_worse if change.now and fails(change.subject, change.now)),
        known_findings=len(known & findings.keys()),
        renamed={id: name for id, name in renames.items() if name != id and name in findings},
        waivers=waivers,
        timings=times,
    )


def _tried_calls(old: Baseline) -> frozenset[str]:
    return frozenset[str]().union(*old.tried.values())


def _gated[T](answers: Mapping[Subject, T], run: Run) -> dict[Subject, T]:
    """A run with `--within` answers for the models that it did not train by the findings in their calls."""
    untrained = set(map(same_form, run.run.within.untrained if run.run.within else ()))
    return {
        subject: answer
        for subject, answer in answers.items()
        if subject != Subject("check", REPLAYED_CALLS) and not (subject.kind == "model" and subject.name in untrained)
    }


def incomplete(run: Run, rules: Rules) -> str:
    if reason := no_answer(run):
        return reason
    shards = [] if rules.one_shard else missing_shards(run)
    return f"it lacks shard {', '.join(shards)}: merge them with compat report, or pass --one-shard" if shards else ""


def _worse_findings(
    findings: Sequence[Finding], old: Baseline, changes: Sequence[Change], waivers: Sequence[Standing]
) -> list[tuple[Finding, str]]:
    """A waiver was written for a finding as it was. It covers a spread only by naming a model that this reaches."""
    spreading = {
        id
        for change in changes
        if change.subject.kind == "model"
        for id in change.fresh & waived_for(change.subject, waivers, by_name=True)
    }
    tried = _tried_calls(old)
    # A call that broke in the other way was not spared.
    unbroken = tried - broken_calls(old.findings)
    reasons = [
        (f, how_worse(f, old.findings[f.id], unbroken if f.kind in BREAKING else tried))
        for f in findings
        if f.id in old.findings
    ]
    return [(f, reason) for f, reason in reasons if reason == FAR_WORSE or (reason and f.id not in spreading)]


def _unclean(
    subject: Subject, outcome: Answer, findings: Mapping[str, Finding], waivers: Sequence[Standing]
) -> Change | None:
    """A failure that its findings explain stands or falls with their waivers."""
    if outcome.verdict is Verdict.PASS or (subject.kind == "operator" and outcome.verdict is Verdict.INVALID):
        return None
    if not explained(outcome, findings):
        return Change(subject, None, outcome, outcome.cause)
    for_others = waived_for(None, waivers) - waived_for(subject, waivers)
    return None if for_others.isdisjoint(outcome.findings) else Change(subject, None, outcome, UNNAMED)


def _fixed(gone: set[str], before: Mapping[Subject, Answer], now: Mapping[Subject, Answer], whole: bool) -> list[str]:
    """A finding that was not looked for is not fixed."""
    silent = {s for s, o in before.items() if o.verdict in ANSWERS and (s not in now or now[s].verdict not in ANSWERS)}
    if whole and not silent:
        return sorted(gone)
    held = {id for outcome in before.values() for id in outcome.findings}
    return sorted(gone & held - {id for subject in silent for id in before[subject].findings})


def _too_slow(timing: Timing, rules: Rules) -> str:
    if rules.budget is not None and timing.now.seconds > rules.budget:
        return f"over the budget of {rules.budget:g} s"
    return f"over {rules.max_slowdown:g} times slower" if timing.slower_than(rules.max_slowdown) else ""
