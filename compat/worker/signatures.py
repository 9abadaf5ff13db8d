"""PyTorch's own parameter names and defaults. Runs on the reference."""

import inspect
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from compat.protocol.calls import OPERATORS, Arguments, Form, Parameter, ParameterKind, Signature
from compat.protocol.literals import NoLiteral, literal
from compat.protocol.spellings import bind

# The Python bindings accept these, though the schemas do not list them.
_BINDING_ONLY = (
    Parameter("requires_grad", True, "False", True, ParameterKind.FLAG),
    Parameter("out", True, "None", True),
)
# As schemas and annotations write them. The first that fits counts.
_KINDS = (
    (re.compile(r"(?i:list|sequence)\[(Optional\[)?(torch\.)?Tensor"), ParameterKind.TENSORS),
    (re.compile(r"Tensor"), ParameterKind.TENSOR),
    (re.compile(r"(?i:list|tuple)\b(?!\[float)|_size_|Size"), ParameterKind.INTEGERS),
    (re.compile(r"float|number"), ParameterKind.NUMBER),
    (re.compile(r"\bint\b"), ParameterKind.INTEGER),
    (re.compile(r"bool"), ParameterKind.FLAG),
    (re.compile(r"\bstr\b|Literal"), ParameterKind.TEXT),
)
_QUOTED = re.compile(r"""['"]([a-z][a-z_-]{1,15})['"]""")
_MOST_CHOICES = 12


def resolve(torch: Any, api: str) -> Any:
    value = torch
    for name in api.split(".")[1:]:
        value = getattr(value, name)
    return value


def find(torch: Any, api: str) -> Any:
    try:
        return resolve(torch, api)
    except AttributeError:
        return None


def form_of(torch: Any, api: str) -> Form:
    target = find(torch, api)
    if api.startswith("torch.Tensor."):
        return Form.METHOD if callable(target) or api.rpartition(".")[2] in OPERATORS else Form.ATTRIBUTE
    return Form.MODULE if isinstance(target, type) and issubclass(target, torch.nn.Module) else Form.FUNCTION


def overloads(torch: Any, api: str, form: Form) -> list[Signature]:
    return [signature for signature, _ in _overloads(torch, api, form)]


def signature_of(torch: Any, api: str, form: Form, arguments: Arguments) -> Signature:
    """As `signature_for`, for arguments that are written down."""

    def stand_in(text: str) -> object:
        return torch.empty(0) if re.fullmatch(r"x\d+", text) else None if text == "None" else text

    keywords = {name: stand_in(text) for name, text in arguments.keywords.items()}
    return signature_for(torch, api, form, tuple(map(stand_in, arguments.positional)), keywords)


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
        written = _written(inspect.unwrap(target.__init__), target.__doc__)  # type: ignore[misc]
        return [(written[1:], {})] if written else []
    if form is Form.METHOD:
        target = inspect.unwrap(target)
    if inspect.isfunction(target) and (written := _written(target, target.__doc__)):
        return [(written, {})]
    prefix = api.split(".")[1] + "_" if api.split(".")[1] in ("linalg", "fft", "special") else ""
    return list(_schemas(torch, prefix + name, _documentation(torch, target, name)))


def _documentation(torch: Any, target: Any, name: str) -> str:
    """A method's only refers to its function's."""
    return f"{target.__doc__} {find(torch, 'torch.' + name.removesuffix('_')).__doc__}"


def _parameter(name: str, optional: bool, default: str | None, keyword: bool, written: str, doc: str) -> Parameter:
    """`written` is its type. The strings that it takes are those that the type or the documentation quotes."""
    kind = next((kind for pattern, kind in _KINDS if pattern.search(written)), ParameterKind.UNKNOWN)
    quoted = _QUOTED.findall(written) or _QUOTED.findall(doc) if re.search(r"\bstr\b|Literal", written) else []
    choices = tuple(map(repr, dict.fromkeys(quoted)))[:_MOST_CHOICES]
    return Parameter(name, optional, default, keyword, kind, choices)


def _written(function: Callable[..., Any], doc: str | None) -> Signature:
    parameters = inspect.signature(function).parameters.values()
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        return ()
    return tuple(
        _parameter(
            each.name,
            each.default is not each.empty,
            _default(each.default),
            each.kind is each.KEYWORD_ONLY,
            inspect.formatannotation(type(each.default) if each.annotation is each.empty else each.annotation),
            doc or "",
        )
        for each in parameters
        if each.kind is not each.VAR_KEYWORD
    )


def _schemas(torch: Any, name: str, doc: str) -> Iterator[tuple[Signature, dict[str, bool]]]:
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
            written = "str" if spelled == "reduction" else str(argument.type)
            parameters.append(
                _parameter(spelled, argument.has_default_value(), default, argument.kwarg_only, written, doc)
            )
            tensors[spelled] = str(argument.type) in ("Tensor", "Optional[Tensor]")
        known = {parameter.name for parameter in parameters}
        yield (*parameters, *(each for each in _BINDING_ONLY if each.name not in known)), tensors


def _default(value: object) -> str | None:
    try:
        return literal(value)
    except NoLiteral:
        return None
