"""What makes a call fail. That and its symptom, and no error text or shape, are what tell two findings apart."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, repeat

import numpy as np

from compat.investigate.variations.operands import with_drawn_values
from compat.investigate.variations.variation import INFINITY, NAN
from compat.protocol.calls import FLOAT, Arguments, Call, Form, Operand, ParameterKind
from compat.protocol.names import is_operator
from compat.protocol.operator_traits import DIMENSION, NEEDS_STRUCTURE
from compat.protocol.respelling import bound_arguments, equivalents, options, without
from compat.protocol.script import OPERAND
from compat.protocol.values import stored
from compat.results.schema import Kind

type Fails = Callable[[Call], bool | None]
"""Whether a call still fails in the same way; None if that cannot be told, as when the reference rejects it."""


EXTREMES = "extremes"
MIXED = "mixed-dtypes"
DTYPES = {"int64", "int32", "int8", "uint8", "bool", "float16", "bfloat16", MIXED}


def find_triggers(call: Call, kind: Kind, fails: Fails, varied: bool = False) -> list[tuple[tuple[str, ...], Call]]:
    """Each set of triggers that is enough for the fault, which may be empty, and the plainest call that shows it.

    Only arguments trigger a stop, unless the call is a `varied` one, whose dtypes and views can too.
    """
    if kind is Kind.SIGNATURE and (spelled := _spelling(call, fails)):
        return [(spelled, call)]
    if varied and call.operands and (dtype := call.operands[0].dtype) in ("int32", "uint8"):
        # What fails on all integers is one fault.
        call = usual if fails(usual := _retyped(call, dtype, "int64")) else call
    found = []
    remaining: Call | None = call
    while remaining is not None:
        needed, plain = _needed_options(remaining, fails, kind.silent)
        if varied and kind is Kind.SIGNATURE and not needed:
            needed = set(_spelling(plain, fails))
        asked = (each for each in plainer(plain) if kind.silent or (varied and each[0] in (*DTYPES, "view")))
        answers: dict[str, bool | None] = {}
        for name, other in asked:
            answers[name] = fails(other) if answers.get(name) is None else answers[name]
        circumstances = [name for name, still in answers.items() if still is False]
        found.append(((*sorted(needed), *circumstances), plain))
        # A default that only holds a later argument's place cannot be taken out.
        remaining = shorter if (shorter := without(remaining, needed)) != remaining else None
        if remaining is not None and not fails(remaining):
            break
    return found


def _spelling(call: Call, fails: Fails) -> tuple[str, ...]:
    """What the candidate wants written in another way, if that is all."""
    return next(((name,) for name, other in equivalents(call) if fails(other) is False), ())


def plainer(call: Call) -> Iterator[tuple[str, Call]]:
    """The call without one circumstance that no argument spells, and the name of that circumstance."""
    if call.form is Form.MODULE and not call.training:
        yield "eval", replace(call, training=True)
    if call.earlier_steps:
        yield "later-steps", replace(call, earlier_steps=0)
    if any(each.view for each in call.operands):
        yield "view", replace(call, operands=tuple(replace(each, view=None) for each in call.operands))
    if all(each.dtype != "bool" for each in call.operands) and (counting := _with_one_for_true(call)) != call:
        yield "bool", counting
    if call.operands and (first := call.operands[0]).dtype != FLOAT:
        floats = (
            replace(each, dtype=FLOAT, values=None) if each.dtype == first.dtype else each for each in call.operands
        )
        yield first.dtype, replace(call, operands=tuple(floats))
        if first.dtype != "int64":  # for what takes no floating-point values
            yield first.dtype, _retyped(call, first.dtype, "int64")
    elif call.operands and (other := next((each.dtype for each in call.operands if each.dtype != FLOAT), None)):
        yield MIXED, _retyped(call, other, FLOAT)
        yield from [(other, _retyped(call, other, "int64"))] * (other == "int32")
    if (own := [each for each in call.operands if each.values and each.dtype == FLOAT]) and not NEEDS_STRUCTURE.search(
        call.api
    ):
        values = np.concatenate([each.ravel() for each in map(stored, own) if each is not None])
        yield (
            NAN if np.isnan(values).any() else INFINITY if np.isinf(values).any() else EXTREMES,
            with_drawn_values(call),
        )
    if (forwards := _counted_forwards(call)) != call:
        yield "negative-dim", forwards


def index_kind(call: Call) -> list[str]:
    """Slices, lists of indices and masks are three operators under one name."""
    if not call.api.endswith("etitem__"):
        return []
    index = call.arguments.positional[1]
    dtypes = {call.operands[int(number)].dtype for number in OPERAND.findall(index)}
    return ["mask"] if "bool" in dtypes else ["index-list"] if dtypes or "[" in index else []


def _retyped(call: Call, old: str, new: str) -> Call:
    def retyped(operand: Operand) -> Operand:
        values = None if new == FLOAT else stored(operand)
        return replace(
            operand, dtype=new, values=None if values is None else zlib.compress(values.astype(new).tobytes())
        )

    return replace(call, operands=tuple(retyped(each) if each.dtype == old else each for each in call.operands))


def _counted_forwards(call: Call) -> Call:
    rank = len(call.operands[0].shape) if call.operands else 0

    def counted(name: str, text: str) -> str:
        return (
            re.sub(r"-\d+", lambda dim: str(int(dim[0]) % rank), text) if rank and DIMENSION.fullmatch(name) else text
        )

    return _with_arguments(call, counted)


def _with_one_for_true(call: Call) -> Call:
    numbers = {each.name for each in call.signature if each.kind in (ParameterKind.NUMBER, ParameterKind.TENSOR)}
    return _with_arguments(
        call, lambda name, text: "1" if text == "True" and (name in numbers or is_operator(call.api)) else text
    )


def _with_arguments(call: Call, change: Callable[[str, str], str]) -> Call:
    """`change` gets each argument's name and text."""
    names = chain((each.name for each in call.signature), repeat(""))
    positional = tuple(map(change, names, call.arguments.positional, strict=False))
    keywords = {name: change(name, text) for name, text in call.arguments.keywords.items()}
    return replace(call, arguments=Arguments(positional, keywords))


def _needed_options(call: Call, fails: Fails, when_in_doubt: bool) -> tuple[set[str], Call]:
    """`when_in_doubt`: whether a word is needed without which the call is invalid, as `padding='same'` can be."""
    needed: set[str] = set()
    dropped: set[str] = set()
    plain = call
    bare = without(call, set(options(call)))
    if bare is not None and bare != call and fails(bare):
        return set(), bare
    for name in reversed(options(call)):
        shorter = without(call, dropped | {name})
        if shorter is None or shorter == plain:
            continue
        still = fails(shorter)
        if still is False or (still is None and when_in_doubt and bound_arguments(call)[name].startswith("'")):
            needed.add(name)
        elif still:
            dropped.add(name)
            plain = shorter
    return needed, plain
