"""PyTorch's own test samples as calls, read from the installed torch. Runs on the reference."""

import contextlib
import importlib
import itertools
import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from compat.frameworks import Framework
from compat.protocol.calls import Arguments, Call, Form, Operand, is_edge
from compat.protocol.literals import NoLiteral
from compat.worker.operands import Operands, describe
from compat.worker.signatures import find, form_of, resolve, signature_for

_ORDINARY, _EDGE = 8, 3
_MOST_READ = 200
_MOST_VALUES = 100_000
_DTYPES = ("float32", "int64", "bool", "complex64")
# How an optimizer is executed, which changes no number.
_EXECUTION_OPTIONS = {"capturable", "differentiable", "foreach", "fused"}


def _database(module: str, name: str) -> Any:
    return getattr(importlib.import_module(f"torch.testing._internal.{module}"), name)


@cache
def _entries(torch: Any) -> dict[str, list[Any]]:
    entries: dict[str, list[Any]] = {}
    for info in _database("common_methods_invocations", "op_db"):
        if api := _api(torch, info.name.removeprefix("torch.")):
            entries.setdefault(api, []).append(info)
    for info in _database("common_modules", "module_db"):
        name = info.module_cls.__name__
        if getattr(torch.nn, name, None) is info.module_cls:
            entries.setdefault(f"torch.nn.{name}", []).append(info)
    return entries


def _api(torch: Any, name: str) -> str | None:
    """The name that a user calls. Some entries exist only as a method, or only in place."""
    if not name.endswith("__") and callable(find(torch, f"torch.{name}")):
        return f"torch.{name}"
    return next((api for api in (f"torch.Tensor.{name}", f"torch.Tensor.{name}_") if find(torch, api)), None)


def names(torch: Any) -> Collection[str]:
    return _entries(torch).keys()


def aliases(torch: Any, name: str) -> list[str]:
    return [f"torch.{alias.name}" for info in _entries(torch)[name] for alias in getattr(info, "aliases", ())]


@lru_cache(maxsize=256)
def samples(framework: Framework, name: str) -> tuple[tuple[Call, ...], tuple[Call, ...]]:
    """A spread of each variant's samples, the ordinary ones first, and a spread of the others."""
    chosen: list[Call] = []
    others: list[list[Call]] = []
    for info in _entries(framework.torch).get(name, ()):
        framework.torch.manual_seed(0)
        source = _module_calls if hasattr(info, "module_cls") else _function_calls
        read: dict[str, Call] = {}
        # A generator can fail midway, as on a device that lacks the kernel. What it gave until then stands.
        with contextlib.suppress(Exception):
            for call in itertools.islice(source(framework, name, info), _MOST_READ):
                if sum(operand.size for operand in call.operands) <= _MOST_VALUES:
                    read[call.key] = call
        ordinary = _spread([each for each in read.values() if not is_edge(each)], _MOST_READ)
        chosen += ordinary[:_ORDINARY]
        others.append(random.Random(0).sample(ordinary[_ORDINARY:], len(ordinary[_ORDINARY:])))
        chosen += _spread([each for each in read.values() if is_edge(each)], _EDGE)
    in_turn = (call for each in itertools.zip_longest(*others) for call in each if call is not None)
    return tuple(sorted(chosen, key=is_edge)), tuple(itertools.islice(in_turn, _MOST_READ // 4))


def _spread(calls: Sequence[Call], count: int) -> list[Call]:
    """Every way of spelling the arguments comes before a second call of any."""
    groups: dict[object, list[Call]] = {}
    for call in calls:
        groups.setdefault((len(call.arguments.positional), *call.arguments.keywords), []).append(call)
    # Generators go from plain to exotic, so both ends are taken.
    ends = [
        [*dict.fromkeys(index for i in range(len(each)) for index in (i, len(each) - 1 - i))]
        for each in groups.values()
    ]
    rounds = itertools.zip_longest(
        *([group[i] for i in order] for group, order in zip(groups.values(), ends, strict=True))
    )
    return [call for each in rounds for call in each if call is not None][:count]


def _operands(framework: Framework, start: Sequence[Operand] = ()) -> Operands:
    """The samples' values are kept: they were chosen for each operator's domain."""
    return Operands(framework.torch, lambda tensor: describe(framework, tensor, keep_values=True), start)


def _function_calls(framework: Framework, api: str, info: Any) -> Iterator[Call]:
    torch, device = framework.torch, framework.device
    dtype = next(getattr(torch, each) for each in _DTYPES if info.supports_dtype(getattr(torch, each), device))
    form = form_of(torch, api)
    for sample in info.sample_inputs(device, dtype, requires_grad=info.supports_autograd and dtype.is_floating_point):
        args, kwargs = _as_passed(torch, api, form, info.op, (sample.input, *sample.args), sample.kwargs)
        operands = _operands(framework)
        with contextlib.suppress(NoLiteral, TypeError):
            arguments = operands.arguments(args, kwargs)
            yield Call(api, form, arguments, tuple(operands.found), signature_for(torch, api, form, args, kwargs))


class _Reached(Exception):
    pass


def _as_passed(
    torch: Any, api: str, form: Form, operator: Any, args: tuple[Any, ...], kwargs: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Some entries wrap their operator to reorder a sample's arguments. These are the ones that reach it."""
    if form is not Form.FUNCTION or operator is (real := resolve(torch, api)):
        return args, kwargs

    def spy(*args: Any, **kwargs: Any) -> None:
        raise _Reached(args, kwargs)

    path, _, name = api.rpartition(".")
    setattr(resolve(torch, path), name, spy)
    try:
        operator(*args, **kwargs)
    except _Reached as reached:
        args, kwargs = reached.args
    finally:
        setattr(resolve(torch, path), name, real)
    return args, kwargs


def _module_calls(framework: Framework, api: str, info: Any) -> Iterator[Call]:
    torch = framework.torch
    for training in (True, False) if info.train_and_eval_differ else (True,):
        for sample in info.module_inputs_func(
            info, device=framework.device, dtype=torch.float32, requires_grad=True, training=training
        ):
            built, given, operands = sample.constructor_input, sample.forward_input, _operands(framework)
            with contextlib.suppress(NoLiteral):
                arguments = operands.arguments(built.args, built.kwargs)
                forward = given and operands.arguments(given.args, given.kwargs)
                signature = signature_for(torch, api, Form.MODULE, built.args, built.kwargs)
                yield Call(api, Form.MODULE, arguments, tuple(operands.found), signature, forward, training)


def optimizer_calls(framework: Framework) -> tuple[Call, ...]:
    calls: dict[str, Call] = {}
    for info in _database("common_optimizers", "optim_db"):
        api = f"torch.optim.{info.optim_cls.__name__}"
        for sample in info.optim_inputs_func(device=framework.device):
            operands = _operands(framework)
            keywords = operands.arguments((), sample.kwargs).keywords
            if not operands.found and not _EXECUTION_OPTIONS & keywords.keys():
                call = Call(api, Form.OPTIMIZER, Arguments(("[x0]",), keywords), (Operand((3, 4)),))
                call = replace(
                    call, signature=signature_for(framework.torch, api, Form.OPTIMIZER, ([],), sample.kwargs)
                )
                call = replace(call, attributes={"closure": "True"}) if info.step_requires_closure else call
                calls[call.key] = call
    return tuple(calls.values())
