"""flowvision's port on the candidate, against its original on the reference."""

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge.calls.tables import Tables
from compat.judge.checks.training import failed, of_divergence, of_stop
from compat.judge.evidence import OrderParameters, Shapes, Train
from compat.judge.model.blame import conclude
from compat.judge.model.excuses import steadily
from compat.judge.model.inquiry import Inquiry
from compat.results.schema import CheckResult, Verdict

NAME = "port"


def check(inquiry: Inquiry, entry: Entry, candidate: type[Framework]) -> CheckResult | None:
    if entry.port is None or entry.port_original is None:
        return None
    original, port = inquiry.evidence[OrderParameters(entry.port_original, entry.port)]
    # A port that does not run has no order of use, and the training below says what stops it.
    if (renamed := correspondence(original, port)) is None:
        return CheckResult(Verdict.INCONCLUSIVE, cause="its parameters cannot be matched with the original's")
    judgement = steadily(inquiry.evidence, Train(entry.port_original, port=entry.port, renamed=renamed)).judgement
    api = f"flowvision.models.{entry.port.builder}"
    if judgement.stops:
        stop = judgement.stops[-1]
        message = " ".join(filter(None, (stop.message, stop.where and f"at {stop.where}")))
        return failed(inquiry, Verdict.BLOCKED, message, of_stop(NAME, api, stop, message))
    if not port:
        return CheckResult(Verdict.INCONCLUSIVE, cause="the order of its parameters could not be recorded")
    if judgement.divergences:
        divergence = judgement.divergences[0]
        return failed(inquiry, Verdict.WRONG, str(divergence), of_divergence(NAME, api, divergence))
    if judgement.numbers is not Verdict.PASS:
        return CheckResult(judgement.numbers, cause=judgement.reason)
    # The same network may still make other calls, whose faults show only in the rest of the default comparison.
    asked = Train(entry.port)
    own = conclude(Inquiry(inquiry.evidence, Tables(), training=inquiry.evidence[asked]), asked, entry.port_published)
    return (
        failed(inquiry, own.verdict, own.cause, own.causes) if own.causes else CheckResult(own.verdict, cause=own.cause)
    )


def correspondence(original: Shapes, port: Shapes) -> dict[str, str] | None:
    """The original's name for each of the port's tensors: the same name, or else the same place in the order of use."""
    if original == port:
        return {name: name for name in port}
    return dict(zip(port, original, strict=True)) if list(original.values()) == list(port.values()) else None
