"""A script's learning rates as curves to show: those of the steps that ran, and the rest of each schedule."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from compat.protocol import limits
from compat.protocol.script_run import Schedule, ScriptRun, Seen
from compat.results.schema import RateCurve

_MOST_POINTS = 48
type Groups = Sequence[Sequence[float]]
"""The rates of each parameter group, step by step."""


def rate_curves(reference: ScriptRun, candidate: ScriptRun) -> Iterator[RateCurve]:
    theirs = _by_optimizer(candidate)
    for (api, where), groups in _by_optimizer(reference).items():
        yield _curve(f"{api} at {where}, in the steps that ran", 0, groups, theirs.get((api, where), ()))
    for expected, actual in zip_longest(reference.schedules, candidate.schedules):
        if expected and expected.rates:
            label = f"{expected.api}, to the end of the job"
            yield _curve(label, expected.taken, _groups(expected), _groups(actual) if actual else ())


def _by_optimizer(run: ScriptRun) -> dict[tuple[str, str], Groups]:
    steps = defaultdict(list)
    for event in (event for event in run.of(Seen.RATES) if event.values):
        rates = [math.nan if rate.non_finite else float(rate.values[0]) for rate in event.values.values()]
        steps[event.api, event.where].append(rates)
    return {optimizer: list(zip_longest(*rates, fillvalue=math.nan)) for optimizer, rates in steps.items()}


def _groups(schedule: Schedule) -> Groups:
    rates = np.frombuffer(schedule.rates).tolist()
    return [rates[group :: schedule.groups] for group in range(schedule.groups)]


def _curve(label: str, taken: int, reference: Groups, candidate: Groups) -> RateCurve:
    """Shows the group in which the sides part first, and keeps the step at which they do."""
    partings = [(_parting(*sides), group) for group, sides in enumerate(zip(reference, candidate, strict=False))]
    parting, group = min(partings, default=(0, 0))
    sides, last = (reference[group], candidate[group] if candidate else ()), len(reference[group]) - 1
    spread = np.linspace(0, last, min(_MOST_POINTS, last + 1)).round().astype(int).tolist()
    kept = sorted({*spread, min(parting, last)})
    expected, actual = (
        tuple(rates[step] if math.isfinite(rates[step]) else None for step in kept if step < len(rates))
        for rates in sides
    )
    return RateCurve(
        label + f" (group {group})" * (len(reference) > 1), tuple(taken + step + 1 for step in kept), expected, actual
    )


def _parting(expected: Sequence[float], actual: Sequence[float]) -> int:
    shared = min(len(expected), len(actual))
    close = np.isclose(actual[:shared], expected[:shared], limits.MODEL_FLOAT64, atol=0, equal_nan=True)
    return shared if close.all() else int(np.argmin(close))
