"""The same call with its arguments written in another way, or with some left out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from compat.protocol import spellings
from compat.protocol.calls import Arguments, Call, Form
from compat.protocol.script import OPERAND

DEFAULTS = "defaults"


def _respelled(call: Call, spelling: spellings.Spelling[str]) -> Call:
    return replace(call, arguments=Arguments(*spelling))


def bound_arguments(call: Call) -> dict[str, str]:
    return spellings.bind(call.signature, call.arguments.positional, call.arguments.keywords) or {}


def without(call: Call, names: set[str]) -> Call | None:
    """None where a later argument needs the place of one that has no literal default."""
    if not names:
        return call
    spelling = spellings.without(call.signature, bound_arguments(call), len(call.arguments.positional), names, str)
    return spelling and _respelled(call, spelling)


def options(call: Call) -> list[str]:
    bound = bound_arguments(call)
    return [each.name for each in call.signature if each.optional and each.name in bound]


def idle_options(call: Call) -> set[str]:
    bound = bound_arguments(call)
    return {each.name for each in call.signature if each.name in bound and spellings.is_default(each, bound[each.name])}


def equivalents(call: Call) -> Iterator[tuple[str, Call]]:
    """The same call in the spellings that a stricter framework may want, each with what it changes."""
    bound, count = bound_arguments(call), len(call.arguments.positional)
    if bound:
        for name, spelling in spellings.more_positional(call.signature, bound, count, str):
            yield name, _respelled(call, spelling)
        for spelling in spellings.more_defaults(call.signature, bound, count, str):
            yield DEFAULTS, _respelled(call, spelling)
    *first, last = call.arguments.positional or ("",)
    if re.fullmatch(r"[\[(]x\d+(, x\d+)*,?[\])]", last) and call.form is Form.FUNCTION:
        unpacked = (*first, *(f"x{index}" for index in OPERAND.findall(last)))
        yield "list", replace(call, arguments=Arguments(unpacked, call.arguments.keywords), signature=())


def plainest(call: Call) -> Call:
    """The same call with its defaults left out."""
    return without(call, idle_options(call)) or call


def by_keyword(call: Call) -> Iterator[tuple[str, Call]]:
    """The same call with ever more arguments by keyword, from the last, and the one that each step names."""
    bound, first = bound_arguments(call), int(call.api.startswith("torch.Tensor."))
    for index in reversed(range(first, len(call.arguments.positional)) if bound else ()):
        if spelling := spellings.spell(call.signature, bound, index, str):
            yield call.signature[index].name, _respelled(call, spelling)


def with_defaults_left_out(call: Call) -> list[Call]:
    shorter = [plainest(call), without(call, set(options(call)))]
    return [each for index, each in enumerate(shorter) if each and each != call and each not in shorter[:index]]


def rewritten(call: Call, change: Callable[[str], str]) -> Call:
    """With `change` made to the text of each argument, of the forward too."""

    def each(arguments: Arguments) -> Arguments:
        keywords = {name: change(text) for name, text in arguments.keywords.items()}
        return Arguments(tuple(map(change, arguments.positional)), keywords)

    return replace(call, arguments=each(call.arguments), forward=call.forward and each(call.forward))


def pruned(call: Call) -> Call:
    """Without the operands that no argument names. The others may get new names, and so other drawn values."""
    used = sorted({int(index) for index in OPERAND.findall(f"{call.arguments}, {call.forward or ''}")})
    if len(used) == len(call.operands) or call.form.is_procedure:
        return call
    renamed = rewritten(call, lambda text: OPERAND.sub(lambda match: f"x{used.index(int(match[1]))}", text))
    return replace(renamed, operands=tuple(call.operands[index] for index in used))


def without_gradients(call: Call) -> Call:
    return replace(call, operands=tuple(replace(each, requires_grad=False) for each in call.operands))
