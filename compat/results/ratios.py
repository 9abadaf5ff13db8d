"""A series of profiles: the ratios that moved by more than their spread."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from compat.errors import InputError
from compat.protocol import limits
from compat.results.profile import Profile, TimedCall, Times
from compat.results.settings import differences


@dataclass(frozen=True)
class Move:
    call: TimedCall
    direction: str
    """`forward` or `backward`."""
    before: Times
    now: Times
    since: Profile

    @property
    def factor(self) -> float:
        return self.now.ratio / self.before.ratio

    @property
    def beyond_spread(self) -> bool:
        spread = sum(max(times.spread, limits.LEAST_SPREAD) for times in (self.before, self.now))
        return max(self.factor, 1 / self.factor) > 1 + spread

    @property
    def seconds(self) -> float:
        """What the move costs in a step, on the machine of the latest profile."""
        return (self.now.ratio - self.before.ratio) * self.now.reference.median * self.call.count


@dataclass(frozen=True)
class RatioHistory:
    latest: Profile
    compared: int
    moves: list[Move]
    no_longer_timed: list[TimedCall]
    changed_numbers: list[TimedCall]
    """Still timed, with another verdict."""


def ratio_history(profiles: Sequence[Profile]) -> RatioHistory:
    """Each ratio of the latest profile stands against the last earlier one that measured it."""
    *earlier, latest = ordered = sorted(profiles, key=lambda each: each.profile.started)
    for one, other in pairwise({"device": each.profile.device} for each in ordered):
        if difference := differences(one, other):
            raise InputError(f"these profiles are not one series: they differ in {difference}")
    known = {call.id: (call, profile) for profile in earlier for call in profile.timed}
    pairs = [(call, *known[call.id]) for call in latest.calls if call.id in known]
    compared = [
        Move(call, direction, old.passes[direction], times, since)
        for call, old, since in pairs
        for direction, times in call.passes.items()
        if direction in old.passes
    ]
    return RatioHistory(
        latest,
        len(compared),
        sorted((move for move in compared if move.beyond_spread), key=lambda move: -abs(move.seconds)),
        [call for call, _, _ in pairs if not call.passes],
        [call for call, old, _ in pairs if call.passes and call.verdict is not old.verdict],
    )
