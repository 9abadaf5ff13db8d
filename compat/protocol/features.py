"""Which parts of the framework a piece of source mentions.

A feature is machinery around the operators: autograd functions, hooks, grad modes, copies and the like. No replay of a
single call can show a fault in one, and wrapping them would change how they behave. So they are read from source.
"""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import IntEnum

FUNCTION = "torch.autograd.Function"


class Rank(IntEnum):
    """Where a difference needs several things, the one of the lowest rank is the likeliest to be at fault."""

    MACHINERY = 0
    DETAIL = 1  # of an autograd function
    STRUCTURE = 2  # what most models use, and use without harm
    OPERATOR = 3


@dataclass(frozen=True)
class Mention:
    api: str
    rank: Rank
    where: str


_MACHINERY = re.compile(
    r"copy\.(deep)?copy|pickle\.\w+|torch\.(autograd|utils|amp|cuda\.amp|cpu\.amp|random|jit|func|distributions|nn\.utils)\..+"
    r"|torch\.(autocast|enable_grad|inference_mode|set_\w+|manual_seed|Generator|save|load|vmap|[A-Z]\w+Tensor)"
    r"|torch\.nn\.(Lazy\w+|modules\.module\.register_\w+)"
)
_STRUCTURE = re.compile(
    r"torch\.(no_grad|is_\w+_enabled|get_\w+|nn\.(Parameter\w*|Module(List|Dict)|Sequential|init\.\w+))"
)
_ATTRIBUTES = {
    ("torch.Tensor", Rank.MACHINERY): r"data|grad|grad_fn|is_leaf|register_hook|retain_grad|backward|detach_|type|new",
    ("torch.nn.Module", Rank.MACHINERY): r"register_\w+_hook|(load_)?state_dict|zero_grad",
    (FUNCTION, Rank.DETAIL): r"save_for_backward|saved_tensors|needs_input_grad|mark_\w+|set_materialize_grads",
    ("torch.Tensor", Rank.STRUCTURE): r"requires_grad_?",
    ("torch.nn.Module", Rank.STRUCTURE): r"register_(buffer|parameter)|(named_)?(parameters|buffers|children|modules)"
    r"|train|eval|apply|add_module",
}
_AUGMENTED = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Pow: "pow", ast.Mod: "mod"}


def mentions(
    tree: ast.AST, frameworks: Collection[str], within: ast.AST | None = None
) -> Iterator[tuple[ast.AST, str, Rank]]:
    """Each node of `within`, or else of the whole module `tree`, that uses the framework."""
    names = _imported(tree, frameworks)
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    functions = {
        node.name for node in classes if any(_dotted(base, names).endswith(".Function") for base in node.bases)
    }
    nodes = list(ast.walk(within or tree))
    inner = {id(node.value) for node in nodes if isinstance(node, ast.Attribute)}
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    bases = {id(base) for node in classes for base in node.bases}
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in functions:
            yield node, FUNCTION, Rank.MACHINERY
        elif name := _dotted(node, names):
            if id(node) not in inner | bases and (ranked := _rank(name, id(node) in called)) is not None:
                yield node, name, ranked
        elif isinstance(node, ast.Attribute) and (member := _member(node.attr, id(node) in called)):
            yield node, *member
        elif isinstance(node, ast.Subscript):
            yield node, f"torch.Tensor.__{'get' if isinstance(node.ctx, ast.Load) else 'set'}item__", Rank.OPERATOR
        elif isinstance(node, ast.AugAssign) and type(node.op) in _AUGMENTED:
            yield node, f"torch.Tensor.__i{_AUGMENTED[type(node.op)]}__", Rank.OPERATOR


def _imported(tree: ast.AST, frameworks: Collection[str]) -> dict[str, str]:
    """The full name of each imported one, with `torch` for any framework."""
    names: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            tops = [(each, each.name.partition(".")[0]) for each in node.names]
            names |= {each.asname or top: each.name if each.asname else top for each, top in tops}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}
    return {name: re.sub(rf"^({'|'.join(frameworks)})\b", "torch", full) for name, full in names.items()}


def _dotted(node: ast.AST, names: dict[str, str]) -> str:
    if isinstance(node, ast.Attribute):
        return f"{start}.{node.attr}" if (start := _dotted(node.value, names)) else ""
    return names.get(node.id, "") if isinstance(node, ast.Name) else ""


def is_machinery(api: str) -> bool:
    return _MACHINERY.fullmatch(api) is not None


def _rank(name: str, called: bool) -> Rank | None:
    if is_machinery(name) or (name == "torch.Tensor" and called):
        return Rank.MACHINERY
    if _STRUCTURE.fullmatch(name):
        return Rank.STRUCTURE
    return Rank.OPERATOR if called and name.startswith("torch.") else None


def _member(name: str, called: bool) -> tuple[str, Rank] | None:
    for (owner, rank), pattern in _ATTRIBUTES.items():
        if re.fullmatch(pattern, name):
            return f"{owner}.{name}", rank
    return (f"torch.Tensor.{name}", Rank.OPERATOR) if (called or name in ("T", "mT")) and name[:2] != "__" else None
