"""The public names of a framework, and their parameters."""

import inspect
from pathlib import Path
from typing import Any

from compat.protocol.calls import OPERATORS
from compat.protocol.names import NAMESPACES, Description, function_name, is_operator
from compat.worker.signatures import find

_CONSTANTS = ("dtype", "layout", "memory_format", "float")


def public_names(torch: Any) -> set[str]:
    names = {f"torch.Tensor.{name}" for name in OPERATORS if name != "__imatmul__"}
    for path in NAMESPACES:
        space = find(torch, path)
        names |= {f"{path}.{name}" for name in dir(space) if name[0] != "_" and _belongs(path, getattr(space, name))}
    return names


def _belongs(path: str, value: Any) -> bool:
    """A namespace also holds whatever it imports."""
    if path == "torch.Tensor":
        return True
    if inspect.ismodule(value):
        return False
    home = getattr(value, "__module__", None) or ""
    if path == "torch":
        return home.partition(".")[0] == "torch" or type(value).__name__ in _CONSTANTS
    return home.startswith(path) or (inspect.isbuiltin(value) and not value.__name__.startswith("_"))


def describe_name(torch: Any, api: str) -> Description:
    value = find(torch, api)
    function = value.__init__ if isinstance(value, type) else value  # type: ignore[misc]
    if not (inspect.isfunction(function) and inspect.isfunction(inspect.unwrap(function))):
        return Description(is_documented=_is_documented(torch, api))
    parameters = list(inspect.signature(function).parameters.values())
    parameters = parameters[isinstance(value, type) or api.startswith("torch.Tensor.") :]
    return Description(
        tuple(each.name for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)),
        any(each.kind is each.VAR_KEYWORD for each in parameters),
        isinstance(value, type),
        _is_documented(torch, api),
    )


def _is_documented(torch: Any, api: str) -> bool:
    """PyTorch's reference pages are made from its docstrings. One form of an operator answers for the others."""
    value, name = find(torch, api), function_name(api)
    if is_operator(api) or value is None:
        return True
    if "pybind11" in f"{type(type(value))} {type(value)}":  # These are the inner parts of TorchScript.
        return False
    if not inspect.isroutine(value):
        return not api.endswith("Storage")
    forms = (find(torch, f"{space}.{name}") for space in ("torch", "torch.Tensor", "torch.nn.functional"))
    return any(form is not None and form.__doc__ for form in (value, *forms))


def locate(torch: Any, api: str) -> str:
    """Where a name is defined, from the folder that holds the framework. Of a class, the constructor's place."""
    if (value := find(torch, api)) is None:
        while (value := find(torch, api := api.rpartition(".")[0])) is None:
            pass
        return f"absent from {_file(torch, value.__file__)}" if hasattr(value, "__file__") else f"absent from {api}"
    value = value.__init__ if isinstance(value, type) else getattr(value, "fget", value)  # type: ignore[misc]
    code = getattr(inspect.unwrap(value), "__code__", None)
    return f"{_file(torch, code.co_filename)}:{code.co_firstlineno}" if code else "compiled"


def _file(torch: Any, file: str) -> str:
    root, path = Path(torch.__file__).parents[1], Path(file)
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
