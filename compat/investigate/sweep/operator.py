"""One public name: whether it exists, its parameters, and its calls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.machinery.probes import machinery_names, run_probes
from compat.investigate.reproducers import reproduce
from compat.investigate.sweep import optimizers
from compat.investigate.sweep.cases import Sweep
from compat.judge.calls.operator import missing_result, operator_result
from compat.judge.facts import CallEvidence
from compat.protocol import requests
from compat.protocol.names import NAMESPACES, is_operator
from compat.protocol.respelling import bound_arguments
from compat.results.job import JobResult
from compat.sides.interface import Pair


def compare_operator(sides: Pair, name: str, known: Known) -> JobResult:
    result = _compared(sides, name, known)
    if not name.startswith("torch.") or sides.reference.look_up(requests.DESCRIBE, name).is_documented:
        return result
    return replace(result, operators=tuple(replace(row, documented=row.api != name) for row in result.operators))


def _compared(sides: Pair, name: str, known: Known) -> JobResult:
    # No other name makes the same calls, so those need not be kept.
    replayer = Replayer(sides, Known(examples=known.examples, missing=known.missing))
    if name in machinery_names() and name.rpartition(".")[0] not in NAMESPACES:
        return operator_result(name, (), {}, run_probes(replayer, (name,)))
    if not is_operator(name) and (script := reproduce.for_missing(replayer, name)):
        return missing_result(name, script)
    cases, probed = swept_cases(replayer, name), run_probes(replayer, (name,))
    return operator_result(name, cases, dict(_lacking_parameters(replayer, name, cases)), probed)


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

    for parameter in (wanted.parameters or ())[not (wanted.is_class or name.startswith("torch.Tensor.")) :]:
        if parameter not in (*theirs.parameters, *tried) and not parameter.startswith("_"):
            yield parameter, reproduce.for_parameter(replayer, name, parameter)
