"""Which arguments make a call fail. That, and no error text or shape, is what tells two findings apart."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from compat.protocol import spellings
from compat.protocol.calls import Arguments, Call
from compat.results.schema import Kind

Fails = Callable[[Call], bool | None]
"""Whether a call still fails in the same way; None if the reference rejects it."""

DEFAULTS = "defaults"


def finding_id(api: str, kind: Kind, cause: str = "") -> str:
    return ":".join(filter(None, (api, kind.value, cause)))


def _respelled(call: Call, spelling: spellings.Spelling[str]) -> Call:
    return replace(call, arguments=Arguments(*spelling))


def _bound(call: Call) -> dict[str, str]:
    return spellings.bind(call.signature, call.arguments.positional, call.arguments.keywords) or {}


def _without(call: Call, names: set[str]) -> Call | None:
    if not names:
        return call
    spelling = spellings.without(call.signature, _bound(call), len(call.arguments.positional), names, str)
    return spelling and _respelled(call, spelling)


def options(call: Call) -> list[str]:
    bound = _bound(call)
    return [each.name for each in call.signature if each.optional and each.name in bound]


def idle_options(call: Call) -> set[str]:
    bound = _bound(call)
    return {each.name for each in call.signature if each.name in bound and spellings.is_default(each, bound[each.name])}


def equivalents(call: Call) -> Iterator[tuple[str, Call]]:
    """The same call in the spellings that a stricter framework may want, each with what it changes."""
    bound, count = _bound(call), len(call.arguments.positional)
    if bound:
        for name, spelling in spellings.more_positional(call.signature, bound, count, str):
            yield name, _respelled(call, spelling)
        for spelling in spellings.more_defaults(call.signature, bound, count, str):
            yield DEFAULTS, _respelled(call, spelling)


def plainest(call: Call) -> Call:
    """The same call with its defaults left out."""
    return _without(call, idle_options(call)) or call


def causes(call: Call, kind: Kind, fails: Fails) -> list[tuple[str, Call]]:
    """Each cause's name, which may be empty, and the plainest call that shows it."""
    if kind is Kind.SIGNATURE:
        for name, other in equivalents(call):
            if fails(other) is False:
                return [(name, call)]
    found = []
    remaining: Call | None = call
    while remaining is not None:
        needed, plain = _needed(remaining, fails)
        found.append(("+".join(sorted(needed)), plain))
        remaining = _without(remaining, needed) if needed else None
        if remaining is not None and not fails(remaining):
            break
    return found


def _needed(call: Call, fails: Fails) -> tuple[set[str], Call]:
    needed: set[str] = set()
    dropped: set[str] = set()
    plain = call
    bare = _without(call, set(options(call)))
    if bare is not None and bare != call and fails(bare):
        return set(), bare
    for name in reversed(options(call)):
        shorter = _without(call, dropped | {name})
        if shorter is None or shorter == plain:
            continue
        elif (still := fails(shorter)) is False:
            needed.add(name)
        elif still:
            dropped.add(name)
            plain = shorter
    return needed, plain


def by_keyword(call: Call) -> Iterator[tuple[str, Call]]:
    """The same call with ever more arguments by keyword, from the last, and the one that each step names."""
    bound, first = _bound(call), int(call.api.startswith("torch.Tensor."))
    for index in reversed(range(first, len(call.arguments.positional)) if bound else ()):
        if spelling := spellings.spell(call.signature, bound, index, str):
            yield call.signature[index].name, _respelled(call, spelling)


def with_defaults_left_out(call: Call) -> list[Call]:
    shorter = [plainest(call), _without(call, set(options(call)))]
    return [each for index, each in enumerate(shorter) if each and each != call and each not in shorter[:index]]
