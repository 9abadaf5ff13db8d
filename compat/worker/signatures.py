"""PyTorch's own parameter names and defaults. Runs on the reference."""

import inspect
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from compat.protocol.calls import Form, Parameter, Signature
from compat.protocol.literals import NoLiteral, literal
from compat.protocol.spellings import bind

# The Python bindings accept these, though the schemas do not list them.
_BINDING_ONLY = (Parameter("requires_grad", True, "False", True), Parameter("out", True, "None", True))


def resolve(torch: Any, api: str) -> Any:
    value = torch
    for name in api.split(".")[1:]:
        value = getattr(value, name)
    return value


def signature_for(torch: Any, api: str, form: Form, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Signature:
    """The overload that these arguments fit; empty where none is known."""
    for signature, tensors in _overloads(torch, api, form):
        bound = bind(signature, args, kwargs)
        if bound is not None and all(
            value is None or isinstance(value, torch.Tensor) == tensors[name]
            for name, value in bound.items()
            if name in tensors
        ):
            return signature
    return ()


@cache
def _overloads(torch: Any, api: str, form: Form) -> list[tuple[Signature, dict[str, bool]]]:
    name = api.rpartition(".")[2]
    if name.startswith("__") or form is Form.ATTRIBUTE or api.startswith("torch.ops"):
        return []
    target = resolve(torch, api)
    if isinstance(target, type):
        written = _written(inspect.unwrap(target.__init__))  # type: ignore[misc]
        return [(written[1:], {})] if written else []
    if form is Form.METHOD:
        target = inspect.unwrap(target)
    if inspect.isfunction(target) and (written := _written(target)):
        return [(written, {})]
    prefix = api.split(".")[1] + "_" if api.split(".")[1] in ("linalg", "fft", "special") else ""
    return list(_schemas(torch, prefix + name))


def _written(function: Callable[..., Any]) -> Signature:
    parameters = inspect.signature(function).parameters.values()
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        return ()
    return tuple(
        Parameter(each.name, each.default is not each.empty, _default(each.default), each.kind is each.KEYWORD_ONLY)
        for each in parameters
        if each.kind is not each.VAR_KEYWORD
    )


def _schemas(torch: Any, name: str) -> Iterator[tuple[Signature, dict[str, bool]]]:
    for schema in torch._C._jit_get_schemas_for_operator(f"aten::{name}"):
        if any(argument.is_out for argument in schema.arguments):
            continue
        parameters, tensors = [], {}
        for argument in schema.arguments:
            spelled = "input" if argument.name == "self" else argument.name
            value = argument.default_value
            if isinstance(value, list) and value and len(set(value)) == 1:
                value = value[0]
            # A schema holds enumerations as numbers, which Python's callers cannot pass.
            enumerated = spelled in ("memory_format", "reduction", "dtype") and value is not None
            default = _default(value) if argument.has_default_value() and not enumerated and value != [] else None
            parameters.append(Parameter(spelled, argument.has_default_value(), default, argument.kwarg_only))
            tensors[spelled] = str(argument.type) in ("Tensor", "Optional[Tensor]")
        known = {parameter.name for parameter in parameters}
        yield (*parameters, *(each for each in _BINDING_ONLY if each.name not in known)), tensors


def _default(value: object) -> str | None:
    try:
        return literal(value)
    except NoLiteral:
        return None
