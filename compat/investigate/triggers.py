"""What makes a call fail. That and its symptom, and no error text or shape, are what tell two findings apart."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from compat.protocol.calls import FLOAT, Call, Form
from compat.protocol.respelling import equivalents, options, without
from compat.results.schema import Kind

Fails = Callable[[Call], bool | None]
"""Whether a call still fails in the same way; None if that cannot be told, as when the reference rejects it."""


def find_triggers(call: Call, kind: Kind, fails: Fails) -> list[tuple[tuple[str, ...], Call]]:
    """Each set of triggers that is enough for the fault, which may be empty, and the plainest call that shows it."""
    if kind is Kind.SIGNATURE:
        for name, other in equivalents(call):
            if fails(other) is False:
                return [((name,), call)]
    found = []
    remaining: Call | None = call
    while remaining is not None:
        needed, plain = _needed_options(remaining, fails)
        circumstances = [name for name, other in _plainer(plain) if fails(other) is False] if kind.silent else []
        found.append(((*sorted(needed), *circumstances), plain))
        remaining = without(remaining, needed) if needed else None
        if remaining is not None and not fails(remaining):
            break
    return found


def _plainer(call: Call) -> Iterator[tuple[str, Call]]:
    """The call without one circumstance that no argument spells, and the name of that circumstance."""
    if call.form is Form.MODULE and not call.training:
        yield "eval", replace(call, training=True)
    if call.earlier_steps:
        yield "later-steps", replace(call, earlier_steps=0)
    if any(each.view for each in call.operands):
        yield "view", replace(call, operands=tuple(replace(each, view=None) for each in call.operands))
    if call.operands and (first := call.operands[0]).dtype != FLOAT:
        floats = (
            replace(each, dtype=FLOAT, values=None) if each.dtype == first.dtype else each for each in call.operands
        )
        yield first.dtype, replace(call, operands=tuple(floats))


def _needed_options(call: Call, fails: Fails) -> tuple[set[str], Call]:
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
        elif (still := fails(shorter)) is False:
            needed.add(name)
        elif still:
            dropped.add(name)
            plain = shorter
    return needed, plain
