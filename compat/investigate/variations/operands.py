"""Other tensors for a call: their sizes, dtypes, values, layouts and gradients."""

import math
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from compat.investigate.variations.variation import INFINITY, NAN, Variation
from compat.protocol import draws, limits, respelling
from compat.protocol.calls import FLOAT, HALVES, Call, Form, Operand, View
from compat.protocol.operator_traits import LAYOUT_QUESTIONS, NEEDS_STRUCTURE, is_initialiser
from compat.protocol.values import stored

type Shape = tuple[int, ...]
Changes = Iterator[tuple[str, Call]]

_MOST_OPERANDS = 3
# Past the widths at which kernels change to vectors and blocks.
_WIDE = 67
_VALUES = {
    "ties": (0, 0, 1, 1, -1, 0.5, -0.5, 1.5, 2.5, -2.5, 2, 3, -3, 6),
    "zeros": (0, 0, 0, 0.5, 1, 1),
    "all zeros": (0,),
    "saturating": (100, -100, 30, -30, 8, -8, 1e-4, -1e-4, 0.75),
    NAN: (math.nan, 1, -2, 0.5, 3, -0.25),
    INFINITY: (-math.inf, 1, -2, 0.5, 3, -0.25),
}
_DECIMAL = re.compile(r"-?\d+\.\d+")


def other_operands(call: Call, seed: int) -> Iterator[Variation]:
    if not call.operands:
        return
    changes = [] if is_initialiser(call.api) else [*_gradients(call)]
    changes += [] if call.api in LAYOUT_QUESTIONS else _views(call)
    if not NEEDS_STRUCTURE.search(call.api):
        changes += [*_sizes(call), *_broadcasts(call), *_dtypes(call, seed), *_values(call, seed)]
    yield from (Variation(changed, rule) for rule, changed in changes)


def with_drawn_values(call: Call) -> Call:
    if NEEDS_STRUCTURE.search(call.api):
        return call
    return _changed(call, _floats(call), lambda each: replace(each, values=None))


def _changed(call: Call, indices: Sequence[int], change: Callable[[Operand], Operand]) -> Call:
    return replace(call, operands=tuple(change(each) if i in indices else each for i, each in enumerate(call.operands)))


def _floats(call: Call) -> list[int]:
    return [index for index, each in enumerate(call.operands) if each.dtype == FLOAT]


def _each(call: Call) -> list[tuple[int, Operand]]:
    return list(enumerate(call.operands))[:_MOST_OPERANDS]


def _reshaped(operand: Operand, shape: Shape) -> Operand:
    values = stored(operand)
    kept = None if values is None or not values.size else zlib.compress(np.resize(values, shape).tobytes())
    return replace(operand, shape=shape, view=None, values=kept)


def _sizes(call: Call) -> Changes:
    first = call.operands[0].shape
    if not first:
        return
    *rest, last = first

    def everywhere(old: int, new: int) -> Call:
        def resized(each: Operand) -> Operand:
            return _reshaped(each, tuple(new if size == old else size for size in each.shape))

        return _changed(call, range(len(call.operands)), resized)

    def alone_and_with_its_like(rule: str, change: Callable[[Shape], Shape]) -> Changes:
        batched = [i for i, each in enumerate(call.operands) if each.shape[:1] == first[:1]]
        for indices in dict.fromkeys([(0,), tuple(batched)]):
            yield rule, _changed(call, indices, lambda each: _reshaped(each, change(each.shape)))

    yield from alone_and_with_its_like("unbatched", lambda shape: shape[1:])
    yield from alone_and_with_its_like("more dimensions", lambda shape: (3, *shape))
    yield from alone_and_with_its_like("one sample", lambda shape: (1, *shape[1:]))
    yield from alone_and_with_its_like("empty", lambda shape: (0, *shape[1:]))
    yield from alone_and_with_its_like("0-d", lambda shape: ())
    yield from alone_and_with_its_like("flat", lambda shape: (math.prod(shape),))
    for size in (last + 1, 1, _WIDE):
        yield "other size", _changed(call, [0], lambda each: _reshaped(each, (*rest, size)))  # noqa: B023
        yield "other size", everywhere(last, size)
    yield "other size", everywhere(first[len(first) // 2 - 1], 1)
    yield "other size", _changed(call, [0], lambda each: _reshaped(each, (*first[:2], *(n + 3 for n in first[2:]))))


def enlarged(call: Call) -> list[Call]:
    """Returns the call with about a million values, once through its first dimension and once through its last."""
    if not call.operands or not call.operands[0].size or call.form.is_procedure:
        return []
    first = call.operands[0].shape or (1,)
    factor = math.ceil(limits.LARGE_TENSOR / max(operand.size for operand in call.operands))

    def along(dimension: int, indices: Sequence[int]) -> Call:
        def grown(operand: Operand) -> Operand:
            shape = list(operand.shape or (1,))
            shape[dimension] *= factor
            return _reshaped(operand, tuple(shape))

        return _changed(call, indices, grown)

    calls = []
    for dimension in (0, -1):
        alike = [
            index for index, operand in _each(call) if operand.shape and operand.shape[dimension] == first[dimension]
        ]
        calls += [along(dimension, [0]), along(dimension, alike)]
    return list({other.key: other for other in calls if other != call}.values())


def _broadcasts(call: Call) -> Changes:
    for index, operand in _each(call) if len(call.operands) > 1 else ():
        shape = operand.shape
        for rule, other in (
            ("broadcast", (*shape[:-1], 1)),
            ("broadcast", shape[1:]),
            ("broadcast", (1,)),
            ("0-d", ()),
        ):
            yield rule, _changed(call, [index], lambda each: _reshaped(each, other))  # noqa: B023
        for number in ("2.5", "-3") if index or call.form is Form.FUNCTION else ():
            yield "number", _with_text(call, f"x{index}", number)
    texts = () if call.form is Form.MODULE else (*call.arguments.positional, *call.arguments.keywords.values())
    for text in filter(_DECIMAL.fullmatch, texts):
        tensor = Operand((), values=zlib.compress(np.float32(text).tobytes()))
        yield "0-d", _with_text(replace(call, operands=(*call.operands, tensor)), text, f"x{len(call.operands)}")


def _with_text(call: Call, old: str, new: str) -> Call:
    return respelling.pruned(respelling.rewritten(call, lambda text: new if text == old else text))


def _filled(operand: Operand, dtype: str, choices: Sequence[float], seed: int, name: str) -> Operand:
    """Each of the choices comes once before any comes twice."""
    rng = draws.generator(seed, name)
    values = rng.permutation(np.resize(np.array(choices), operand.size)).astype("float32" if dtype == FLOAT else dtype)
    gradient = operand.requires_grad and dtype == FLOAT
    return replace(operand, dtype=dtype, requires_grad=gradient, values=zlib.compress(values.tobytes()))


def _typed(call: Call, dtypes: dict[int, str], seed: int) -> Call:
    operands = list(call.operands)
    for index, dtype in dtypes.items():
        # A divisor must not be zero, and an exponent has both signs only in one of the dtypes.
        signed = (7, -7, 2, -3, 5, -1, 4, 1) if index == 0 or dtype == "int64" else (2, 3, 1, 5)
        choices = {"bool": (1, 0), "uint8": (200, 3, 100, 1, 7)}.get(dtype, signed) + (0,) * (index == 0)
        is_float = dtype in (*HALVES, "float64")
        operand = operands[index]
        operands[index] = (
            replace(operand, dtype=dtype, values=None)
            if is_float
            else _filled(operand, dtype, choices, seed, f"x{index}")
        )
    return replace(call, operands=tuple(operands))


def _dtypes(call: Call, seed: int) -> Changes:
    own = call.operands[0].dtype
    alike = [index for index, each in enumerate(call.operands) if each.dtype == own]
    for dtype in ("int64", "int32", "uint8", "bool", *HALVES):
        yield dtype, (typed := _typed(call, dict.fromkeys(alike, dtype), seed))
        if dtype in ("int64", "bool"):  # Beside a whole number, the result's dtype is chosen anew.
            yield from (
                (dtype, _with_text(typed, text, "2")) for text in call.arguments.positional if _DECIMAL.fullmatch(text)
            )
    for index, dtype in [(alike[-1], "float64"), (alike[-1], "int64"), (alike[-1], "bool"), (0, "int64")] * (
        alike != [0]
    ):
        yield "mixed dtypes", _typed(call, {index: dtype}, seed)
    if alike != [0]:
        for first, others in (("int32", "int64"), ("uint8", "int8")):
            yield "mixed dtypes", _typed(call, dict.fromkeys(alike, others) | {0: first}, seed)
        # A 0-d tensor takes part in the choice of the result's dtype by rules of its own.
        scalar = _changed(call, alike[-1:], lambda each: _reshaped(each, ()))
        for dtypes in ({0: "int64"}, {alike[-1]: "float64"}, {0: "int32", alike[-1]: "int64"}):
            yield "mixed dtypes with a 0-d tensor", _typed(scalar, dtypes, seed)
    for index, operand in _each(call)[1:]:
        if operand.dtype == "int64" != own and (values := stored(operand)) is not None:
            narrow = replace(operand, dtype="int32", values=zlib.compress(values.astype("int32").tobytes()))
            yield "int32 indices", _changed(call, [index], lambda _: narrow)  # noqa: B023


def _values(call: Call, seed: int) -> Changes:
    floats = _floats(call)
    for rule, choices in _VALUES.items():
        for indices in dict.fromkeys([tuple(floats), tuple(floats[:1])]):
            operands = [
                _filled(each, FLOAT, choices, seed, f"x{index}") if index in indices else each
                for index, each in enumerate(call.operands)
            ]
            changed = replace(call, operands=tuple(operands))
            yield rule, replace(changed, grad_enabled=False) if rule in (NAN, INFINITY) else changed
    if len(floats) > 1 and call.operands[floats[0]].shape == call.operands[floats[1]].shape:
        yield "one tensor twice", _with_text(call, f"x{floats[1]}", f"x{floats[0]}")


def _views(call: Call) -> Changes:
    for index, operand in _each(call):
        order = tuple(range(rank := len(operand.shape)))
        views = [View(order, sliced=order[-1:]), View(order, stepped=order[-1:]), View(order, sliced=order[:1])]
        views += [View((*order[:-2], *order[:-3:-1]))] * (rank > 1) + [View((0, *order[2:], 1))] * (rank > 3)
        views += [View(order, expanded=order[:1])] * (operand.values is None)
        for view in dict.fromkeys(views if index == 0 else views[1::2]) if rank else ():
            yield "view", _changed(call, [index], lambda each: replace(each, view=view))  # noqa: B023


def _gradients(call: Call) -> Changes:
    plain = respelling.without_gradients(call)
    yield "no gradients", plain
    for index in _floats(call)[:_MOST_OPERANDS]:
        yield "one gradient", _changed(plain, [index], lambda each: replace(each, requires_grad=True))
    yield "all gradients", _changed(plain, _floats(call), lambda each: replace(each, requires_grad=True))
