"""Makes a program's source smaller for as long as it still fails in the same way."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from compat.investigate.reduce.source_text import source_text


@dataclass(frozen=True)
class _Cut:
    """Puts `new` in the place of `old`, in a field of `owner`. Only a list takes other than one node."""

    owner: ast.AST
    field: str
    old: ast.AST
    new: list[Any]

    def apply(self) -> None:
        value = getattr(self.owner, self.field)
        if not isinstance(value, list):
            setattr(self.owner, self.field, self.new[0])
            return
        kept = [node for each in value for node in (self.new if each is self.old else [each])]
        needs_one = self.field == "body" and not isinstance(self.owner, ast.Module)
        setattr(self.owner, self.field, kept or [ast.Pass()] * needs_one)


def shrink_source(tree: ast.Module, fails: Callable[[str], bool | None], suspected: Callable[[], set[int]]) -> None:
    """`fails` gives None once no more may be tried. What holds a node whose id is `suspected` is tried first."""
    tried: set[str] = {source_text(tree)}
    # A cut can free another that was rejected, such as the class that it no longer uses.
    while True:
        wanted = suspected()
        cuts = sorted(_cuts(tree), key=lambda cut: not any(id(each) in wanted for each in ast.walk(cut.old)))
        shrunk, present = False, {id(each) for each in ast.walk(tree)}
        for cut in cuts:
            value = getattr(cut.owner, cut.field)
            if id(cut.owner) not in present or not any(
                each is cut.old for each in (value if isinstance(value, list) else [value])
            ):
                continue
            cut.apply()
            source = source_text(tree)
            still = source not in tried and fails(source)
            tried.add(source)
            if still:
                shrunk, present = True, {id(each) for each in ast.walk(tree)}
                continue
            setattr(cut.owner, cut.field, value)
            if still is None:
                return
        if not shrunk:
            return


def blank_literals(tree: ast.Module, fails: Callable[[str], bool | None]) -> bool:
    """Empties each text and each default that the failure does not need, since any of them may be a secret.

    Returns False if `fails` gave up before all of them had been tried.
    """
    signatures = (node for node in ast.walk(tree) if isinstance(node, ast.arguments))
    defaults = {id(value) for node in signatures for value in (*node.defaults, *node.kw_defaults)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node.value)
    groups = [[node for node in constants if isinstance(node.value, str | bytes) or id(node) in defaults]]
    while groups and (group := groups.pop()):
        values = [node.value for node in group]
        for node in group:
            node.value = node.value[:0] if isinstance(node.value, str | bytes) else None
        if still := fails(source_text(tree)):
            continue
        for node, value in zip(group, values, strict=True):
            node.value = value
        if still is None:
            return False
        groups += [group[: len(group) // 2], group[len(group) // 2 :]] if group[1:] else []
    return True


def _cuts(owner: ast.AST) -> Iterator[_Cut]:
    """The largest first. A `while` loop stays whole, since a cut could keep it from ending."""
    children = []
    for field, value in () if isinstance(owner, ast.While) else ast.iter_fields(owner):
        # Statements from the last, so that what a statement needs is free once it has gone.
        for node in reversed(value) if isinstance(value, list) else [value]:
            if isinstance(node, ast.AST):
                children.append(node)
                yield from (_Cut(owner, field, node, new) for new in _replacements(node, field))
    for child in children:
        yield from _cuts(child)


def _replacements(node: ast.AST, field: str) -> Iterator[list[Any]]:
    removable = isinstance(node, ast.stmt) and not isinstance(node, (ast.Pass, ast.Return))
    if (
        removable
        or field in ("keywords", "decorator_list")
        or (field in ("args", "elts") and isinstance(node, ast.Call))
    ):
        yield []
    if isinstance(node, (ast.With, ast.If, ast.For, ast.Try)):
        yield node.body
    if isinstance(node, ast.Call):
        inner = [each for each in node.args if not isinstance(each, (ast.Constant, ast.Starred))]
        yield from ([each] for each in inner[:2])
        if isinstance(node.func, ast.Attribute):
            yield [node.func.value]
        if len(inner) > 1:
            yield [ast.Call(node.args[0], node.args[1:], [])]  # A function that only calls its first argument.
    elif isinstance(node, ast.BinOp):
        yield from ([each] for each in (node.left, node.right) if not isinstance(each, ast.Constant))
    elif isinstance(node, ast.IfExp):
        yield from ([node.body], [node.orelse])
    elif isinstance(node, (ast.Attribute, ast.Subscript)) and field != "func" and isinstance(node.ctx, ast.Load):
        yield [node.value]
