"""Arguments as Python text, which is how calls are stored, compared and reproduced."""

import ast
import math
import numbers
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

_CONSTANT_TYPES = ("dtype", "memory_format", "layout")
_NAME = re.compile(r"x\d+|DEVICE|FLOAT|slice|float|complex|torch\.\w+|np\.array")
_NODES = (ast.Expression, ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.UnaryOp, ast.USub, ast.Load, ast.keyword)
_CALLABLES = ("slice", "float", "complex", "torch.Size", "torch.device", "np.array")
_ARRAY_LIMIT = 4096


class NoLiteral(ValueError):
    pass


def literal(value: Any, name_tensor: Callable[[Any], str | None] = lambda value: None) -> str:
    def each(items: Any) -> str:
        return ", ".join(literal(item, name_tensor) for item in items)

    kind = type(value).__name__
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, str):
        return repr(str.__str__(value))
    if value is Ellipsis:
        return "..."
    if isinstance(value, numbers.Integral):
        return repr(int(value))
    if isinstance(value, numbers.Real):
        return repr(float(value)) if math.isfinite(value) else f"float('{float(value)}')"
    if isinstance(value, complex):
        return f"complex({each((value.real, value.imag))})"
    if kind == "Size":
        return f"torch.Size([{each(value)}])"
    if isinstance(value, (tuple, list, range)) and len(value) > _ARRAY_LIMIT:
        raise NoLiteral("a long list")
    if isinstance(value, tuple):
        return f"({each(value)}{',' if len(value) == 1 else ''})"
    if isinstance(value, (list, range)):
        return f"[{each(value)}]"
    if isinstance(value, slice):
        return f"slice({each((value.start, value.stop, value.step))})"
    if isinstance(value, np.ndarray) and value.size <= _ARRAY_LIMIT:
        return f"np.array({literal(value.tolist())}, '{value.dtype}')"
    if kind == "device" and value.type in ("cpu", "cuda"):
        return f"torch.device('{value.type}')"
    if kind in _CONSTANT_TYPES:
        name = str(value).rpartition(".")[2]
        # float32 is "the model's precision", which each replay chooses.
        return "FLOAT" if name == "float32" else f"torch.{name}"
    if (name := name_tensor(value) or "") != "":
        return name
    raise NoLiteral(kind)


@lru_cache(maxsize=4096)
def checked(text: str) -> str:
    """The text, if it is a literal. A stored call is data: it must not be able to bring code along."""
    for node in ast.walk(ast.parse(text, mode="eval")):
        if isinstance(node, ast.Call):
            allowed = ast.unparse(node.func) in _CALLABLES
        elif isinstance(node, (ast.Name, ast.Attribute)):
            allowed = ast.unparse(node) in ("torch", "np") or bool(_NAME.fullmatch(ast.unparse(node)))
        else:
            allowed = isinstance(node, _NODES)
        if not allowed:
            raise NoLiteral(text)
    return text
