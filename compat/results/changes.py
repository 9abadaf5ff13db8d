"""How the answer for one model, check or operator compares with the baseline's, and what a waiver can excuse."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from compat.results.known import FAR_WORSE
from compat.results.outcomes import ANSWERS, FAULTS, Answer, Subject, fails
from compat.results.schema import Finding, Verdict
from compat.results.settings import is_redefined
from compat.results.sizes import far_worse
from compat.results.waivers import Standing, waived_for

PASSES = "passes"
FEWER_FINDINGS = "fewer findings"
UNNAMED = "the waiver's models do not name it"


@dataclass(frozen=True)
class Change:
    subject: Subject
    before: Answer | None
    now: Answer | None
    reason: str = ""

    @property
    def fresh(self) -> set[str]:
        """The findings that it did not have before."""
        return set(self.now.findings if self.now else ()) - set(self.before.findings if self.before else ())


class _Excuse(Enum):
    NONE = auto()
    WAIVER = auto()
    NAMING_WAIVER = auto()


def is_worse(change: Change) -> bool:
    return any(_worsenings(change))


def regression(change: Change, findings: Mapping[str, Finding], waivers: Sequence[Standing]) -> str:
    """The first way in which it is worse that no waiver excuses; empty if there is none."""
    for reason, excuse in _worsenings(change):
        if excuse is _Excuse.NONE or not _accounted_for(change, findings) or change.fresh - waived_for(None, waivers):
            return reason
        if change.fresh - waived_for(change.subject, waivers, by_name=excuse is _Excuse.NAMING_WAIVER):
            return f"{reason}; {UNNAMED}"
    return ""


def fix(change: Change) -> str:
    before, now = change.before, change.now
    if not before or not now or before.verdict is Verdict.PASS:
        return ""
    if now.verdict is Verdict.PASS:
        return PASSES
    return FEWER_FINDINGS if now.verdict in FAULTS and set(before.findings) - set(now.findings) else ""


def explained(outcome: Answer, findings: Mapping[str, Finding]) -> bool:
    """Whether the findings account for the verdict: a missing name cannot account for wrong numbers."""
    if outcome.verdict not in FAULTS or not outcome.findings or not findings.keys() >= set(outcome.findings):
        return False
    return not outcome.wrong or any(findings[id].kind.silent for id in outcome.findings)


def _worsenings(change: Change) -> Iterator[tuple[str, _Excuse]]:
    before, now = change.before, change.now
    if now is None:
        yield "absent from the run", _Excuse.NONE
    elif before is None:
        if fails(change.subject, now):
            yield "fails, and is not in the baseline", _Excuse.WAIVER
    else:
        if is_redefined(before.definition, now.definition):
            yield "its file or recipe has changed since the baseline", _Excuse.NONE
        if now.verdict is not Verdict.PASS:
            yield from _worse_failures(before, now)
            if change.fresh:
                yield "new finding", _Excuse.WAIVER
        if lost := sorted(before.covers - now.covers):
            yield f"no longer known to agree in: {', '.join(lost).replace('_', ' ')}", _Excuse.WAIVER


def _worse_failures(before: Answer, now: Answer) -> Iterator[tuple[str, _Excuse]]:
    if before.verdict in ANSWERS and now.verdict not in ANSWERS:
        yield "no longer answered", _Excuse.NONE
    if before.bridged is Verdict.PASS and now.bridged is not Verdict.PASS:
        yield "no longer agrees once bridged", _Excuse.NONE
    if _another_fault(before.verdict, now.verdict):
        yield "worse verdict", _Excuse.NAMING_WAIVER if before.verdict is Verdict.PASS else _Excuse.WAIVER
    if _another_fault(before.bridged, now.bridged) and (before.bridged or now.bridged is Verdict.WRONG):
        yield "wrong once bridged" if now.bridged is Verdict.WRONG else "blocked once bridged", _Excuse.WAIVER
    for mode, one, other in (("training", before.train, now.train), ("eval mode", before.eval, now.eval)):
        if one is Verdict.PASS and other is not Verdict.PASS:
            yield f"no longer passes in {mode}", _Excuse.NAMING_WAIVER
        elif one and _another_fault(one, other):
            yield f"worse verdict in {mode}", _Excuse.WAIVER
    if _grew(before, now):
        yield FAR_WORSE, _Excuse.NAMING_WAIVER


def _grew(before: Answer, now: Answer) -> bool:
    return far_worse(before.loss_delta, now.loss_delta) or far_worse(before.gradient_delta, now.gradient_delta)


def _another_fault(before: Verdict | None, now: Verdict | None) -> bool:
    """Blocked to wrong makes a fault silent, and wrong to blocked stops what ran: neither is progress."""
    return now in FAULTS and now is not before


def _accounted_for(change: Change, findings: Mapping[str, Finding]) -> bool:
    """Whether the findings that it did not have before can be the cause of the change."""
    before, now = change.before, change.now
    if now is None or now.verdict not in FAULTS or not change.fresh:
        return False
    if before and before.wrong and not _grew(before, now):
        return True  # Its numbers were wrong already, so the new findings need not be silent ones.
    return explained(replace(now, findings=tuple(change.fresh)), findings)
