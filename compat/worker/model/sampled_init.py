"""Initialises only the start of a large parameter.

Its statistics are read from that start, and shared weights then replace it. The rest can cost more than training.
"""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from compat.protocol.samples import SAMPLE

Function = Callable[..., Any]

_ELEMENTWISE = ("uniform_", "normal_", "erfinv_", "mul_", "add_", "clamp_")
_SAMPLING = ContextVar("sampling", default=False)


@contextmanager
def sampled_initialisers(torch: Any, tap: Callable[[str, Function], Function] | None = None) -> Iterator[None]:
    """`tap` lets the layers see a method's calls, as they see those of the method that it stands before."""
    _wrap_initialisers(torch)
    for name in _ELEMENTWISE:
        method = _on_sample(torch, functools.partial(_call_method, torch, name))
        setattr(torch.nn.Parameter, name, tap(f"torch.Tensor.{name}", method) if tap else method)
    token = _SAMPLING.set(True)
    try:
        yield
    finally:
        _SAMPLING.reset(token)
        for name in _ELEMENTWISE:
            delattr(torch.nn.Parameter, name)


@functools.cache
def _wrap_initialisers(torch: Any) -> None:
    """For good, since a model may keep a reference to them. The other initialisers end in these, or in the methods."""
    for name in ("uniform_", "normal_"):
        original = getattr(torch.nn.init, name)
        setattr(torch.nn.init, name, functools.wraps(original)(_on_sample(torch, original)))


def _call_method(torch: Any, name: str, tensor: Any, *args: Any, **kwargs: Any) -> Any:
    return getattr(torch.Tensor, name)(tensor, *args, **kwargs)


def _on_sample(torch: Any, fill: Function) -> Function:
    def sampled(tensor: Any, *args: Any, **kwargs: Any) -> Any:
        large = _SAMPLING.get() and isinstance(tensor, torch.nn.Parameter) and tensor.numel() > SAMPLE
        plain = not any(isinstance(each, torch.Tensor) for each in (*args, *kwargs.values()))
        if not (large and plain and tensor.device.type == "cpu" and tensor.is_contiguous()):
            return fill(tensor, *args, **kwargs)
        start = tensor.detach().numpy().reshape(-1)[:SAMPLE]
        fill(part := torch.tensor(start), *args, **kwargs)
        start[:] = part.numpy()
        return tensor

    return sampled
