"""One operator, on PyTorch's own samples."""

from compat.investigate.explain import examine
from compat.investigate.replay import Known, Replayer
from compat.judge.operator import operator_result
from compat.protocol import requests
from compat.protocol.calls import is_edge
from compat.results.job import JobResult
from compat.results.schema import Kind, Reach
from compat.sides.interface import Pair


def compare_operator(sides: Pair, name: str, known: Known) -> JobResult:
    calls = sides.reference.look_up(requests.OPERATOR_CALLS, name)
    replayer, replays = Replayer(sides, known), []
    # For an operator whose samples are all 0-d, such as one on single numbers, that is the ordinary case.
    has_ordinary = not all(map(is_edge, calls))
    aborted = set()
    for call in calls:
        reach = Reach.EDGE if has_ordinary and is_edge(call) else Reach.ORDINARY
        # Each abort costs a restart, and the same spelling would only repeat it.
        if (spelling := (reach, len(call.arguments.positional), tuple(call.arguments.keywords))) in aborted:
            continue
        replays.append(examine(replayer, call, reach, other_spellings=True))
        faults = [each.fault for each in replays[-1].explained]
        if any(fault.stop and fault.kind is Kind.MISSING and fault.stop.api == call.api for fault in faults):
            break
        if any(fault.kind is Kind.ABORTS for fault in faults):
            aborted.add(spelling)
    return operator_result(name, replays)
