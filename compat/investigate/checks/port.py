"""flowvision's port on the candidate, against its original on the reference."""

from compat.catalog import Entry
from compat.investigate.checks.checked import Checked, failed, steadily, whole_model_finding
from compat.investigate.train import Attempt, Variant, first_shape_that_trains
from compat.judge.calls import kind_of
from compat.protocol.recording import Setup
from compat.results.schema import CheckResult, Verdict
from compat.sides.pair import Sides

NAME = "port"

Shapes = dict[str, tuple[int, ...]]


def check(sides: Sides, entry: Entry, tried: Attempt) -> Checked | None:
    if entry.port is None or entry.port_original is None:
        return None
    setup, _ = first_shape_that_trains(sides, entry.port_original, sides.settings.seed)
    theirs = sides.candidate.layout(Setup(entry.port, setup.shape, setup.seed))
    # A port that does not run has no order of use, and the attempt below says what stops it.
    renamed = correspondence(sides.reference.layout(setup), theirs) if theirs else {}
    if renamed is None:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause="its parameters cannot be matched with the original's"))
    sides.next_model()
    judgement = steadily(sides, entry.port_original, Variant(port=entry.port, renamed=renamed)).judgement
    api = f"flowvision.models.{entry.port.builder}"
    if judgement.stops:
        stop = judgement.stops[-1]
        message = " ".join(filter(None, (stop.message, stop.where and f"at {stop.where}")))
        return failed(message, [whole_model_finding(NAME, api, kind_of(stop), message)], Verdict.BLOCKED)
    if not theirs:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause="the order of its parameters could not be recorded"))
    if judgement.divergences:
        divergence = judgement.divergences[0]
        finding = whole_model_finding(NAME, api, divergence.difference.kind, str(divergence))
        return failed(str(divergence), [finding], Verdict.WRONG)
    return Checked(CheckResult(judgement.numbers, cause=judgement.reason))


def correspondence(original: Shapes, port: Shapes) -> dict[str, str] | None:
    """The original's name for each of the port's tensors: the same name, or else the same place in the order of use."""
    if original == port:
        return {name: name for name in port}
    return dict(zip(port, original, strict=True)) if list(original.values()) == list(port.values()) else None
