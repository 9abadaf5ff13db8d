"""Times calls on the two sides in turn, so that only one of them ever works."""

from collections.abc import Mapping
from dataclasses import dataclass

from compat.execution.lane import Lane
from compat.execution.process import Lost
from compat.execution.sides import Side
from compat.judge.sites import size_of
from compat.results.profile import Seconds, Times
from compat.results.schema import Verdict
from compat.worker.calls import Call
from compat.worker.replay.timing import Laps, Turn
from compat.worker.trials import Trial

ROUNDS = 6
_MOST_COPIES = 8
_VALUES_IN_A_LAP = 1 << 19


@dataclass(frozen=True)
class Failure:
    verdict: Verdict
    message: str


def time_calls(lane: Lane, calls: Mapping[str, tuple[Call, Trial]]) -> dict[str, list[Times | None] | Failure]:
    """Forward and backward, by each call's name."""
    laps: dict[str, dict[Side, list[Laps]]] = {name: {side: [] for side in lane.sides} for name in calls}
    failures: dict[str, Failure] = {}
    # A round goes over all calls: a busy spell then widens every spread, and does not move one call's median.
    for number in range(ROUNDS):
        for name, (call, trial) in calls.items():
            for side in reversed(lane.sides) if number % 2 else lane.sides:
                if name in failures:
                    break
                taken = _turn(side, Turn(call, trial, _copies(call)), lane.settings.timeout)
                laps[name][side].append(taken)
                if stop := taken.stop:
                    stopped = Verdict.BLOCKED if side is lane.candidate else Verdict.INVALID
                    verdict = Verdict.INCONCLUSIVE if stop.exhausted else stopped
                    failures[name] = Failure(verdict, f"while it was timed: {stop.message}")
    return {
        name: failures.get(name) or _times(each[lane.reference], each[lane.candidate]) for name, each in laps.items()
    }


def _copies(call: Call) -> int:
    """From the call alone, never from a clock, so that both sides and all profiles measure the same thing."""
    return max(1, min(_MOST_COPIES, _VALUES_IN_A_LAP // max(1, size_of(call))))


def _turn(side: Side, turn: Turn, seconds: float) -> Laps:
    try:
        return side.worker.ask("take_turn", turn, Laps, seconds)
    except Lost as lost:
        return Laps(stop=lost.stop)


def _times(reference: list[Laps], candidate: list[Laps]) -> list[Times | None]:
    forward = [[lap for turn in side for lap in turn.forward] for side in (reference, candidate)]
    backward = [[lap for turn in side for lap in turn.backward] for side in (reference, candidate)]
    return [Times(*map(Seconds.of, sides)) if min(map(len, sides)) >= ROUNDS else None for sides in (forward, backward)]
