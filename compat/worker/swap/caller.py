"""Questions about the code that is asking for a name or making a call."""

import ast
import dis
import itertools
import linecache
import sys
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType

LIBRARIES = ("torchvision", "timm", "flowvision")
_NAMING_OPCODES = {dis.opmap.get(name) for name in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM", "IMPORT_NAME")}


def package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", "")).partition(".")[0]


def in_library(frame: FrameType) -> bool:
    return package(frame) in LIBRARIES


def importing_library(frame: FrameType | None) -> bool:
    while frame is not None:
        if frame.f_code.co_name == "<module>":
            return in_library(frame)
        frame = frame.f_back
    return False


def only_asks(frame: FrameType) -> bool:
    """Whether it is `hasattr`, or `getattr` with a default, which must get the true answer."""
    if frame.f_code.co_code[frame.f_lasti] in _NAMING_OPCODES:
        return guarded(frame, ("AttributeError", "ImportError", "ModuleNotFoundError"))
    return True


def guarded(frame: FrameType, errors: tuple[str, ...]) -> bool:
    """Whether the code catches one of these errors here, and so has its own way round."""
    caught = {*errors, "Exception", "BaseException"}
    return any(frame.f_lineno in lines and names & caught for lines, names in _try_blocks(frame.f_code.co_filename))


@lru_cache(maxsize=256)
def _try_blocks(file: str) -> list[tuple[range, set[str]]]:
    source = "".join(linecache.getlines(file))
    blocks = []
    for node in ast.walk(_parsed(source)) if "except" in source else ():
        if isinstance(node, ast.Try):
            handlers = [each for each in node.handlers if not isinstance(each.body[-1], ast.Raise)]
            kinds = [each.type or ast.Name("BaseException") for each in handlers]
            names = {part.id for kind in kinds for part in ast.walk(kind) if isinstance(part, ast.Name)}
            blocks.append((range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1), names))
    return blocks


def _parsed(source: str) -> ast.Module:
    """With as much room on the stack as the file's import had, or a very long sum would not parse."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(2 * limit)
    try:
        return ast.parse(source)
    finally:
        sys.setrecursionlimit(limit)


def discards_result(frame: FrameType) -> bool:
    return any(start <= frame.f_lasti < end for start, end in _discarding_spans(frame.f_code))


@lru_cache(maxsize=1024)
def _discarding_spans(code: CodeType) -> list[tuple[int, int]]:
    pairs = itertools.pairwise(dis.get_instructions(code))
    return [(first.offset, second.offset) for first, second in pairs if second.opname == "POP_TOP"]


def place(frame: FrameType, line: int | None = None) -> str:
    """The file and line, without the folders that differ between machines."""
    depth = str(frame.f_globals.get("__name__", "")).count(".") + 1
    path = Path(frame.f_code.co_filename)
    return f"{'/'.join(path.parts[-depth - (path.name == '__init__.py') :])}:{line or frame.f_lineno}"
