"""Skips the initialisation of large parameters, which shared weights replace and which can cost more than training."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from compat.protocol.operator_traits import writes_in_place
from compat.worker.swap.intercept import Invocation, Proceed

SAMPLE = 1 << 16
_LARGE = 1 << 14
_ELEMENTWISE = ("uniform_", "normal_", "erfinv_", "mul_", "add_", "clamp_")
_INITIALISERS = ("kaiming_uniform_", "kaiming_normal_", "uniform_", "normal_", "xavier_uniform_", "xavier_normal_")


class SkipInit:
    """The layer for the model's own calls. Each spelling still runs once, so that a failing one stops the model."""

    def __init__(self, torch: Any) -> None:
        self._torch = torch
        self._seen: set[tuple[str, int, tuple[str, ...]]] = set()

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        if invocation.args and writes_in_place(invocation.api) and _is_large(self._torch, invocation.args[0]):
            spelling = invocation.api, len(invocation.args), tuple(invocation.kwargs)
            if spelling in self._seen:
                return invocation.args[0]
            self._seen.add(spelling)
        return proceed(invocation)


@contextmanager
def idle_constructors(torch: Any) -> Iterator[None]:
    """The same for the calls that the framework's own modules make."""

    def idle(initialiser: Callable[..., Any]) -> Callable[..., Any]:
        return lambda tensor, *args, **kwargs: (
            tensor if _is_large(torch, tensor) else initialiser(tensor, *args, **kwargs)
        )

    originals = {name: getattr(torch.nn.init, name) for name in _INITIALISERS}
    vars(torch.nn.init).update({name: idle(original) for name, original in originals.items()})
    try:
        yield
    finally:
        vars(torch.nn.init).update(originals)


@contextmanager
def sampled_initialisers(torch: Any) -> Iterator[None]:
    """On the reference: initialise only as much of a large parameter as its mean and deviation are read from."""

    def on_sample(name: str) -> Callable[..., Any]:
        def method(parameter: Any, *args: Any, **kwargs: Any) -> Any:
            whole = (
                any(isinstance(each, torch.Tensor) for each in (*args, *kwargs.values()))
                or not parameter.is_contiguous()
            )
            getattr(torch.Tensor, name)(
                parameter.detach() if whole else parameter.detach().view(-1)[:SAMPLE], *args, **kwargs
            )
            return parameter

        return method

    for name in _ELEMENTWISE:
        setattr(torch.nn.Parameter, name, on_sample(name))
    try:
        yield
    finally:
        for name in _ELEMENTWISE:
            delattr(torch.nn.Parameter, name)


def _is_large(torch: Any, value: Any) -> bool:
    return isinstance(value, torch.nn.Parameter) and value.numel() > _LARGE
