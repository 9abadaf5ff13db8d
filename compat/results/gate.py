"""Go or no-go: a run against a baseline. A pure function of the two, the waivers and the date."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from compat.results.baseline import Baseline, limited, refuse_incomparable
from compat.results.fixes import fix_list
from compat.results.outcomes import (
    ANSWERS,
    FAULTS,
    Answer,
    Subject,
    fails,
    missing_shards,
    noun,
    outcomes,
    unfinished,
)
from compat.results.schema import Finding, Reach, Run, Verdict
from compat.results.timing import Timing, timings
from compat.results.waivers import Waiver

PASSES = "passes"
FEWER_FINDINGS = "fewer findings"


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
class Change:
    subject: Subject
    before: Answer | None
    now: Answer | None
    reason: str


@dataclass(frozen=True)
class Decision:
    unfinished: str
    new_findings: list[Finding]
    regressions: list[Change]
    unwaived_findings: list[Finding]
    unclean: list[Change]
    too_slow: list[tuple[Timing, str]]
    fixes: list[Change]
    fixed_findings: list[str]
    added: list[Subject]
    known_failures: int
    known_findings: int
    waivers: list[tuple[Waiver, str]]
    timings: list[Timing]

    @property
    def go(self) -> bool:
        faults = self.new_findings, self.regressions, self.unwaived_findings, self.unclean, self.too_slow
        return not self.unfinished and not any(faults)


def decide(run: Run, old: Baseline | None, rules: Rules) -> Decision:
    """Without a baseline nothing is new, and only `require_clean` and the budget can object."""
    now = outcomes(run)
    findings = {finding.id: finding for finding in run.findings}
    in_force = {waiver.finding for waiver in rules.waivers if not _expired(waiver, rules.today)}
    waived = {id: finding for id, finding in findings.items() if id in in_force}
    ranked = [fix.finding for fix in fix_list(run)] + [f for f in run.findings if f.reach is Reach.LOADER]
    unwaived = [finding for finding in ranked if finding.id not in waived]

    if old:
        refuse_incomparable(old, run)
    part = limited(old, run, rules.names) if old and rules.names is not None else old
    before = part.outcomes if part else now
    known = old.findings if old else {id: finding.reach for id, finding in findings.items()}
    asked = {*before, *now, *(Subject(noun(run), name) for name in rules.names or ())}
    changes = [Change(s, before.get(s), now.get(s), _regression(s, before.get(s), now.get(s))) for s in sorted(asked)]
    regressions = [change for change in changes if change.reason and not _excused(change, waived)]
    new_findings = [finding for finding in unwaived if _is_new(finding, known)]

    listed = {change.subject for change in regressions}
    unclean = [Change(s, None, o, o.cause) for s, o in now.items() if s not in listed and not _clean(s, o, findings)]
    times = timings(run, old.run if old else None)
    return Decision(
        unfinished=incomplete(run, rules),
        new_findings=new_findings,
        regressions=regressions,
        unwaived_findings=[f for f in unwaived if rules.require_clean and not _is_new(f, known)],
        unclean=unclean if rules.require_clean else [],
        too_slow=[(timing, reason) for timing in times if (reason := _too_slow(timing, rules))],
        fixes=[Change(c.subject, c.before, c.now, reason) for c in changes if not c.reason and (reason := _fix(c))],
        fixed_findings=_fixed(known.keys() - findings.keys(), before, now, whole=rules.names is None),
        added=[change.subject for change in changes if not change.before and not change.reason],
        known_failures=sum(1 for c in changes if c.now and not c.reason and fails(c.subject, c.now)),
        known_findings=sum(not _is_new(finding, known) for finding in run.findings),
        waivers=[(waiver, _waiver_state(waiver, rules.today, findings)) for waiver in rules.waivers],
        timings=times,
    )


def incomplete(run: Run, rules: Rules) -> str:
    if reason := unfinished(run):
        return reason
    shards = [] if rules.one_shard else missing_shards(run)
    return f"it lacks shard {', '.join(shards)}: merge them with compat report, or pass --one-shard" if shards else ""


def _regression(subject: Subject, before: Answer | None, now: Answer | None) -> str:
    if now is None:
        return "absent from the run"
    if before is None:
        return "fails, and is not in the baseline" if fails(subject, now) else ""
    if before.verdict in ANSWERS and now.verdict not in ANSWERS:
        return "no longer answered"
    # Blocked to wrong makes a fault silent, and wrong to blocked stops what ran: neither is progress.
    if now.verdict in FAULTS and now.verdict is not before.verdict:
        return "worse verdict"
    if now.verdict is not Verdict.PASS and set(now.findings) - set(before.findings):
        return "new finding"
    if now.verdict is Verdict.BLOCKED and now.bridged is not before.bridged:
        if before.bridged is Verdict.PASS:
            return "no longer agrees once bridged"
        if now.bridged is Verdict.WRONG:
            return "wrong once bridged"
    return ""


def _fix(change: Change) -> str:
    before, now = change.before, change.now
    if not before or not now or before.verdict is Verdict.PASS:
        return ""
    if now.verdict is Verdict.PASS:
        return PASSES
    return FEWER_FINDINGS if now.verdict in FAULTS and set(before.findings) - set(now.findings) else ""


def _explained(outcome: Answer, findings: Mapping[str, Finding]) -> bool:
    """Whether the findings account for the verdict: a missing name cannot account for wrong numbers."""
    if outcome.verdict not in FAULTS or not outcome.findings or not findings.keys() >= set(outcome.findings):
        return False
    wrong = Verdict.WRONG in (outcome.verdict, outcome.bridged)
    return not wrong or any(findings[id].kind.silent for id in outcome.findings)


def _excused(change: Change, waived: Mapping[str, Finding]) -> bool:
    if change.now is None:
        return False
    before = change.before or Answer(Verdict.PASS)
    fresh = tuple(set(change.now.findings) - set(before.findings))
    if Verdict.WRONG in (before.verdict, before.bridged) and change.now.verdict in FAULTS:
        return bool(fresh) and waived.keys() >= set(fresh)
    return _explained(Answer(change.now.verdict, fresh or change.now.findings, change.now.bridged), waived)


def _clean(subject: Subject, outcome: Answer, findings: Mapping[str, Finding]) -> bool:
    """A failure that its findings explain stands or falls with their waivers."""
    rejected = subject.kind == "operator" and outcome.verdict is Verdict.INVALID
    return outcome.verdict is Verdict.PASS or rejected or _explained(outcome, findings)


def _is_new(finding: Finding, known: Mapping[str, Reach]) -> bool:
    """A finding that has spread from odd calls to ordinary ones is new as well."""
    return finding.id not in known or list(Reach).index(finding.reach) < list(Reach).index(known[finding.id])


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


def _expired(waiver: Waiver, today: date) -> bool:
    return waiver.expires is not None and waiver.expires < today


def _waiver_state(waiver: Waiver, today: date, findings: Collection[str]) -> str:
    if waiver.finding not in findings:
        return "matches no finding"
    return "expired" if _expired(waiver, today) else "applied"
