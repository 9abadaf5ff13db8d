"""What a baseline knows of a finding, and the ways in which that finding can get worse under the same id."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from compat.results.schema import Finding, Kind, Reach, Run, Symptom, more_ordinary
from compat.results.sizes import far_worse, size

MORE_ORDINARY = "now met by more ordinary calls"
MORE_CALLS = "now fails a call that it spared"
FAR_WORSE = "far worse"
BREAKING = (Kind.ABORTS, Kind.RAISES)


@dataclass(frozen=True)
class Known:
    reach: Reach = Reach.ORDINARY
    symptom: Symptom | None = None
    """Only for an id of format 1, which does not say it."""
    calls: dict[str, float] = field(default_factory=dict)
    delta: float | None = None
    """Only where no call accounts for it."""
    breaks: bool = False
    """Whether it raises or aborts. A kernel that reads stray memory does one in this run, and the other in the next."""


def known_of(finding: Finding) -> Known:
    calls = {digest: size(amount) for digest, amount in sorted(finding.calls.items())}
    delta = size(finding.delta or 0.0)
    symptom = None if finding.symptom and finding.id.endswith(finding.symptom.value) else finding.symptom
    return Known(
        finding.reach,
        symptom,
        calls,
        delta if delta > max(calls.values(), default=0.0) else None,
        finding.kind in BREAKING,
    )


def renewed(old: Known, new: Known | None, tried: Collection[str]) -> Known:
    """After a run of a part, which answers only for the calls that it `tried`."""
    untried = {digest: amount for digest, amount in old.calls.items() if digest not in tried}
    if new is None:
        return replace(old, calls=untried)
    reach = old.reach if more_ordinary(old.reach, new.reach) else new.reach
    return replace(new, reach=reach, calls=untried | new.calls)


def broken_calls(known: Mapping[str, Known]) -> set[str]:
    """Returns the calls that raised or aborted."""
    return {digest for finding in known.values() if finding.breaks for digest in finding.calls}


def in_known_forms(run: Run, known: Mapping[str, Known], tried: Collection[str]) -> Run:
    """On a 0-d or empty tensor, a kernel that reads stray memory breaks with other arguments in each run.

    So a new id is no new fault if it has calls that the baseline `tried`, and each of those broke there too.
    """
    broken = broken_calls(known)
    spared = set(tried) - broken
    again = {
        finding.id
        for finding in run.findings
        if finding.id not in known and finding.kind in BREAKING and finding.reach is Reach.EDGE
        if not broken.isdisjoint(finding.calls) and spared.isdisjoint(finding.calls) and not finding.met
    }
    rows = tuple(replace(row, findings=tuple(id for id in row.findings if id not in again)) for row in run.operators)
    return (
        replace(run, operators=rows, findings=tuple(one for one in run.findings if one.id not in again))
        if again
        else run
    )


def how_worse(finding: Finding, before: Known, tried: Collection[str]) -> str:
    """Empty where it is not. `tried` are the baseline's calls: one that it never made cannot have got worse."""
    now = known_of(finding)
    # A fault on empty tensors often returns memory that was never written, whose size is chance.
    if now.reach is not Reach.EDGE and _grew(before, now):
        return FAR_WORSE
    if more_ordinary(now.reach, before.reach):
        return MORE_ORDINARY
    return MORE_CALLS if any(digest in tried and digest not in before.calls for digest in now.calls) else ""


def _grew(before: Known, now: Known) -> bool:
    if any(far_worse(before.calls.get(digest), amount) for digest, amount in now.calls.items()):
        return True
    # Where it is not known which call a size belongs to, every call has to be far worse than the worst before.
    least = now.delta or (None if before.calls else min(filter(None, now.calls.values()), default=None))
    return far_worse(max([before.delta or 0.0, *before.calls.values()]), least)
