"""One public name: whether it exists, its parameters, and its calls."""

from collections.abc import Iterator, Sequence
from functools import partial

from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.reproducers import call_text, reproduce
from compat.investigate.reproducers.script import (
    Reproducer,
    verified,
)
from compat.investigate.sweep import optimizers
from compat.investigate.sweep.cases import Sweep
from compat.judge.calls.operator import missing_result, operator_result
from compat.judge.facts import CallEvidence
from compat.protocol import requests
from compat.protocol.names import is_operator
from compat.protocol.respelling import bound_arguments
from compat.results.job import JobResult
from compat.sides.interface import Pair, Side


def compare_operator(sides: Pair, name: str, known: Known) -> JobResult:
    # No other name makes the same calls, so those need not be kept.
    replayer = Replayer(sides, Known(examples=known.examples, missing=known.missing))
    if not is_operator(name) and (script := reproduce.for_missing(replayer, name)):
        return missing_result(name, script)
    cases = swept_cases(replayer, name)
    return operator_result(name, cases, dict(_lacking_parameters(replayer, name, cases)))


def swept_cases(replayer: Replayer, name: str) -> list[CallEvidence]:
    reference = replayer.sides.reference
    with reference.bundle(name):
        return optimizers.replays(replayer, name) or Sweep(replayer).run(
            reference.look_up(requests.OPERATOR_CALLS, name)
        )


def _lacking_parameters(
    replayer: Replayer, name: str, cases: Sequence[CallEvidence]
) -> Iterator[tuple[str, str | None]]:
    """Those that no call has given by keyword, each with its reproducer."""
    sides = replayer.sides
    theirs = sides.candidate.describe(name)
    if theirs.parameters is None or theirs.takes_any_keyword or is_operator(name):
        return
    wanted = sides.reference.look_up(requests.DESCRIBE, name)
    calls = [call for each in cases if not each.written.unanswered for call in (each.written.call, *each.spellings)]
    tried = {keyword for call in calls for keyword in call.arguments.keywords}
    # The calls in other spellings answer for what must be given, and the name of the first is one finding for all.
    tried |= {each.name for call in calls for each in call.signature if not each.optional and bound_arguments(call)}

    def text(parameter: str, side: Side) -> Reproducer:
        return call_text.for_parameter(
            side.framework, name, parameter, (theirs if side is sides.candidate else wanted).is_class
        )

    for parameter in (wanted.parameters or ())[not (wanted.is_class or name.startswith("torch.Tensor.")) :]:
        if parameter not in (*theirs.parameters, *tried) and not parameter.startswith("_"):
            yield parameter, verified(sides, partial(text, parameter))
