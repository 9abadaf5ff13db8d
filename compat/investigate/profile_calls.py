"""Which calls a model's profile times, and whether each gives the right numbers."""

import tempfile
from collections import Counter
from dataclasses import dataclass, replace

from compat.investigate.assessment import Assessment, assess
from compat.judge import causes
from compat.judge.calls import Fault
from compat.judge.shrinking import miniature
from compat.protocol.calls import Call, CallSite, Form
from compat.protocol.recording import Capture, Setup, Stage
from compat.protocol.replay import Trial
from compat.results.schema import Kind, Verdict
from compat.sides.pair import Sides
from compat.worker.layers.shared_random import is_shared


@dataclass(frozen=True)
class Use:
    site: CallSite
    checked: Call | None
    """The call whose numbers answer for the site's: for a random one, the same at a small size."""


@dataclass(frozen=True)
class Vetted:
    verdict: Verdict
    note: str = ""
    runnable: tuple[Call, Trial] | None = None
    """A spelling that both sides accept, and values on which it is finite."""


def uses(sides: Sides, setup: Setup, step: Stage) -> list[Use]:
    """Of one training step."""
    sites = [s for s in step.sites if not (s.call and s.call.form is Form.MODULE and s.call.forward is None)]
    shrunk = {site.call.key: site for site in sites if site.call and site.call.operands and is_shared(site.api)}
    real = _at_real_sizes(sides, setup, shrunk) if shrunk else []
    replaced = {use.site.drawn_key for use in real}
    return [*(Use(site, site.call) for site in sites if not site.call or site.call.key not in replaced), *real]


def _at_real_sizes(sides: Sides, setup: Setup, shrunk: dict[str, CallSite]) -> list[Use]:
    """A random call is recorded at one size for all, which would do for its numbers but not for its time."""
    with tempfile.TemporaryDirectory(dir=sides.scratch) as folder:
        step = sides.reference.run(replace(setup, record_calls=True, capture=Capture(folder, tuple(shrunk))), 1).train
    sites: dict[str, CallSite] = {}
    counts: Counter[str] = Counter()
    for site in step.sites:
        if site.call:
            call = replace(site.call, operands=tuple(replace(each, file=None) for each in site.call.operands))
            sites.setdefault(call.key, replace(site, call=call))
            counts[call.key] += site.count
    return [Use(replace(site, count=counts[key]), shrunk[site.drawn_key].call) for key, site in sites.items()]


def vet(sides: Sides, use: Use) -> Vetted:
    if use.site.call is None or use.checked is None:
        return Vetted(Verdict.INCONCLUSIVE, "one of its arguments cannot be written down")
    call, note = use.checked, ""
    assessment = _assess(sides, call)
    if blocker := _blocker(assessment):
        for call in _other_spellings(use.checked, blocker.kind):
            assessment = _assess(sides, call)
            if assessment.expected and not _blocker(assessment):
                break
        else:
            return Vetted(Verdict.BLOCKED, blocker.message)
        note = f"timed with the arguments ({call.arguments}), since as written: {blocker.message}"
    if assessment.rejected:
        return Vetted(Verdict.INVALID, assessment.rejected.message)
    if not assessment.expected:
        return Vetted(Verdict.INCONCLUSIVE, assessment.unanswered)
    small = miniature(call)
    faults = [*assessment.faults, *(assess(sides, small).faults if small else ())]
    runnable = replace(use.site.call, arguments=call.arguments), replace(assessment.expected[0].trial, repeats=0)
    if wrong := next((fault for fault in faults if fault.kind.silent), None):
        return Vetted(Verdict.WRONG, "; ".join(filter(None, (wrong.message, note))), runnable)
    return Vetted(Verdict.PASS, note, runnable)


def _assess(sides: Sides, call: Call) -> Assessment:
    """As in a run, a large call leaves float64 and the edge values to its miniature."""
    return assess(sides, call, brief=miniature(call) is not None)


def _blocker(assessment: Assessment) -> Fault | None:
    """Only ordinary float32 values are timed, so what stops other trials is no obstacle."""
    stops = (fault for fault in assessment.faults if not fault.kind.silent)
    return next((fault for fault in stops if fault.trial.precision == "float32" and not fault.trial.extreme), None)


def _other_spellings(call: Call, kind: Kind) -> list[Call]:
    plain = causes.plainest(call)
    others = [other for _, other in causes.equivalents(plain)] if kind is Kind.SIGNATURE else []
    return [] if kind is Kind.MISSING else [each for each in (plain, *others) if each != call]
