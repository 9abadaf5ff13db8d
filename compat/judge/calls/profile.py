"""Whether a call that is timed gives the right numbers."""

from compat.judge.answers import Unanswered
from compat.judge.calls.faults import Fault
from compat.judge.calls.tables import unanswered_row
from compat.judge.facts import Comparison
from compat.protocol.stops import Stop
from compat.results.schema import Verdict


def obstacle(comparison: Comparison) -> Fault | None:
    """Only ordinary float32 values are timed, so what stops other trials is none."""
    stops = (fault for fault in comparison.faults if fault.stop)
    return next((fault for fault in stops if fault.trial.precision == "float32" and not fault.trial.extreme), None)


def of_numbers(compared: tuple[Comparison, ...] | Unanswered) -> tuple[Verdict, str]:
    """The verdict and its note. `compared` is the call as written, in a spelling that works, and any miniature."""
    if isinstance(compared, Unanswered):
        return unanswered_row("", compared).verdict, compared.reason
    written, working, *small = compared
    stop, note = obstacle(written), ""
    if stop and obstacle(working):
        return Verdict.BLOCKED, stop.message
    if stop:
        note = f"timed with the arguments ({working.call.arguments}), since as written: {stop.message}"
    if wrong := next((fault for each in (working, *small) for fault in each.faults if fault.kind.silent), None):
        return Verdict.WRONG, "; ".join(filter(None, (wrong.message, note)))
    return Verdict.PASS, note


def of_stopped_timing(verdict: Verdict, note: str, stop: Stop, on_candidate: bool) -> tuple[Verdict, str]:
    stopped = Verdict.INCONCLUSIVE if stop.exhausted else Verdict.BLOCKED if on_candidate else Verdict.INVALID
    note = "; ".join(filter(None, (f"while it was timed: {stop.message}", note)))
    return verdict if verdict is Verdict.WRONG else stopped, note
