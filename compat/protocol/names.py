"""The names that a user calls, and which of them are one operator in several forms."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from compat.protocol.calls import BINARY_OPERATORS, OPERATORS, Call

NAMESPACES = (
    *("torch", "torch.Tensor", "torch.nn", "torch.nn.functional", "torch.nn.init", "torch.nn.utils"),
    *("torch.optim", "torch.optim.lr_scheduler", "torch.linalg", "torch.fft"),
)
"""Each public name of these has a row."""

_OPERATOR_FUNCTIONS = {
    **{"truediv": "div", "floordiv": "floor_divide", "mod": "remainder", "invert": "bitwise_not", "pos": "positive"},
    **{"and": "bitwise_and", "or": "bitwise_or", "xor": "bitwise_xor"},
    **{"lshift": "bitwise_left_shift", "rshift": "bitwise_right_shift"},
}


@dataclass(frozen=True)
class Description:
    """What a framework says of a name without its being called."""

    parameters: tuple[str, ...] | None = None
    """Those that can be given by keyword. None where Python cannot list them."""
    takes_any_keyword: bool = False
    is_class: bool = False
    is_documented: bool = True


def is_operator(api: str) -> bool:
    """Python may find its meaning under another name, as that of `x += 1` under `__add__`."""
    return api.rpartition(".")[2] in OPERATORS


def is_made_as_named(call: Call) -> bool:
    """Python reflects an operator only where what stands on its left is no tensor."""
    name = call.api.rpartition(".")[2]
    reflected = name in OPERATORS and name.strip("_")[1:] in BINARY_OPERATORS and name.startswith("__r")
    return not (reflected and call.arguments.positional[-1].startswith("x"))


def function_name(api: str) -> str:
    """`add` for `torch.add`, `Tensor.add_`, `Tensor.__radd__` and `Tensor.__iadd__`."""
    name = api.rpartition(".")[2]
    if name not in OPERATORS:
        return name.removesuffix("_")
    name = name.strip("_")
    name = name[1:] if name not in BINARY_OPERATORS and name[1:] in BINARY_OPERATORS else name
    return _OPERATOR_FUNCTIONS.get(name, name)


def stem(api: str) -> str:
    """The same for a module and its functional, too."""
    return re.sub(r"_|(?<=.)loss$", "", function_name(api).lower())


def matches(api: str, pattern: str) -> bool:
    """A pattern is a glob, with or without the namespace, or else a part of the name."""
    glob = pattern.lower() if set(pattern) & set("*?[") else f"*{pattern.lower()}*"
    return any(fnmatchcase(api.lower(), start + glob) for start in ("", "torch.", "*."))
