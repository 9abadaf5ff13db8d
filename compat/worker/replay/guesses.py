"""Plain calls made from a signature alone. The reference keeps those that it accepts."""

import inspect
import itertools
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from compat.protocol.calls import BINARY_OPERATORS, COMPARISONS, Arguments, Call, Form, Operand, Parameter, Signature
from compat.protocol.calls import ParameterKind as Kind
from compat.protocol.fingerprint import ABSENT, UNREADABLE
from compat.protocol.names import is_operator
from compat.protocol.operator_traits import DIMENSION, is_initialiser
from compat.protocol.replay import Outcome, Role
from compat.protocol.respelling import without_gradients
from compat.worker.signatures import find, form_of, overloads

Shape = tuple[int, ...]
Value = str | Operand | list[Operand]

# Unequal sizes, odd and even, so that no two dimensions can be mistaken for each other.
_SHAPES = ((2, 4, 5, 6), (2, 4, 6), (3, 4), (2, 4, 3, 5, 6), (6,), (2, 2, 3), (1,))
_TRIES, _TRIES_BESIDE_SAMPLES = 150, 24
_SHAPES_KEPT = 2


def arity(api: str) -> int:
    name = api.rpartition(".")[2].strip("_")
    return 2 if name in COMPARISONS or name in BINARY_OPERATORS or name[1:] in BINARY_OPERATORS else 1


def calls(torch: Any, api: str, run: Callable[[Call], Outcome], has_samples: bool) -> Iterator[Call]:
    """For each overload, the first guess that works on each of two shapes."""
    form, seen = form_of(torch, api), set()
    for signature, forward in _signatures(torch, api, form):
        kept, most = 0, _TRIES_BESIDE_SAMPLES if has_samples else _TRIES
        for shape in _SHAPES:
            # Some need one of their optional arguments, as `clamp` does.
            guessed = (_guesses(api, form, signature, forward, shape, options) for options in (0, 1))
            tries = (call for each in guessed for call in itertools.islice(each, most))
            call = next(filter(None, (_working(each, run) for each in tries)), None)
            if call is not None and (spelled := (str(call.arguments), call.operands)) not in seen:
                seen.add(spelled)
                yield call
            if (kept := kept + (call is not None)) == _SHAPES_KEPT:
                break


def _signatures(torch: Any, api: str, form: Form) -> Iterator[tuple[Signature, Signature]]:
    """With the parameters of the forward, for a module."""
    tensor, target = Parameter("input", kind=Kind.TENSOR), find(torch, api)
    if is_operator(api):
        others = [(replace(tensor, name="other"),), (Parameter("other", kind=Kind.NUMBER),)]
        yield from (((tensor, *other), ()) for other in (others if arity(api) == 2 else [()]))
    elif form is Form.MODULE:
        required = [
            each for each in inspect.signature(target.forward).parameters.values() if each.default is each.empty
        ]
        forward = tuple(replace(tensor, name=each.name) for each in required[1:])
        yield from ((each, forward) for each in overloads(torch, api, form) or [()])
    elif form is not Form.FUNCTION:
        own = [each for each in overloads(torch, api, form) if each and each[0].kind in (Kind.TENSOR, Kind.UNKNOWN)]
        yield from ((each, ()) for each in own or [(tensor,)])
    elif not isinstance(target, type) and (target.__doc__ or api.endswith("_")):
        # What has no documentation is a back end's kernel, which checks little of its input.
        yield from ((each, ()) for each in overloads(torch, api, form))


def _guesses(
    api: str, form: Form, signature: Signature, forward: Signature, shape: Shape, options: int
) -> Iterator[Call]:
    required = [each for each in signature if not each.optional]
    if options and not (optional := [each for each in signature if each.optional and not each.keyword_only]):
        return
    required += optional[:options] if options else []
    first = 0 if form in (Form.METHOD, Form.ATTRIBUTE) else None
    everything = [*required, *forward]
    first = next((i for i, each in enumerate(everything) if each.kind is Kind.TENSOR), 0) if first is None else first
    choices = [_values(each, shape, index == first, form) for index, each in enumerate(everything)]
    # The plainest values of all parameters come before the odd values of any.
    for picks in sorted(itertools.islice(itertools.product(*(range(len(each)) for each in choices)), 5000), key=sum):
        operands: list[Operand] = []
        texts = [_spelled(each[pick], operands) for each, pick in zip(choices, picks, strict=True)]
        named = list(zip(required, texts, strict=False))
        arguments = Arguments(
            tuple(text for each, text in named if not each.keyword_only),
            {each.name: text for each, text in named if each.keyword_only},
        )
        operands = [replace(each, requires_grad=False) for each in operands] if is_initialiser(api) else operands
        given = Arguments(tuple(texts[len(required) :])) if form is Form.MODULE else None
        yield Call(api, form, arguments, tuple(operands), () if is_operator(api) else signature, given)


def _spelled(value: Value, operands: list[Operand]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_spelled(each, operands) for each in value)}]"
    if isinstance(value, str):
        return value
    operands.append(value)
    return f"x{len(operands) - 1}"


def _values(parameter: Parameter, shape: Shape, is_input: bool, form: Form) -> list[Value]:
    same, channels, kind = Operand(shape, requires_grad=True), shape[min(1, len(shape) - 1)], parameter.kind
    if is_input and (kind is Kind.TENSOR or (kind is Kind.UNKNOWN and form is not Form.MODULE)):
        return [same, counting(shape, 5), counting(shape, 2, "bool")]
    if DIMENSION.fullmatch(parameter.name):
        return ["1", "0", "(0, 1)", str(tuple(reversed(range(len(shape)))))]
    kernel = (2, 3, 2)[: len(shape) - 2]
    shapes = [
        (channels,),
        (*shape[:-2], *shape[:-3:-1]),
        (3, channels, *kernel),
        (channels, 3, *kernel),
        (3, shape[-1]),
    ]
    tensors: list[Value] = [same, counting(shape, 2), counting(shape, 2, "bool"), counting((3,), 2)]
    tensors += [*(replace(same, shape=each) for each in shapes), counting(shape[:1] + shape[2:], channels)]
    integers: list[Value] = ["2", str(channels), str(shape[-1]), "1"]
    tuples: list[Value] = [*map(str, (kernel or (2,), shape[-1:], (3, 4), (1, 2), shape, (2, 3, 4, 5)))]
    by_kind: dict[Kind, list[Value]] = {
        Kind.TENSOR: tensors,
        Kind.TENSORS: [[same, same]],
        Kind.INTEGER: integers,
        Kind.INTEGERS: ["2", *tuples],
        Kind.NUMBER: ["1.5", "2", "0.5"],
        Kind.FLAG: ["False", "True"],
        Kind.TEXT: list(parameter.choices),
    }
    return by_kind.get(kind, [*integers[:3], *tuples[:3], same])


def counting(shape: Shape, limit: int, dtype: str = "int64") -> Operand:
    """Indices below `limit`, in no order."""
    values = np.random.default_rng(0).permutation(int(np.prod(shape))) % limit
    return Operand(shape, dtype, values=zlib.compress(values.astype(dtype).tobytes()))


def _working(call: Call, run: Callable[[Call], Outcome]) -> Call | None:
    """Not every call that works has a gradient."""
    plain = without_gradients(call)
    for each in (plain, call):
        outputs = [result.value for result in run(each).results.values() if result.role is Role.OUTPUT]
        if not outputs or UNREADABLE in outputs or outputs == [ABSENT]:
            return None if each is plain else plain
    return call
