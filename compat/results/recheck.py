"""Which of a run's findings and models a recheck tries, and what has become of them."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase

from compat.errors import InputError
from compat.protocol import wire
from compat.protocol.calls import Call
from compat.results.baseline import baseline_of, in_terms_of
from compat.results.causes import OCCASIONS, title_of
from compat.results.fixes import fix_list
from compat.results.job import JobResult
from compat.results.schema import (
    Aspect,
    Finding,
    FixState,
    ModelRow,
    Recheck,
    Rechecked,
    Reply,
    Run,
    Verdict,
    more_ordinary,
)

_TO_THE_END = (Aspect.GROWN_WEIGHTS, Aspect.EVAL_AFTER_TRAINING, Aspect.PUBLISHED_SIZE)


@dataclass(frozen=True)
class Retry:
    """What the earlier run knew of one operator."""

    api: str
    asked: tuple[Finding, ...]
    scripts: dict[str, str]
    """The reproducers of the findings that are asked about, by id."""
    known: tuple[Finding, ...]
    """All its findings."""
    tried: frozenset[str]
    """The digests of its calls."""
    swept: bool
    framework: str
    """The one that the reproducers import."""


def least_call(finding: Finding) -> Call | None:
    try:
        return wire.decode(Call, json.loads(finding.least_call)) if finding.least_call else None
    except ValueError, TypeError, KeyError, AttributeError:
        raise InputError(f"the run's call of {finding.id} is damaged") from None


def chosen_findings(run: Run, patterns: Sequence[str]) -> list[Finding]:
    """By id, by the name or number of an item of the fix list, by a glob of ids, or by operator. Without one, all."""
    if not run.findings:
        raise InputError("the run has no finding to recheck")
    chosen: dict[str, Finding] = {}
    items = {name: fix for step, fix in enumerate(fix_list(run), 1) for name in (fix.cause, str(step), f"#{step}")}
    for pattern in patterns or ["*"]:
        # An id may itself hold a star.
        found = [each for each in run.findings if each.id == pattern]
        found = found or list(items[pattern].findings if pattern in items else ())
        found = found or [each for each in run.findings if each.api == pattern or fnmatchcase(each.id, pattern)]
        if not found:
            near = get_close_matches(pattern, [*(each.id for each in run.findings), *items], n=3)
            raise InputError(f"no finding matches {pattern!r}" + (f"; nearest: {', '.join(near)}" if near else ""))
        chosen |= {each.id: each for each in found}
    return sorted(chosen.values(), key=lambda each: each.id)


def retries(run: Run, asked: Sequence[Finding], scripts: Mapping[str, str]) -> list[Retry]:
    """`scripts` are by their files' names."""
    swept = {*run.run.swept, *(run.run.planned if run.run.command == "ops" else ())}
    groups: dict[str, list[Finding]] = {}
    for finding in asked:
        call = least_call(finding)
        groups.setdefault(call.api if call and finding.api not in swept else finding.api, []).append(finding)
    return [
        Retry(
            api,
            tuple(group),
            {each.id: scripts[each.repro] for each in group if each.repro and each.repro in scripts},
            tuple(each for each in run.findings if each.api == api or each in group),
            frozenset(call for row in run.operators if row.api == api for call in row.calls),
            api in swept,
            run.run.candidate.framework,
        )
        for api, group in groups.items()
    ]


def held_by(model: ModelRow) -> set[str]:
    return {*model.findings, *(id for check in model.checks.values() for id in check.findings)}


def cheapest_holders(models: Sequence[ModelRow], asked: Collection[str]) -> list[ModelRow]:
    """`models` come with the cheapest first. One model serves all the findings that it holds."""
    chosen, left = [], set(asked)
    for model in models:
        if left & held_by(model):
            chosen.append(model)
            left -= held_by(model)
    return chosen


def takes_the_place_of(new: Finding, old: Finding, on_own_call: bool) -> bool:
    """Whether a fix has only changed the fault, as one does that accepts a keyword and ignores it."""
    if new.api != old.api or more_ordinary(old.reach, new.reach):
        return False
    mine, theirs = (set(finding.triggers).difference(OCCASIONS) for finding in (new, old))
    is_same_fault = mine == theirs and (new.kind, new.symptom) == (old.kind, old.symptom)
    return is_same_fault or bool(set(new.triggers) & set(old.triggers)) or (on_own_call and not mine and not theirs)


def conclude(earlier: Run, now: Run, asked: Sequence[Finding], results: Iterable[JobResult]) -> Recheck:
    results = list(results)
    old, names = in_terms_of(baseline_of(earlier), now)
    retried = {id: fails for each in results for id, fails in each.retried.items()}
    own = {id: shown for each in results for id, shown in each.on_own_call.items()}
    present = {each.id: each for each in now.findings}
    new = [each for each in now.findings if each.id not in old.findings]
    before = {model.name: model for model in earlier.models}

    def state(finding: Finding) -> Rechecked:
        if same := present.get(names.get(finding.id, finding.id)):
            return Rechecked(FixState.STILL_THERE, title_of(same))
        for other in new:
            if takes_the_place_of(other, finding, other.id in own.get(finding.id, ())):
                return Rechecked(FixState.STILL_THERE, f"it has become {other.id}: {title_of(other)}")
        if retried.get(finding.id):
            return Rechecked(FixState.STILL_THERE, "its reproducer still fails")
        if any(finding.id in result.only_large for result in results):
            return Rechecked(
                FixState.STILL_THERE, "its reproducer passes, but the same call still fails on large tensors"
            )
        holders = [model for model in now.models if finding.id in held_by(before[model.name])]
        if finding.id in retried or any(_has_trained(model, finding) for model in holders):
            return Rechecked(FixState.FIXED)
        return Rechecked(FixState.UNANSWERED, "it has no call, reproducer or model that gave an answer")

    states = {each.id: state(each) for each in asked}
    fixed = {id for id, each in states.items() if each.state is FixState.FIXED}
    ran = {model.name for model in now.models}
    return Recheck(
        states,
        tuple(each.id for each in new),
        tuple(model.name for model in now.models if _passes(model) and not _passes(before[model.name])),
        tuple(name for name, model in before.items() if name not in ran and set() < held_by(model) <= fixed),
        tuple(sorted({id for each in results for id in each.aside} - present.keys())),
    )


def _passes(model: ModelRow) -> bool:
    return {model.verdict, *(check.verdict for check in model.checks.values())} == {Verdict.PASS}


def _has_trained(model: ModelRow, finding: Finding) -> bool:
    """A model that stops earlier, or is wrong for another reason, would not show the finding either."""
    numbers = model.bridged or model.verdict
    checked = all(check.verdict is Verdict.PASS for name, check in model.checks.items() if name == finding.check)
    finished = all(row.answer is not Reply.UNANSWERED for aspect, row in model.aspects.items() if aspect in _TO_THE_END)
    return checked and (numbers is Verdict.PASS or (numbers is Verdict.WRONG and finished and not finding.kind.silent))
