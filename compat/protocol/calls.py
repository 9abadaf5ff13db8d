"""One call into the framework, as the source spelled it."""

import hashlib
import math
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from compat.protocol import wire

FLOAT = "float"
"""The dtype of a tensor that takes the precision of each replay."""

HALVES = ("float16", "bfloat16")

BINARY_OPERATORS = {
    **{"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**", "matmul": "@"},
    **{"and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"},
}
COMPARISONS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}
_OTHER_OPERATORS = ("neg", "pos", "abs", "invert", "getitem", "setitem", "len", "bool", "int", "float")
OPERATORS = {
    *(f"__{prefix}{name}__" for name in BINARY_OPERATORS for prefix in ("", "r", "i")),
    *(f"__{name}__" for name in (*COMPARISONS, *_OTHER_OPERATORS)),
}


class Form(str, Enum):
    FUNCTION = "function"
    METHOD = "method"  # also operators and indexing; the first argument is the tensor
    ATTRIBUTE = "attribute"
    MODULE = "module"  # the constructor's arguments, then the forward's
    OPTIMIZER = "optimizer"
    SCHEDULER = "scheduler"
    CLIPPING = "clipping"

    @property
    def is_procedure(self) -> bool:
        """It acts on parameters, which its operands stand for."""
        return self in (Form.OPTIMIZER, Form.SCHEDULER, Form.CLIPPING)


@dataclass(frozen=True)
class View:
    """How a tensor lies in its base, in terms that survive a change of its sizes."""

    order: tuple[int, ...]
    """The tensor's dimensions, from the largest stride to the smallest."""
    sliced: tuple[int, ...] = ()
    """The dimensions that cover only a part of the base."""
    stepped: tuple[int, ...] = ()
    expanded: tuple[int, ...] = ()


@dataclass(frozen=True)
class Operand:
    shape: tuple[int, ...]
    dtype: str = FLOAT
    requires_grad: bool = False
    view: View | None = None
    values: bytes | None = None
    """Compressed. Without them, or a `file`, values are drawn from the call and the seed."""
    file: str | None = None
    on_host: bool = False
    """It is on the CPU, though the run is on a GPU."""

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class Arguments:
    """Python literals, in which `x0`, `x1`... are the call's operands."""

    positional: tuple[str, ...] = ()
    keywords: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return ", ".join([*self.positional, *(f"{name}={value}" for name, value in self.keywords.items())])


class ParameterKind(str, Enum):
    TENSOR = "tensor"
    TENSORS = "tensors"
    INTEGER = "integer"
    INTEGERS = "integers"  # one, or one for each dimension
    NUMBER = "number"
    FLAG = "flag"
    TEXT = "text"
    UNKNOWN = ""


@dataclass(frozen=True)
class Parameter:
    name: str
    optional: bool = False
    default: str | None = None
    """A literal; None where there is none, or it cannot be written as one."""
    keyword_only: bool = False
    kind: ParameterKind = ParameterKind.UNKNOWN
    choices: tuple[str, ...] = ()
    """Literals of the strings that it may take."""


Signature = tuple[Parameter, ...]


@dataclass(frozen=True)
class Call:
    api: str
    form: Form
    arguments: Arguments
    operands: tuple[Operand, ...] = ()
    signature: Signature = ()
    """PyTorch's parameters, where `arguments` could be matched with them."""
    forward: Arguments | None = None
    """None for a module that is constructed but never called."""
    training: bool = True
    attributes: dict[str, str] = field(default_factory=dict)
    """What the model changed on a module after constructing it."""
    state: dict[str, Operand] = field(default_factory=dict)
    """A module's own parameters and buffers, where they are not to be drawn."""
    grad_enabled: bool = True
    second_order: bool = False
    in_graph: bool = False
    """The forward runs compiled, on a framework that has a graph mode."""
    earlier_steps: int = 0
    """How often it has been made, forward and backward, before the time that counts."""

    @cached_property
    def key(self) -> str:
        # The parameters' names tell one overload from another, in a fraction of the signature's bytes.
        return hashlib.sha256(wire.encode([self.unsigned, [each.name for each in self.signature]])).hexdigest()[:32]

    @property
    def unsigned(self) -> "Call":
        """All that a replay needs."""
        return replace(self, signature=()) if self.signature else self

    @property
    def has_own_values(self) -> bool:
        """They are files that last only as long as the experiment that captured them."""
        return any(operand.file for operand in (*self.operands, *self.state.values()))


class Phase(str, Enum):
    BUILD = "build"
    EVAL = "eval"
    TRAIN = "train"


@dataclass(frozen=True)
class CallSite:
    api: str
    call: Call | None
    """None where an argument cannot be written down, such as a callback."""
    phase: Phase
    where: str
    """The file and line."""
    guarded: bool = False
    """It stands in a `try`, so its failure need not stop the model."""
    discarded: bool = False
    """The model ignores its result, so it is made for what it writes."""
    count: int = 1
    """How often the model makes this call in its phase; in training, in one step."""
    drawn_key: str = ""
    """For a call with the model's own values: the key of the same call with drawn ones. Such a site has no
    `call` if its values were too large to keep."""
    module: str = ""
    """The path of the module that made the call."""

    @property
    def place(self) -> str:
        return self.where + (f" in {self.module}" if self.module else "")


def is_edge(call: Call) -> bool:
    return any(not operand.size or not operand.shape for operand in call.operands)


def is_half(call: Call) -> bool:
    return any(operand.dtype in HALVES for operand in call.operands)
