"""Questions about the code that is asking for a name or making a call."""

import ast
import bisect
import dis
import itertools
import linecache
import re
import sys
import traceback
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType

from ..framework import torch

_SHIMS = __name__.removesuffix("loading.caller")
LIBRARIES = ("torchvision", "timm", "flowvision")
_INSTALLED = re.compile("/(site|dist)-packages/")
_NAMING = ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM", "IMPORT_NAME")


def package(frame: FrameType) -> str:
    """The shims count as part of the framework that they mend."""
    name = str(frame.f_globals.get("__name__", ""))
    return str(getattr(torch, "__name__", "")) if name.startswith(_SHIMS) else name.partition(".")[0]


def in_library(frame: FrameType) -> bool:
    """One of the catalog's."""
    return package(frame) in LIBRARIES


def is_published(frame: FrameType) -> bool:
    """Whether the code is that of a library or of an installed package, and not the user's own."""
    if package(frame) in ("compat", "__main__"):
        return False
    return in_library(frame) or _INSTALLED.search(frame.f_code.co_filename) is not None


def importer(frame: FrameType | None) -> FrameType | None:
    """The top level of the published module whose import has led here, if one has."""
    while frame is not None:
        if frame.f_code.co_name == "<module>" and not frame.f_code.co_filename.startswith("<"):
            return frame if is_published(frame) else None
        frame = frame.f_back
    return None


def importing_library(frame: FrameType) -> bool:
    return importer(frame) is not None


def at_import_statement(frame: FrameType) -> bool:
    return _instructions(frame)[0].startswith("IMPORT")


def import_is_excused(frame: FrameType) -> bool:
    """Whether a library of the catalog has asked for this import, or published code would go on without it."""
    errors = ("ImportError", "ModuleNotFoundError") if at_import_statement(frame) else ("AttributeError",)
    return any(
        in_library(each) or (is_published(each) and guarded(each, errors)) for each, _ in traceback.walk_stack(frame)
    )


def outside(frame: FrameType) -> FrameType:
    """The nearest frame that is not compat's."""
    while package(frame) == "compat" and frame.f_back is not None:
        frame = frame.f_back
    return frame


def only_asks(frame: FrameType) -> bool:
    """Whether it is `hasattr`, or `getattr` with a default, which must get the true answer."""
    if _instructions(frame)[0] in _NAMING:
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
    return _instructions(frame)[1] == "POP_TOP"


def _instructions(frame: FrameType) -> list[str]:
    """The one in progress and the next. From Python 3.11 on, a frame may point at the caches behind an instruction."""
    offsets, names = _listing(frame.f_code)
    index = bisect.bisect_right(offsets, frame.f_lasti) - 1
    return names[index : index + 2]


@lru_cache(maxsize=1024)
def _listing(code: CodeType) -> tuple[list[int], list[str]]:
    """Where each instruction starts, with the prefix that a large argument needs, and its name."""
    starts, names = [0], []
    for each, following in itertools.pairwise(dis.get_instructions(code)):
        if each.opname != "EXTENDED_ARG":
            names.append(each.opname)
            starts.append(following.offset)
    return starts, [*names, "", ""]


def place(frame: FrameType, line: int | None = None) -> str:
    """The file and line, without the folders that differ between machines."""
    depth = str(frame.f_globals.get("__name__", "")).count(".") + 1
    path = Path(frame.f_code.co_filename)
    return f"{'/'.join(path.parts[-depth - (path.name == '__init__.py') :])}:{line or frame.f_lineno}"
