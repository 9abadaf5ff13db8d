"""Steps a script's schedulers on to the end of the whole job, once the run is over. It needs no training."""

import functools
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from compat.frameworks import Framework
from compat.protocol import limits
from compat.protocol.script_run import Schedule
from compat.protocol.stops import Stop
from compat.worker.script import hooks, users_code
from compat.worker.script.journal import longest, schedulers
from compat.worker.script.log import Log
from compat.worker.script.names import Names

Loops = dict[tuple[str, int], int | None]
_MOST_GROUPS = 4


@dataclass
class _Stepped:
    scheduler: Any
    step: Callable[..., Any]
    where: str
    loops: dict[str, Loops] = field(default_factory=dict)
    arguments: list[tuple[Any, ...]] = field(default_factory=list)
    backward_passes: list[int] = field(default_factory=list)


class Schedules:
    def __init__(self, framework: Framework, log: Log, names: Names) -> None:
        self._framework, self._log, self._names = framework, log, names
        self._stepped: dict[int, _Stepped] = {}
        self._lengths: dict[int, int] = {}
        self._depth = 0

    def install(self) -> None:
        for _, kind in schedulers(self._framework):
            hooks.surround(kind, "__init__", self._construct)
            if "step" in vars(kind):
                hooks.surround(kind, "step", self._step)

    def _inside(self, real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        self._depth += 1
        try:
            return real(*args, **kwargs)
        finally:
            self._depth -= 1

    def _construct(self, real: Callable[..., None], scheduler: Any, /, *args: Any, **kwargs: Any) -> None:
        given = [*args, *kwargs.values()]
        inner = [self._lengths.get(id(item), 0) for value in given if isinstance(value, list) for item in value]
        self._lengths.setdefault(id(scheduler), longest([*given, sum(inner)]))
        self._inside(real, scheduler, *args, **kwargs)

    def _step(self, real: Callable[..., Any], scheduler: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not self._depth:
            where, step = users_code.line(), functools.partial(self._inside, real, scheduler)
            stepped = self._stepped.setdefault(id(scheduler), _Stepped(scheduler, step, where))
            if where not in stepped.loops:
                stepped.loops[where] = users_code.loops()
            stepped.arguments.append(tuple(float(value) for value in (*args, *kwargs.values()) if value is not None))
            stepped.backward_passes.append(self._log.steps)
        return self._inside(real, scheduler, *args, **kwargs)

    def rest(self, of_backward: Iterable[Loops], stop_for: Callable[[Exception], Stop]) -> tuple[Schedule, ...]:
        """`of_backward` are the loops around each call of `backward`."""
        around_backward = [loops.keys() for loops in of_backward]
        return tuple(self._rest(stepped, around_backward, stop_for) for stepped in self._stepped.values())

    def _rest(self, stepped: _Stepped, around_backward: list[Any], stop_for: Callable[[Exception], Stop]) -> Schedule:
        scheduler, taken, last = stepped.scheduler, len(stepped.arguments), stepped.arguments[-1]
        groups = [self._framework.options_of(group) for group in scheduler.optimizer.param_groups][:_MOST_GROUPS]
        # An argument is a metric, which stays as it was, or a position, which goes on at its first pace.
        first, second = (stepped.arguments * 2)[:2]
        is_metric = hasattr(scheduler, "patience") or len(first) != len(second)
        paces = [0.0 if is_metric else after - before for before, after in zip(first, second, strict=False)]
        rates, stop = array("d"), None
        try:
            # The rate that the last call sets is never used.
            for step in range(1, min(self._length(stepped, around_backward), limits.LONGEST_SCHEDULE) - taken):
                stepped.step(*(value + step * pace for value, pace in zip(last, paces, strict=False)))
                rates.extend(float(group["lr"]) for group in groups)
        except Exception as error:
            stop = stop_for(error)
        return Schedule(self._names.of(scheduler), stepped.where, taken, len(groups), rates.tobytes(), stop)

    def _length(self, stepped: _Stepped, around_backward: list[Any]) -> int:
        """Returns how often the whole job steps this scheduler."""
        passes = stepped.backward_passes
        accumulated = max(1, passes[1] - passes[0] if passes[1:] else passes[0])
        counts = [
            users_code.rounds(loops) // (accumulated if loops.keys() in around_backward else 1)
            for loops in stepped.loops.values()
        ]
        return sum(counts) if all(counts) else self._lengths.get(id(stepped.scheduler)) or limits.USUAL_SCHEDULE
