"""Tells whether a framework's own generator has given the same numbers before.

Shared draws would hide that two layers get one mask, or that a seed restores nothing. So a real draw has an identity.
"""

import contextlib
from dataclasses import replace
from typing import Any

import numpy as np

from compat.frameworks import Framework
from compat.protocol import limits
from compat.worker.swap.intercept import Invocation, Proceed

_PROBE_SIDE = 64
_LOOKED_AT = 4096


def of_dropout(framework: Framework, invocation: Invocation, proceed: Proceed, rank: int) -> bytes | None:
    """A module may own its generator, and a small mask can repeat by chance. So it drops half of a large tensor."""
    shape = (_PROBE_SIDE, _PROBE_SIDE, *[1] * (rank - 2)) if rank > 1 else (_PROBE_SIDE**2,)
    probe = framework.torch.ones(*shape, device=framework.device)
    args, kwargs, module = list(invocation.args), dict(invocation.kwargs), invocation.module
    for position, (name, value) in enumerate({"input": probe, "p": 0.5}.items()):
        if position < len(args):
            args[position] = value
        elif name in kwargs:
            kwargs[name] = value
    rate = getattr(module, "p", None)
    try:
        if module is not None:
            module.p = 0.5
        mask = framework.array(proceed(replace(invocation, args=tuple(args), kwargs=kwargs))) != 0
    except Exception:
        return None
    finally:
        if module is not None:
            module.p = rate
    return np.packbits(mask).tobytes() if _is_unlikely(mask) else None


def of_draw(framework: Framework, invocation: Invocation, result: Any) -> bytes | None:
    """The real result. Where that could repeat by chance, it is followed by the generator's next numbers."""
    if result is None:
        return None
    values = framework.array(result).reshape(-1)[:_LOOKED_AT]
    if _is_unlikely(values):
        return values.tobytes()
    options = {name: value for name, value in invocation.kwargs.items() if name == "generator"}
    with contextlib.suppress(Exception):
        return values.tobytes() + framework.array(framework.torch.rand(4, device=result.device, **options)).tobytes()
    return None


def _is_unlikely(values: Any) -> bool:
    counts = np.unique(values, return_counts=True)[1]
    return bool(-(counts * np.log2(counts / max(1, values.size))).sum() >= limits.ENOUGH_BITS)
