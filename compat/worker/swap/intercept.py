"""Passes each call from a model's code into the framework through a chain of layers.

`TorchFunctionMode` would respell the calls, and only PyTorch has it, so the functions and methods are wrapped.
"""

import functools
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from types import FrameType
from typing import Any

from compat.frameworks import Framework
from compat.protocol.calls import OPERATORS, Form
from compat.shims.loading.caller import package, place

_ATTRIBUTES = ("shape", "ndim", "T", "mT", "H", "mH", "real", "imag")
_READS = {f"torch.Tensor.{name}" for name in ("__getitem__", "item", "numpy")}
_MOST_READS_A_LINE = 1000
_CONTAINERS = ("Module", "Sequential", "ModuleList", "ModuleDict", "ParameterList", "ParameterDict", "Container")
_BUILT_AT = "_compat_built_at"
# The loss is written in the worker, but its calls are the model's.
_LOSS_MODULE = "compat.worker.model.tasks"


@dataclass
class Invocation:
    api: str
    form: Form
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    frame: FrameType
    module: Any = None
    constructs: bool = False
    missing: bool = False
    """The framework has no such name: `function` is a bridge."""

    @property
    def place(self) -> str:
        """A model that is only a container has no line that calls its layers, but one that builds them."""
        if self.module is not None and package(self.frame) == "__main__":
            return str(vars(self.module).get(_BUILT_AT, ""))
        return place(self.frame)

    def run(self) -> Any:
        if self.module is None:
            return self.function(*self.args, **self.kwargs)
        return self.function(self.module, *self.args, **self.kwargs)


Proceed = Callable[[Invocation], Any]
Layer = Callable[[Invocation, Proceed], Any]


class Taps:
    def __init__(self, framework: Framework) -> None:
        self._framework = framework
        self._chain: Proceed | None = None
        self._patches: list[tuple[type, str, Any]] = []
        self._reads: Counter[object] | None = None
        self.used_as_type: Callable[[str, FrameType], bool] = lambda api, frame: False
        """Told when code takes a function for a class. It says whether to let that pass."""

    def function(self, api: str, function: Callable[..., Any], missing: bool = False) -> Callable[..., Any]:
        tapped = self._wrap(api, Form.FUNCTION, function, missing, depth=2)
        return _Function(tapped, function, lambda frame: self.used_as_type(api, frame))

    def method(self, api: str, function: Callable[..., Any], missing: bool = False) -> Callable[..., Any]:
        return self._wrap(api, Form.METHOD, function, missing)

    def _wrap(
        self, api: str, form: Form, function: Callable[..., Any], missing: bool = False, depth: int = 1
    ) -> Callable[..., Any]:
        def tapped(*args: Any, **kwargs: Any) -> Any:
            if self._chain is None or not self._is_model(frame := sys._getframe(depth)):
                return function(*args, **kwargs)
            if self._reads is not None and api in _READS:
                self._reads[line := (frame.f_code, frame.f_lasti)] += 1
                if self._reads[line] > _MOST_READS_A_LINE:
                    with suppress(Exception):  # A read changes nothing, so the layers can see it fail again.
                        return function(*args, **kwargs)
            return self._send(Invocation(api, form, function, args, kwargs, frame, missing=missing))

        tapped.__wrapped__ = function  # type: ignore[attr-defined]
        return tapped

    def tap_module(self, api: str, kind: type, missing: bool = False) -> list[tuple[type, str, Any]]:
        def wrap(function: Callable[..., Any], constructs: bool) -> Callable[..., Any]:
            @functools.wraps(function)
            def tapped(module: Any, /, *args: Any, **kwargs: Any) -> Any:
                if self._chain is None:
                    return function(module, *args, **kwargs)
                frame = sys._getframe(1)
                while not self._is_model(frame) and frame.f_back is not None:
                    frame = frame.f_back
                if constructs:
                    vars(module)[_BUILT_AT] = place(frame)
                invocation = Invocation(api, Form.MODULE, function, args, kwargs, frame, module, constructs, missing)
                return self._send(invocation)

            return tapped

        return [(kind, name, wrap(getattr(kind, name), name == "__init__")) for name in ("__init__", "forward")]

    def _is_model(self, frame: FrameType) -> bool:
        owner = package(frame)
        return owner != self._framework.name and (owner != "compat" or frame.f_globals["__name__"] == _LOSS_MODULE)

    def _send(self, invocation: Invocation) -> Any:
        chain, self._chain = self._chain, None  # What the framework calls in turn is its own matter.
        assert chain is not None
        try:
            return chain(invocation)
        finally:
            self._chain = chain

    @contextmanager
    def through(self, layers: Sequence[Layer], extras: Sequence[tuple[type, str, Any]] = ()) -> Iterator[None]:
        """Outside this block the framework's classes are as they were shipped."""
        chain: Proceed = Invocation.run
        for layer in reversed(layers):
            chain = functools.partial(_apply, layer, chain)
        self._patches = self._patches or [*self._tensor_patches(), *self._module_patches()]
        patches = [*self._patches, *extras]
        originals = [vars(kind).get(name) for kind, name, _ in patches]
        for kind, name, patch in patches:
            setattr(kind, name, patch)
        self._chain = chain
        try:
            yield
        finally:
            self._chain = None
            for (kind, name, patch), original in zip(patches, originals, strict=True):
                if vars(kind).get(name) is not patch:
                    continue  # The model put its own there, and that must last as long as the model.
                if original is None:
                    delattr(kind, name)
                else:
                    setattr(kind, name, original)

    @contextmanager
    def skimming(self) -> Iterator[None]:
        """For constructors, some of which fill a table by millions of reads. The layers see each line's first ones."""
        self._reads = Counter()
        try:
            yield
        finally:
            self._reads = None

    def forget(self) -> None:
        """Look at the classes afresh next time: a model may have changed them."""
        self._patches = []

    def _tensor_patches(self) -> Iterator[tuple[type, str, Any]]:
        tensor = self._framework.torch.Tensor
        for name in dir(tensor):
            api, member = f"torch.Tensor.{name}", next(vars(k)[name] for k in tensor.__mro__ if name in vars(k))
            if name in _ATTRIBUTES and hasattr(member, "__get__"):
                yield tensor, name, property(self._wrap(api, Form.ATTRIBUTE, member.__get__))
            elif callable(member) and not isinstance(member, staticmethod) and (name[0] != "_" or name in OPERATORS):
                yield tensor, name, self.method(api, member)

    def _module_patches(self) -> Iterator[tuple[type, str, Any]]:
        nn = self._framework.torch.nn
        kinds = {
            kind: name
            for name, kind in vars(nn).items()
            if isinstance(kind, type) and issubclass(kind, nn.Module) and name not in _CONTAINERS
        }
        for kind, name in kinds.items():
            yield from self.tap_module(f"torch.nn.{name}", kind)


def _apply(layer: Layer, proceed: Proceed, invocation: Invocation) -> Any:
    return layer(invocation, proceed)


class _Function:
    """Like the framework's built-in functions, and unlike a Python function, it does not bind as a method."""

    def __init__(
        self, tapped: Callable[..., Any], original: Callable[..., Any], as_type: Callable[[FrameType], bool]
    ) -> None:
        functools.update_wrapper(self, original, updated=())
        self._tapped, self._as_type = tapped, as_type

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._tapped(*args, **kwargs)

    def __or__(self, other: object) -> Any:
        """In an annotation, such as `torch.Generator | None`."""
        return object if self._as_type(sys._getframe(1)) else NotImplemented

    __ror__ = __or__

    def __deepcopy__(self, memo: object) -> "_Function":
        return self
