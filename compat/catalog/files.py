"""The user's own models: `file.py`, `file.py:callable` and `package.module:callable`.

Their code is read here and never run: it imports a framework, which only a worker has.
"""

import ast
import glob
import os
import symtable
import sys
import warnings
from difflib import get_close_matches
from pathlib import Path

from compat.catalog.entry import Entry
from compat.catalog.libraries import LIBRARIES, is_glob
from compat.errors import InputError
from compat.frameworks import FRAMEWORKS
from compat.protocol.digests import file_digest
from compat.protocol.recipe import Recipe, Source
from compat.protocol.text import on_disk, readable

DEFAULT_BUILDER = "build"

MAX_FILE_BYTES = 4 << 20


def split_callable(name: str) -> tuple[str, str | None]:
    location, colon, builder = name.rpartition(":")
    return (location, builder) if colon and not name.endswith(".py") and "/" not in builder else (name, None)


def is_path(name: str) -> bool:
    location, _ = split_callable(name)
    return location.endswith(".py") or "/" in location


def file_entries(name: str, folder: Path) -> list[Entry]:
    location, builder = split_callable(name)
    location = os.path.expanduser(on_disk(location))  # noqa: PTH111 - Path.expanduser raises for an unknown user
    if not is_glob(location) or os.path.exists(folder / location):  # noqa: PTH110 (never raises)
        return [_file_entry(folder / location, builder, folder)]
    found = sorted(glob.glob(location, root_dir=folder, recursive=True))  # noqa: PTH207 - may be absolute
    paths = [folder / each for each in found if each.endswith(".py") and Path(each).name != "__init__.py"]
    if not paths:
        raise InputError(f"no Python file matches {location!r}")
    return [_file_entry(path, builder, folder) for path in paths]


def module_entry(name: str, folder: Path) -> Entry:
    module, _, builder = name.partition(":")
    if not all(part.isidentifier() for part in module.split(".")):
        raise InputError(f"{name!r} is not a model: give NAME, LIBRARY:NAME, FILE.py or package.module:callable")
    _check_spelling(builder, module)
    root, code = _root_of(module, folder), ""
    if root:
        stem = root.joinpath(*module.split("."))
        sources = [path for path in (stem / "__init__.py", stem.with_suffix(".py")) if path.is_file()]
        if sources:
            _check_defines(sources[0], builder, module)
            code = file_digest(str(sources[0]))
        elif not any(stem.parent.glob(f"{stem.name}.*")):
            raise InputError(f"{name}: there is no module {module} in {root}")
    elif "." not in module and (near := get_close_matches(module.lower(), [s.value for s in LIBRARIES], 1, 0.75)):
        raise InputError(f"{name}: no such library or module; did you mean {near[0]}:{builder}?")
    return Entry(name, Recipe(Source.MODULE, builder, location=module, root=str(root or "")), "module", code=code)


def shown_path(path: Path, folder: Path) -> str:
    return readable(Path(os.path.relpath(path, folder)).as_posix())


def checked_file(path: Path, folder: Path) -> Path:
    """Returns the absolute path, if it is that of a Python file."""
    # Links stay as they are, so that the name is the one the user typed.
    path = Path(os.path.abspath(path))  # noqa: PTH100
    shown = shown_path(path, folder)
    if path.is_dir():
        raise InputError(f"{shown} is a folder; name a file in it, or all of them as '{shown}/*.py'")
    if not path.is_file():
        near = get_close_matches(path.name, [each.name for each in path.parent.glob("*.py")], n=1)
        raise InputError(f"{shown}: no such file" + (f"; did you mean {near[0]}?" if near else ""))
    if path.suffix != ".py":
        raise InputError(f"{shown} is not a Python file: a model's or a script's file ends in .py")
    return path


def _file_entry(path: Path, builder: str | None, folder: Path) -> Entry:
    path = checked_file(path, folder)
    shown = shown_path(path, folder)
    if builder is not None:
        _check_spelling(builder, shown)
    _check_defines(path, builder or DEFAULT_BUILDER, shown)
    recipe = Recipe(Source.FILE, builder or DEFAULT_BUILDER, location=str(path))
    return Entry(f"{shown}:{builder}" if builder else shown, recipe, "file", code=file_digest(str(path)))


def _root_of(module: str, folder: Path) -> Path | None:
    """The folder that holds the module's top-level package, unless that is for the worker's interpreter to supply."""
    top = module.partition(".")[0]
    if top in (*FRAMEWORKS, *(source.value for source in LIBRARIES)):
        return None
    search = [".", *os.environ.get("PYTHONPATH", "").split(os.pathsep), *sys.path]
    roots = [(folder / each).resolve() for each in search]
    # As in an import, a real package anywhere comes before a bare folder of its name.
    regular = [root for root in roots if (root / top / "__init__.py").is_file() or (root / f"{top}.py").is_file()]
    bare = [root for root in roots if "." in module and (root / top).is_dir()]
    return next(iter(regular + bare), None)


def _check_spelling(builder: str, shown: str) -> None:
    if not builder.isidentifier():
        raise InputError(f"{shown}: {builder!r} after the colon is not the name of a function or class")


def _check_defines(path: Path, builder: str, shown: str) -> None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if path.stat().st_size > MAX_FILE_BYTES:
                raise InputError(f"{shown} is too large: a model file has at most {MAX_FILE_BYTES >> 20} MB")
            source = path.read_bytes()
            scope = symtable.symtable(source, shown, "exec")  # type: ignore[arg-type]
            tree = ast.parse(source, shown)
    except RecursionError, MemoryError:
        return  # Too deeply nested for this Python. If it is for the worker's too, the model's row says so.
    except SyntaxError as error:
        line = f", line {error.lineno}" if error.lineno else ""
        raise InputError(f"{shown}{line}: syntax error: {error.msg}") from None
    except ValueError as error:
        raise InputError(f"{shown}: not Python source in UTF-8: {error}") from None
    except OSError as error:
        raise InputError(f"{shown}: {error.strerror}") from None
    bound = {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_local()}
    if builder in bound or "__getattr__" in bound or _binds_unseen_names(tree):
        return
    defined = [node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    other = f", or name another as {shown}:NAME (it has {', '.join(defined[:8])})" if defined else ""
    raise InputError(f"{shown} has no `{builder}`: define {builder}() to return the model{other}")


def _binds_unseen_names(tree: ast.Module) -> bool:
    return any(
        isinstance(node, ast.Global)
        or (isinstance(node, ast.alias) and node.name == "*")
        or (isinstance(node, ast.Name) and node.id in ("globals", "exec"))
        or (isinstance(node, ast.Attribute) and node.attr == "modules" and getattr(node.value, "id", "") == "sys")
        for node in ast.walk(tree)
    )
