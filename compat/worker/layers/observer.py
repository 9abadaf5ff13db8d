"""What watches any training, whether compat's own loop drives it or a user's script does."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from compat.protocol.last_call import LastCall
from compat.protocol.operator_traits import BACKWARD
from compat.protocol.recording import Stage
from compat.worker.layers.failures import Guard
from compat.worker.layers.record import Recorder
from compat.worker.layers.shared_random import Randomness
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Layer
from compat.worker.swap.translation import Translation


class Observer:
    def __init__(
        self, swap: Swap, last_call: LastCall, guard: Guard, randomness: Randomness, recorder: Recorder | None
    ) -> None:
        self._swap, self._last_call = swap, last_call
        self.guard, self.randomness, self.recorder = guard, randomness, recorder
        self.shares_draws = True
        self.own_call = ""
        """The backward pass, step or other call in progress that no tap sees. It stays if that call fails."""
        if recorder:
            recorder.module_names = randomness.module_names

    def watching(
        self, outer: Sequence[Layer | None], inner: Sequence[Layer] = (), patches: Sequence[tuple[type, str, Any]] = ()
    ) -> AbstractContextManager[None]:
        """Each call passes the driver's `outer` layers, is recorded, passes its `inner` ones, and is then made."""
        shared = self.randomness if self.shares_draws else None
        layers = (Translation(self._swap.framework), *outer, self.recorder, *inner, shared, self.guard)
        return self._swap.taps.through([layer for layer in layers if layer], [*self._swap.absences.methods(), *patches])

    @contextmanager
    def calling(self, api: str, where: str = "") -> Iterator[None]:
        """Names a call that has no tap, in case it fails or takes the process with it."""
        self.own_call, self.randomness.in_backward = api, api == BACKWARD
        self._last_call.mark(api, where)
        try:
            yield
            self._swap.framework.sync()
        finally:
            self.randomness.in_backward = False
        self.own_call = ""
        self._last_call.mark("")

    def name_modules(self, model: Any) -> None:
        for name, module in model.named_modules():
            self.randomness.module_names.setdefault(id(module), name)

    def take(self) -> Stage:
        """Returns the blockers, calls and draws that have been seen since the last time."""
        absences = self._swap.absences
        return Stage(
            crossed=tuple(absences.crossed.values()),
            declined=tuple(sorted(absences.declined)),
            sites=self.recorder.take() if self.recorder else (),
            draws=self.randomness.take(),
        )
