"""A user's model as one module: its own file, with the neighbours that it imports written into it."""

import ast
import copy
from collections.abc import Iterator
from pathlib import Path

from compat.frameworks import FRAMEWORKS
from compat.investigate.reduce.source_text import source_text
from compat.protocol.features import Mention, mentions
from compat.protocol.recipe import Recipe, Source

BUILDER = "new_model"
_FILE = "compat_file"


def gather(recipe: Recipe) -> ast.Module | None:
    """None for a library's model."""
    if recipe.source is Source.FILE:
        path: Path | None = Path(recipe.location)
        root = Path(recipe.location).parent
    else:
        root = Path(recipe.root)
        path = _module_file(root, recipe.location) if recipe.root else None
    if path is None:
        return None
    # The recipe's arguments are a part of the source, so that those which the fault does not need are cut too.
    arguments = ", ".join(f"{name}={value!r}" for name, value in recipe.arguments.items())
    builder = ast.parse(f"def {BUILDER}():\n    return {recipe.builder}({arguments})")
    return ast.Module([*_statements(path, root, {path}), *builder.body], [])


def uses(tree: ast.Module) -> list[Mention]:
    """In the order of the source."""
    found = sorted(mentions(tree, FRAMEWORKS), key=lambda each: _position(each[0]))
    return [Mention(api, rank, "{}:{}".format(*_position(node))) for node, api, rank in found]


def for_framework(tree: ast.Module, framework: str) -> str:
    """The source, with this framework imported under whichever name the model has for one."""

    class Imports(ast.NodeTransformer):
        def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
            return [ast.Import([each]) for alias in node.names for each in _aliases(alias, framework)]

        def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.ImportFrom:
            return ast.ImportFrom(_renamed(node.module or "", framework), node.names, node.level)

    lines = source_text(Imports().visit(copy.deepcopy(tree))).splitlines()
    return "\n".join(
        line for index, line in enumerate(lines) if not (line.startswith("import ") and line in lines[:index])
    )


def _position(node: ast.AST) -> tuple[str, int]:
    return getattr(node, _FILE, ""), getattr(node, "lineno", 0)


def _renamed(module: str, framework: str) -> str:
    top, dot, rest = module.partition(".")
    return framework + dot + rest if top in FRAMEWORKS else module


def _aliases(alias: ast.alias, framework: str) -> Iterator[ast.alias]:
    top = alias.name.partition(".")[0]
    if alias.asname or top not in FRAMEWORKS or "." in alias.name:
        yield ast.alias(_renamed(alias.name, framework), alias.asname)
    if not alias.asname and top in FRAMEWORKS:
        yield ast.alias(framework, top)


def _module_file(folder: Path, name: str) -> Path | None:
    stem = folder.joinpath(*filter(None, name.split(".")))
    return next((each for each in (stem / "__init__.py", stem.with_name(f"{stem.name}.py")) if each.is_file()), None)


def _statements(path: Path, root: Path, seen: set[Path]) -> list[ast.stmt]:
    tree, body, modules = ast.parse(path.read_bytes()), [], set()
    for node in ast.walk(tree):
        setattr(node, _FILE, path.name)

    def inline(file: Path | None) -> bool:
        if file is not None and file not in seen:
            seen.add(file)
            body.extend(_statements(file, root, seen))
        return file is not None

    for statement in tree.body:
        if isinstance(statement, ast.Import) and all(inline(_module_file(root, each.name)) for each in statement.names):
            modules |= {each.asname or each.name for each in statement.names}
        elif isinstance(statement, ast.ImportFrom) and statement.module != "__future__":
            folder, module = path.parents[statement.level - 1] if statement.level else root, statement.module or ""
            inner = {
                each.asname or each.name
                for each in statement.names
                if inline(_module_file(folder, f"{module}.{each.name}"))
            }
            modules |= inner
            if not inline(_module_file(folder, module)) and not inner:
                body.append(statement)
                continue
            renames = [each for each in statement.names if each.asname and each.asname not in inner]
            body += [line for each in renames for line in ast.parse(f"{each.asname} = {each.name}").body]
        elif not isinstance(statement, ast.ImportFrom) and not _runs_as_script(statement):
            body.append(_Unqualified(modules).visit(statement))
    return body


def _runs_as_script(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


class _Unqualified(ast.NodeTransformer):
    """`layers.Block` becomes `Block`, once `layers` is written in."""

    def __init__(self, modules: set[str]) -> None:
        self._modules = modules

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if self._modules and ast.unparse(node.value) in self._modules:
            return ast.Name(node.attr, node.ctx)
        return self.generic_visit(node)
