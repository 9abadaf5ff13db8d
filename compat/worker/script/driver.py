"""One run of one script. It leaves the framework changed, so its worker serves nothing else."""

import functools
import os
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from compat.protocol.calls import Phase
from compat.protocol.last_call import LastCall
from compat.protocol.operator_traits import MACHINERY, NOT_OPERATORS, SEEDING
from compat.protocol.script_run import ScriptRequest, ScriptRun, line_key
from compat.protocol.stops import Stop
from compat.protocol.text import on_disk
from compat.shims.entries.stand_ins import as_it_is
from compat.shims.loading import caller
from compat.worker.layers.failures import Guard
from compat.worker.layers.float64 import Widening
from compat.worker.layers.observer import Observer
from compat.worker.layers.record import Recorder
from compat.worker.layers.shared_random import Randomness
from compat.worker.script import hooks, users_code
from compat.worker.script.anchors import Anchors
from compat.worker.script.data import Loaders, Shuffles
from compat.worker.script.journal import Journal
from compat.worker.script.log import Enough, Log
from compat.worker.script.names import Names
from compat.worker.script.schedules import Schedules
from compat.worker.script.starts import Starts
from compat.worker.script.trace import Trace
from compat.worker.script.training import Training
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Invocation, Layer, Proceed

# A script makes a call again at every step, often with other numbers. These many of one sort are replayed.
_RECORDED_OF_A_SORT, _RECORDED_OF_A_LINE = 2, 256
_LARGEST_RECORDED = 1 << 22


class Driver:
    def __init__(self, swap: Swap, last_call: LastCall, request: ScriptRequest) -> None:
        framework, setup = swap.framework, request.setup
        self._swap, self._framework, self._request, self._setup = swap, framework, request, setup
        self._log, self._names, anchors = Log(framework, setup), Names(framework), Anchors(framework, request)
        self._guard = Guard(swap, last_call, setup.signatures, sync=setup.precision == "float32")
        self._randomness = Randomness(swap, request.seed, keeps_relations=not setup.fresh_draws)
        self._recorder = Recorder(framework, None, outline=False) if setup.record_calls else None
        self._observer = Observer(swap, last_call, self._guard, self._randomness, self._recorder)
        self._starts = Starts(framework, anchors, setup.precision == "float64")
        self._journal = Journal(framework, self._names, setup.record_calls)
        self._schedules = Schedules(framework, self._log, self._names)
        self._shuffles = Shuffles(framework, setup, self._log, anchors)
        self._loaders = Loaders(framework, setup, self._log, lambda: self._randomness.count)
        parts = anchors, self._starts, self._observer, self._journal, self._names
        self._training = Training(framework, request, self._log, parts)
        self._trace = Trace(framework, self._log) if setup.traced else None
        self._lines: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._recorded: Counter[object] = Counter()
        self._last_line = ""

    def run(self) -> ScriptRun:
        absences, log, training = self._swap.absences, self._log, self._training
        self._install()
        stop = None
        with self._observer.watching(self._layers(), patches=[training.backward_patch()]):
            try:
                self._execute()
            except Enough:
                pass
            except SystemExit as error:
                stop = self._stop_for(error) if error.code else None
            except Exception as error:
                stop = self._stop_for(error)
        # Whatever the script's `finally` blocks made of being ended says nothing.
        stop, has_rest = None if log.is_over else stop, log.is_over or self._loaders.cut_passes
        follows_schedules = has_rest and not stop and not (self._setup.traced or self._setup.own_weights)
        journal, seen = self._journal.lines(), absences.with_imports(self._observer.take())
        self._journal.close()
        sys.stdout.flush() if not sys.stdout.closed else None
        return ScriptRun(
            tuple(log.events),
            stop,
            seen.crossed,
            seen.declined,
            was_stopped=log.is_over,
            cut_passes=self._loaders.cut_passes,
            cut_batches=self._loaders.cut_batches,
            whole_steps=sum(counts) if all(counts := [*map(users_code.rounds, training.loops.values())]) else 0,
            sites=seen.sites,
            draws=seen.draws,
            starts=tuple(self._starts.used),
            schedules=self._schedules.rest(training.loops.values(), self._stop_for) if follows_schedules else (),
            journal=journal,
            optimizers=tuple(self._journal.optimizers),
            uses=log.uses(),
            lines={key: tuple(lines) for key, lines in self._lines.items()},
            trace=tuple(self._trace.calls) if self._trace else (),
            loader=seen.loader,
        )

    def _install(self) -> None:
        seed = self._request.seed
        random.seed(seed)
        np.random.seed(seed)
        self._shuffles.remember_numpy()
        unseeded = iter(range(seed, sys.maxsize))
        hooks.surround(np.random, "default_rng", functools.partial(_seeded, unseeded))
        self._framework.torch.manual_seed(seed + bool(self._setup.jitter))
        self._randomness.restart("script")
        if hasattr(self._framework.torch, "compile"):  # A compiled model would hide its calls.
            hooks.surround(self._framework.torch, "compile", lambda _, *args, **kwargs: as_it_is(*args, **kwargs))
        for part in (self._starts, self._shuffles, self._loaders, self._training, self._journal, self._schedules):
            part.install()
        if self._trace:
            self._trace.install()
        if self._recorder:
            self._recorder.phase, self._recorder.wanted = Phase.TRAIN, self._is_new
            for api, kind in (pair for namespace in MACHINERY for pair in hooks.classes_in(self._framework, namespace)):
                if "__init__" in vars(kind):
                    hooks.surround(kind, "__init__", functools.partial(self._constructing, api))
        self._swap.looked_up = self._looked_up

    def _layers(self) -> list[Layer | None]:
        setup = self._setup
        return [
            self._noting if self._recorder else None,
            _other_seed if setup.jitter else None,
            self._training,
            self._trace,
            self._starts,
            Widening(self._framework, self._request.float32_settings) if setup.precision == "float64" else None,
        ]

    def _execute(self) -> None:
        recipe = self._setup.recipe
        path, module = Path(on_disk(recipe.location)), ModuleType("__main__")
        module.__file__ = str(path)
        # The worker's own module is kept, since Python empties one that nothing refers to.
        self._own_main, sys.modules["__main__"] = sys.modules["__main__"], module
        sys.argv = [str(path), *(os.path.expanduser(on_disk(word)) for word in recipe.arguments["argv"])]  # noqa: PTH111
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))

    def _noting(self, invocation: Invocation, proceed: Proceed) -> Any:
        api, where = invocation.api, users_code.line(invocation.frame)
        self._last_line = where
        if where:
            self._lines[line_key(api, invocation.place)][where] = None
        if NOT_OPERATORS.match(api) and users_code.is_users(invocation.frame):
            self._log.use(api, invocation.kwargs, where)
        return proceed(invocation)

    def _constructing(self, api: str, real: Callable[..., None], made: Any, /, *args: Any, **kwargs: Any) -> None:
        if self._names.of(made) == api and hooks.called_from_outside(self._framework):
            self._log.use(api, kwargs)
        real(made, *args, **kwargs)

    def _looked_up(self, api: str, frame: FrameType) -> None:
        if self._trace:
            self._trace.named(api, frame)
        if self._recorder and users_code.is_users(frame) and not caller.only_asks(frame):
            self._log.use(api, where=caller.place(frame), is_import=caller.at_import_statement(frame))

    def _is_new(self, invocation: Invocation) -> bool:
        torch, module = self._framework.torch, invocation.module
        shapes = tuple(tuple(value.shape) for value in invocation.args if isinstance(value, torch.Tensor))
        if any(np.prod(shape) > _LARGEST_RECORDED for shape in shapes):
            return False  # It is the whole data set.
        line = invocation.api, invocation.frame.f_code, invocation.frame.f_lineno
        sort = *line, self._last_line, shapes, id(module), getattr(module, "training", None), torch.is_grad_enabled()
        if self._recorded[sort] >= _RECORDED_OF_A_SORT or self._recorded[line] >= _RECORDED_OF_A_LINE:
            return False
        self._recorded.update([sort, *[line] * (module is None)])
        return True

    def _stop_for(self, error: BaseException) -> Stop:
        return self._names.attributed(self._guard.stop_for(error), error)


def _other_seed(invocation: Invocation, proceed: Proceed) -> Any:
    if invocation.api == SEEDING[0] and invocation.args:
        invocation.args = (int(invocation.args[0]) + 1,)
    return proceed(invocation)


def _seeded(seeds: Any, real: Callable[..., Any], seed: Any = None) -> Any:
    return real(next(seeds) if seed is None else seed)
