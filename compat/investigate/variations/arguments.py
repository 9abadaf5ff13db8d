"""Other values for a call's arguments, and other ways to write them."""

import ast
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from compat.investigate.variations.variation import Variation
from compat.protocol import respelling, spellings
from compat.protocol.calls import Arguments, Call, Form, Operand, Parameter
from compat.protocol.calls import ParameterKind as Kind
from compat.protocol.literals import literal
from compat.protocol.operator_traits import DIMENSION, NEEDS_STRUCTURE
from compat.protocol.script import OPERAND

_NORM_ORDERS = ("1", "3", "0", "0.5", "-1", "float('inf')", "float('-inf')", "'fro'", "'nuc'")
# Parameters that mean the same throughout PyTorch, and whose type does not say what they take.
_BY_NAME = {
    "dtype": ("torch.float64", "torch.int64", "FLOAT", "torch.bool"),
    "device": ("DEVICE",),
    "layout": ("torch.strided",),
    "memory_format": ("torch.contiguous_format", "torch.channels_last"),
    "reduction": ("'none'", "'sum'", "'mean'", "'batchmean'"),
    "ord": _NORM_ORDERS,
    # Callables and generators cannot be written down, and the last two are deprecated.
    **dict.fromkeys(("generator", "names", "pin_memory", "size_average", "reduce"), ()),
}
POSITIONAL = "positional"
_OTHER_NAMES = {"dim": "axis", "keepdim": "keepdims"}


def other_values(call: Call) -> Iterator[Variation]:
    for place, parameter, text in _arguments(call):
        values = list(_values(call, parameter, text))
        if parameter.optional and text not in (None, "None"):
            values.append(parameter.default or "None")
        for value in dict.fromkeys(values):
            changed = _with_argument(call, place, value)
            if parameter.name == "out" or (parameter.name == "dtype" and call.form is not Form.MODULE):
                changed = respelling.without_gradients(changed) if value != "torch.float64" else changed
            elif parameter.name == "dtype" and value != "FLOAT":
                changed = respelling.pruned(replace(changed, forward=None))  # Its weights' dtype is the result.
            yield Variation(changed, parameter.name or f"argument {place}", parameter.optional)
            yield from _unpacked(changed) if place == len(call.arguments.positional) - 1 else ()
    if call.form is Form.MODULE:
        yield Variation(replace(call, training=not call.training), "mode", is_option=True)
    if (forward := call.forward) is not None:
        for name, text in forward.keywords.items():
            for value in _values(call, Parameter(name, True), text):
                if isinstance(value, str):
                    other = Arguments(forward.positional, forward.keywords | {name: value})
                    yield Variation(replace(call, forward=other), name, is_option=True)


def other_spellings(call: Call) -> Iterator[Variation]:
    bound, count = respelling.bound_arguments(call), len(call.arguments.positional)
    for _, spelling in list(spellings.more_positional(call.signature, bound, count, str))[-1:] if bound else ():
        yield Variation(replace(call, arguments=Arguments(*spelling)), POSITIONAL, spelling=POSITIONAL)
    for name, other in _OTHER_NAMES.items():
        places = [each.name for each in call.signature]
        if name in bound and (spelling_ := spellings.spell(call.signature, bound, min(count, places.index(name)), str)):
            renamed = {other if key == name else key: text for key, text in spelling_[1].items()}
            yield Variation(replace(call, arguments=Arguments(spelling_[0], renamed)), other, spelling=other)
    yield from _unpacked(call)


def _unpacked(call: Call) -> Iterator[Variation]:
    """`x.flip(0, 1)` for `x.flip((0, 1))`."""
    positional = call.arguments.positional
    last = _value(positional[-1]) if positional and call.form is not Form.MODULE else None
    if isinstance(last, (tuple, list)) and last and len(positional) <= 1 + (call.form is Form.METHOD):
        unpacked = Arguments((*positional[:-1], *map(literal, last)), call.arguments.keywords)
        yield Variation(replace(call, arguments=unpacked, signature=()), "unpacked")


def _arguments(call: Call) -> Iterator[tuple[int | str, Parameter, str | None]]:
    """Each argument that the call has or could have: its position or keyword, its parameter and its text."""
    positional, keywords = call.arguments.positional, call.arguments.keywords
    known = call.signature if respelling.bound_arguments(call) or not (positional or keywords) else ()
    for index, text in enumerate(positional):
        yield index, known[index] if known else Parameter(""), text
    for parameter in known[len(positional) :] if known else (Parameter(name, True) for name in keywords):
        if not parameter.name.startswith("_"):
            yield parameter.name, parameter, keywords.get(parameter.name)


def _with_argument(call: Call, place: int | str, value: str | Operand) -> Call:
    operands, positional, keywords = call.operands, list(call.arguments.positional), dict(call.arguments.keywords)
    if isinstance(value, Operand):
        operands, value = (*operands, value), f"x{len(operands)}"
    if isinstance(place, int):
        positional[place] = value
    else:
        keywords[place] = value
    return respelling.pruned(replace(call, arguments=Arguments(tuple(positional), keywords), operands=operands))


def _value(text: str | None) -> Any:
    try:
        return ast.literal_eval((text or "None").removeprefix("torch.Size"))
    except ValueError:
        return None


def _values(call: Call, parameter: Parameter, text: str | None) -> Iterator[str | Operand]:
    name, kind, now = parameter.name, parameter.kind, _value(text or parameter.default)
    shape = call.operands[0].shape if call.operands else ()
    if text and OPERAND.search(text):
        return
    if name in _BY_NAME and not (name == "reduce" and isinstance(now, str)):
        yield from _BY_NAME[name]
        return
    if name == "out":
        yield from [Operand(shape), Operand(()), Operand(shape, "bool")] if call.form is Form.FUNCTION else []
    elif DIMENSION.fullmatch(name):
        yield from map(literal, _dimensions(len(shape), now))
    elif kind is Kind.FLAG or isinstance(now, bool):
        yield from ("False", "True")[:: 1 if now else -1]
    elif name == "p":
        yield from ("0.25", *_NORM_ORDERS)
    elif NEEDS_STRUCTURE.search(call.api) and name != "output_size":
        pass
    elif kind is Kind.TENSOR and now is None:
        yield from _tensors(call)
    else:
        yield from map(literal, _numbers(kind, now, len(shape)))
    yield from parameter.choices


def _dimensions(rank: int, now: Any) -> Iterator[object]:
    if isinstance(now, (tuple, list)) and all(isinstance(each, int) for each in now):
        yield from ([each - rank if each >= 0 else each + rank for each in now], tuple(reversed(now)))
        yield (*now[1:], *now[:1])
    yield from (1, -1, 0, -2, rank - 1, -rank, rank, (rank - 2, rank - 1), (0, -1), (-1, -2), [1])


def _numbers(kind: Kind, now: Any, rank: int) -> Iterator[object]:
    spatial = max(1, rank - 2)
    if isinstance(now, (tuple, list)) and now and all(type(each) in (int, float) for each in now):
        *rest, last = now
        yield from (type(now)((*rest, other)) for other in (last + 1, last - 1, -1, 0))
        yield from (tuple(reversed(now)), tuple(each + 1 for each in now), (-now[0], *now[1:]), now[0], (*now, *now))
        yield from (tuple(now[1:]), (2, *now), list(now) if isinstance(now, tuple) else tuple(now))
    elif isinstance(now, float) or kind is Kind.NUMBER:
        yield from (0.25, 2.5, -1.5, 0.0, 2, -3, 1.0, True)
    elif isinstance(now, int) or kind in (Kind.INTEGER, Kind.INTEGERS):
        yield from ((now if isinstance(now, int) else 1) + 1, 1, 2, 3, 0, -1, -3, 7)
    elif now is None and kind is Kind.UNKNOWN:
        yield from (2, 0.25, True)
    if kind is Kind.INTEGERS:
        yield from ((2, 1, 3)[:spatial], (1, 2, 1)[:spatial], (3, 4, 2)[:spatial], (7, 9, 8)[:spatial])
        yield (None, 2, None)[:spatial]


def _tensors(call: Call) -> Iterator[Operand]:
    """Such as weights, biases and masks: as large as one dimension of an operand, or as its last ones."""
    shapes = [each.shape for each in call.operands[:2] if each.shape] or [(4,)]
    first = shapes[0]
    fitting = [first[1:2], first[-1:], *(each[:1] for each in shapes), first[-2:], first[1:], first]
    fitting += [(first[-2], shapes[-1][-2])] if min(map(len, shapes)) > 1 else []
    for shape, gradient in itertools.product(dict.fromkeys(filter(None, fitting)), (True, False)):
        yield Operand(shape, requires_grad=gradient)
