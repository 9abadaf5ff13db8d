"""Times calls on the two sides in turn, so that only one of them ever works."""

from collections.abc import Mapping
from dataclasses import dataclass

from compat.judge.calls.sites import size_of
from compat.protocol.calls import Call
from compat.protocol.replay import Laps, Trial, Turn
from compat.protocol.stops import Stop
from compat.results.profile import Seconds, Times
from compat.sides.interface import Pair, Side

ROUNDS = 6
_MOST_COPIES = 8
_VALUES_IN_A_LAP = 1 << 19


@dataclass(frozen=True)
class Stopped:
    stop: Stop
    on_candidate: bool


def time_calls(sides: Pair, calls: Mapping[str, tuple[Call, Trial]]) -> dict[str, list[Times | None] | Stopped]:
    """Forward and backward, by each call's name."""
    both = sides.reference, sides.candidate
    laps: dict[str, dict[Side, list[Laps]]] = {name: {side: [] for side in both} for name in calls}
    failures: dict[str, Stopped] = {}
    # A round goes over all calls: a busy spell then widens every spread, and does not move one call's median.
    for number in range(ROUNDS):
        for name, (call, trial) in calls.items():
            for side in reversed(both) if number % 2 else both:
                if name in failures:
                    break
                taken = side.take_turn(Turn(call, trial, _copies(call)))
                laps[name][side].append(taken)
                if stop := taken.stop:
                    failures[name] = Stopped(stop, side is sides.candidate)
    return {
        name: failures.get(name) or _times(each[sides.reference], each[sides.candidate]) for name, each in laps.items()
    }


def _copies(call: Call) -> int:
    """From the call alone, never from a clock, so that both sides and all profiles measure the same thing."""
    return max(1, min(_MOST_COPIES, _VALUES_IN_A_LAP // max(1, size_of(call))))


def _times(reference: list[Laps], candidate: list[Laps]) -> list[Times | None]:
    forward = [[lap for turn in side for lap in turn.forward] for side in (reference, candidate)]
    backward = [[lap for turn in side for lap in turn.backward] for side in (reference, candidate)]
    return [Times(*map(Seconds.of, sides)) if min(map(len, sides)) >= ROUNDS else None for sides in (forward, backward)]
