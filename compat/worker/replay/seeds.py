"""The calls that the sweep of one name starts from. Runs on the reference, which decides what is valid."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from compat.frameworks import Framework
from compat.protocol.calls import Arguments, Call, Form, Operand, is_edge
from compat.protocol.last_call import LastCall
from compat.protocol.names import is_operator, stem
from compat.protocol.operator_traits import MODULE_FUNCTIONS, NEEDS_STRUCTURE, NOT_OPERATORS
from compat.protocol.replay import Domain, Outcome, Role, Seeds, Trial
from compat.protocol.respelling import bound_arguments
from compat.worker.replay import guesses, indexing, torch_samples
from compat.worker.replay.public_names import public_names
from compat.worker.replay.runner import Runner
from compat.worker.signatures import find, form_of, overloads, signature_of

Run = Callable[[Call], Outcome]

_MOST_FURTHER = 24
_MOST_VALUES = 4096
_GENERAL_SPACES = ("torch", "torch.Tensor", "torch.nn", "torch.nn.functional")


def operator_names(framework: Framework) -> tuple[str, ...]:
    return tuple(sorted(public_names(framework.torch) | set(torch_samples.names(framework.torch))))


def seeds(framework: Framework, last_call: LastCall, api: str) -> Seeds:
    torch = framework.torch

    def run(call: Call) -> Outcome:
        for domain in (Domain.SIGNED, Domain.UNIT):
            if (outcome := Runner(framework, last_call, call, Trial("float32", 0, domain)).run_if_valid()).stop is None:
                break
        return outcome

    if NOT_OPERATORS.match(api) and api not in torch_samples.names(torch):
        return Seeds()
    samples, further = torch_samples.samples(framework, api)
    borrowed = []
    for sibling in _siblings(torch, api):
        theirs, their_further = torch_samples.samples(framework, sibling)
        borrowed += _accepted(run, (each for call in theirs for each in _in_form(torch, call, api)))
        further += tuple(each for call in their_further[:_MOST_FURTHER] for each in _in_form(torch, call, api))
    if not samples:
        samples, borrowed = tuple(borrowed), []
    more = _accepted(run, (each for each in further if not is_edge(each) and _size(each) <= _MOST_VALUES))
    if api in indexing.NAMES:
        return Seeds(tuple(indexing.calls(api, run)), samples, tuple(more))
    plain = () if NEEDS_STRUCTURE.search(api) else tuple(guesses.calls(torch, api, run, bool(samples)))
    return Seeds(plain, samples, tuple([*borrowed[: _MOST_FURTHER // 2], *more][:_MOST_FURTHER]))


def _size(call: Call) -> int:
    return sum(each.size for each in call.operands)


def _accepted(run: Run, calls: Iterable[Call]) -> list[Call]:
    accepted: dict[str, Call] = {}
    for call in calls:
        if call.key not in accepted and any(each.role is Role.OUTPUT for each in run(call).results.values()):
            accepted[call.key] = call
            if len(accepted) == _MOST_FURTHER:
                break
    return list(accepted.values())


@cache
def _by_stem(torch: Any) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for name in torch_samples.names(torch):
        for alias in (name, *torch_samples.aliases(torch, name)):
            if alias.rpartition(".")[0] in _GENERAL_SPACES and name not in names.get(stem(alias), ()):
                names.setdefault(stem(alias), []).append(name)
    return names


def _siblings(torch: Any, api: str) -> list[str]:
    """The other forms of the same operator that have samples."""
    if api.rpartition(".")[0] not in _GENERAL_SPACES or api in ("torch.Tensor.__float__", "torch.Tensor.__int__"):
        return [name for name in torch_samples.names(torch) if api in torch_samples.aliases(torch, name)]
    names = _by_stem(torch).get(MODULE_FUNCTIONS.get(stem(api), stem(api)), [])
    return [name for name in names if name != api and not is_operator(name)]


def _in_form(torch: Any, call: Call, api: str) -> Iterator[Call]:
    """A sibling's call as one of `api`. The reference may yet reject it."""
    form, arguments = form_of(torch, api), call.arguments
    if form is Form.MODULE and call.form is not Form.MODULE:
        yield from _as_module(torch, call, api)
    elif call.form is Form.MODULE:
        if form is Form.FUNCTION and call.forward is not None and not call.forward.keywords:
            arguments = Arguments(call.forward.positional, bound_arguments(call))
            yield Call(api, form, arguments, call.operands, signature_of(torch, api, form, arguments))
    elif is_operator(api) and (arguments.keywords or len(arguments.positional) != guesses.arity(api)):
        return
    elif form is Form.FUNCTION or (form is Form.METHOD and arguments.positional[:1] == ("x0",)):
        yield replace(call, api=api, form=form, signature=signature_of(torch, api, form, arguments))


def _as_module(torch: Any, call: Call, api: str) -> Iterator[Call]:
    """What the constructor has a parameter for goes to it, and the rest to the forward."""
    if find(torch, api) is None or not (bound := bound_arguments(call)):
        return
    taken = inspect.signature(find(torch, api).forward).parameters
    for signature in overloads(torch, api, Form.MODULE):
        known = {each.name for each in signature}
        built = Arguments((), {name: text for name, text in bound.items() if name in known})
        rest = {name: text for name, text in bound.items() if name not in known}
        settings = {name: text for name, text in rest.items() if name in taken and text[0] != "x"}
        forward = Arguments(tuple(text for text in rest.values() if text[0] == "x"), settings)
        operands: tuple[Operand, ...] = call.operands
        yield Call(api, Form.MODULE, built, operands, signature, forward)
