"""Makes a failing call small, for its reproducer."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain

import numpy as np

from compat.investigate.calls.triggers import DTYPES, Fails, plainer
from compat.judge.calls.sites import size_of
from compat.protocol.calls import FLOAT, Call, Operand
from compat.protocol.respelling import pruned, rewritten, without_gradients
from compat.protocol.values import stored

SMALL = 12
_LARGE = 1 << 14
_MINIATURE = 8
_INTEGER = re.compile(r"(?<![\w.'-])\d+(?![\w.'])")


def shrink(call: Call, fails: Fails, tries: int) -> Call:
    tried = {call.key}
    while len(tried) <= tries:
        steps = chain(() if _is_small(call) else _smaller(call), _simpler(call))
        smaller = next((each for each in steps if each.key not in tried), None)
        if smaller is None:
            break
        tried.add(smaller.key)
        if fails(smaller):
            call = smaller
    return call


def miniature(call: Call) -> Call | None:
    """A large call at a size that many calls share. None for a small one, and where values are the call's own."""
    if (
        size_of(call) <= _LARGE
        or call.state
        or any(each.file or (each.values and each.dtype == FLOAT) for each in call.operands)
    ):
        return None
    # An odd size stays odd: an even kernel is another call.
    change = {size: _MINIATURE + size % 2 for size in _sizes(call) if size > _MINIATURE + 1}
    return _resized(call, change, arguments_too=True) if change else None


def _spelled(call: Call) -> str:
    return f"{call.arguments}, {call.forward or ''}"


def _sizes(call: Call) -> list[int]:
    """The dimensions, and the integer arguments that are large enough to be sizes."""
    dimensions = {size for operand in call.operands for size in operand.shape if size > 2}
    return sorted(dimensions | {int(each) for each in _INTEGER.findall(_spelled(call)) if int(each) > 8}, reverse=True)


def _is_small(call: Call) -> bool:
    return sum(operand.size for operand in call.operands) <= SMALL and max(_sizes(call), default=0) <= 16


def _simpler(call: Call) -> Iterator[Call]:
    if not call.has_own_values and not call.form.is_procedure:
        yield pruned(call)
        yield without_gradients(call)
        # One dtype for another would be the least call of another finding.
        yield from (other for name, other in plainer(call) if name not in DTYPES or not _is_integral(other))


def _is_integral(call: Call) -> bool:
    return any(each.dtype != FLOAT for each in call.operands[:1])


def _smaller(call: Call) -> Iterator[Call]:
    sizes = _sizes(call)
    changes = [dict.fromkeys([size for size in sizes if size > target], target) for target in (2, 3, 4, 8)]
    changes += [{size: target} for size in sizes for target in (2, 4, 8) if target < size]
    for change in filter(None, changes):
        yield _resized(call, change, arguments_too=True)
        yield _resized(call, change, arguments_too=False)
    yield _resized(call, {2: 1}, arguments_too=False)


def _resized(call: Call, change: Mapping[int, int], arguments_too: bool) -> Call:
    def number(match: re.Match[str]) -> str:
        return str(change.get(int(match[0]), match[0]) if arguments_too else match[0])

    return replace(
        rewritten(call, lambda text: _INTEGER.sub(number, text)),
        operands=tuple(_cut(operand, change) for operand in call.operands),
        state={name: _cut(operand, change) for name, operand in call.state.items()},
    )


def _cut(operand: Operand, change: Mapping[int, int]) -> Operand:
    shape, values = tuple(change.get(size, size) for size in operand.shape), stored(operand)
    if values is None:
        return replace(operand, shape=shape)
    values = values[tuple(slice(size) for size in shape)]
    if values.dtype.kind == "i" and values.size and values.max() >= (bound := min(change.values())):
        # They may be indices into what has shrunk. Those that differ still do, since two writes to one place race.
        ranks = np.searchsorted(np.unique(values[values >= 0]), values)
        values = np.where(values < 0, values, np.minimum(ranks, bound - 1)).astype(values.dtype)
    data = values.astype("float32" if operand.dtype == FLOAT else values.dtype).tobytes()
    return replace(operand, shape=shape, values=zlib.compress(data), file=None)
