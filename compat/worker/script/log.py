"""What has been seen of a script so far, and when that is enough."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from compat.frameworks.base import Framework, dtype_name, is_lazy
from compat.protocol import limits
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.script_run import Event, ScriptSetup, Seen, Use
from compat.worker.script import users_code

_DEEPEST, _MOST_ITEMS = 6, 4096


class Enough(BaseException):
    """Ends the script. It is no `Exception`, which a script might catch."""


class Log:
    def __init__(self, framework: Framework, setup: ScriptSetup) -> None:
        self._framework, self._setup = framework, setup
        self.events: list[Event] = []
        self.steps = self.updates = self.work = 0
        """The backward passes, the optimizers' steps, and the values that calls have given."""
        self.has_optimizer = self.is_over = False
        self.loading = 0
        self._uses: defaultdict[str, tuple[set[str], dict[str, bool]]] = defaultdict(lambda: (set(), {}))

    def note(self, seen: Seen, api: str, values: Any, where: str = "") -> None:
        if self.is_over:
            raise Enough
        self.events.append(Event(seen, api, where or users_code.line(), self.steps, self.fingerprints(values)))
        if len(self.events) >= (self._setup.most_events or limits.MOST_EVENTS):
            self._end()

    def before_step(self) -> None:
        is_costly = self.work > limits.SCRIPT_WORK and self.steps >= limits.LEAST_SCRIPT_STEPS
        if self._setup.most_events is None and (is_costly or self.steps >= limits.SCRIPT_STEPS):
            self._end()
        self.steps += 1

    def before_batch(self) -> None:
        if self._setup.most_events is None and self.work > limits.MOST_SCRIPT_WORK:
            self._end()

    def _end(self) -> None:
        self.is_over = True
        raise Enough

    @contextmanager
    def within_loader(self) -> Iterator[None]:
        self.loading += 1
        try:
            yield
        finally:
            self.loading -= 1

    def use(self, api: str, keywords: Any = (), where: str = "", is_import: bool = False) -> None:
        given, lines = self._uses[api]
        given.update(keywords)
        lines[where or users_code.line()] = is_import

    def uses(self) -> tuple[Use, ...]:
        """The line of an import counts only where no other names the API."""
        return tuple(
            Use(api, tuple(sorted(given)), tuple(line for line in lines if not lines[line]) or tuple(lines))
            for api, (given, lines) in self._uses.items()
        )

    def fingerprints(self, value: Any) -> dict[str, Fingerprint]:
        return {path: self._fingerprint(leaf) for path, leaf in self.leaves(value)}

    def _fingerprint(self, leaf: Any) -> Fingerprint:
        found = self._framework.fingerprint(leaf)
        is_tensor = isinstance(leaf, self._framework.torch.Tensor)
        return dataclasses.replace(found, dtype=dtype_name(leaf)) if is_tensor and found.sketch else found

    def leaves(self, value: Any, path: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
        """Yields the tensors and numbers by their keys and indices. Text is left out, since it may be the user's."""
        if isinstance(value, self._framework.torch.Tensor):
            yield from [] if is_lazy(value) else [(path, value)]
        elif value is None or isinstance(value, (bool, int, float, np.generic, np.ndarray)):
            yield from [] if np.asarray(value).dtype.kind not in "biufc" and value is not None else [(path, value)]
        elif depth < _DEEPEST:
            if dataclasses.is_dataclass(value) and not isinstance(value, Mapping):
                value = vars(value) if hasattr(value, "__dict__") else {}
            is_listed = isinstance(value, (list, tuple))
            items = value.items() if isinstance(value, Mapping) else enumerate(value if is_listed else ())
            for index, (key, item) in zip(range(_MOST_ITEMS), items, strict=False):
                name = key if isinstance(key, (str, int)) else index
                yield from self.leaves(item, f"{path}[{name}]" if path else str(name), depth + 1)
