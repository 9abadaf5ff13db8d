"""What leaves each module, forward and backward, to name the first that diverges."""

import ast
import functools
import inspect
import linecache
from collections import Counter
from pathlib import Path
from typing import Any

from compat.frameworks import FRAMEWORKS, Framework
from compat.protocol.features import Mention, Rank, mentions
from compat.protocol.recording import ModuleOutput
from compat.worker.model.outputs import leaves


class Watch:
    def __init__(self, framework: Framework, model: Any) -> None:
        self._framework = framework
        self._calls: Counter[str] = Counter()
        self._seen: list[ModuleOutput] = []
        self._consumers: dict[int, tuple[Any, Any]] = {}
        self._paths = {id(module): name or "the model" for name, module in model.named_modules()}
        for module in model.modules():
            module.register_forward_pre_hook(self._enter)
            module.register_forward_hook(lambda module, _, output: self._note("forward", module, output))

    def take(self) -> tuple[ModuleOutput, ...]:
        seen, self._seen = self._seen, []
        self._calls.clear()
        self._consumers.clear()
        return tuple(seen)

    def _first_tensor(self, value: Any) -> Any:
        return next((each for each in leaves(value) if isinstance(each, self._framework.torch.Tensor)), None)

    def _enter(self, module: Any, inputs: tuple[Any, ...]) -> None:
        tensor = self._first_tensor(inputs)
        if tensor is None or not tensor.requires_grad:
            return
        key = id(tensor)
        if key not in self._consumers:
            tensor.register_hook(lambda gradient: self._note("backward", self._consumers[key][1], gradient))
        # A parent hands its input on, so the last to take it is the innermost.
        self._consumers[key] = tensor, module

    def _note(self, direction: str, module: Any, value: Any) -> None:
        kind = type(module).__name__
        name = f"{direction} of {self._paths.get(id(module), 'a copy')} ({kind})"
        self._calls[name] += 1
        name += f", call {self._calls[name]}" if self._calls[name] > 1 else ""
        value = self._framework.fingerprint(self._first_tensor(value))
        self._seen.append(ModuleOutput(name, kind, _where(module), value, _features(type(module).forward, kind)))


def _where(module: Any) -> str:
    """Of its forward, unless that is the framework's."""
    forward = inspect.unwrap(type(module).forward)
    if not inspect.isfunction(forward) or forward.__module__.partition(".")[0] in FRAMEWORKS:
        return ""
    return f"{Path(forward.__code__.co_filename).name}:{forward.__code__.co_firstlineno}"


@functools.lru_cache(maxsize=256)
def _features(forward: Any, kind: str) -> tuple[Mention, ...]:
    forward = inspect.unwrap(forward)
    if not inspect.isfunction(forward) or forward.__module__.partition(".")[0] in FRAMEWORKS:
        return ()
    file = Path(forward.__code__.co_filename)
    tree = ast.parse("".join(linecache.getlines(str(file))))
    own = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef) and node.name == kind]
    found = [each for node in own for each in mentions(tree, FRAMEWORKS, node) if each[2] is Rank.MACHINERY]
    return tuple(Mention(api, rank, f"{file.name}:{getattr(node, 'lineno', 0)}") for node, api, rank in found)
