"""Which frames are the user's own, and how often the loops around them go round."""

import ast
import linecache
import math
import sys
import sysconfig
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from compat.frameworks import FRAMEWORKS
from compat.shims.loading import caller

_NOT_USERS = (sysconfig.get_path("stdlib"), __file__.rpartition("/worker/")[0] + "/worker/", "<")
_IS_USERS: dict[CodeType, bool] = {}
# They go round as often as their first argument does.
_WRAPPERS = ("enumerate", "tqdm", "track", "iter", "reversed", "log_every")


def is_users(frame: FrameType) -> bool:
    if (code := frame.f_code) not in _IS_USERS:
        is_foreign = caller.package(frame) in ("compat", *FRAMEWORKS) or caller.is_published(frame)
        _IS_USERS[code] = not is_foreign and not code.co_filename.startswith(_NOT_USERS)
    return _IS_USERS[code]


def frames(frame: FrameType | None) -> Iterator[FrameType]:
    """Yields the user's frames, from this one outwards."""
    while frame is not None:
        if is_users(frame):
            yield frame
        frame = frame.f_back


def line(frame: FrameType | None = None) -> str:
    return next((caller.place(found) for found in frames(frame or sys._getframe(1))), "")


def loops() -> dict[tuple[str, int], int | None]:
    """Returns the user's loops that are in progress by their file and line, each with its length if that is known."""
    found = {}
    for frame in frames(sys._getframe(1)):
        for loop in _loops_in(frame.f_code):
            if loop.body[0].lineno <= frame.f_lineno <= (loop.body[-1].end_lineno or 0):
                try:
                    length = _length(loop.iter, frame) if isinstance(loop, ast.For) else None
                except Exception:
                    length = None
                found[frame.f_code.co_filename, loop.lineno] = length
    return found


def rounds(lengths: dict[tuple[str, int], int | None]) -> int:
    """Returns zero where a loop's length is not known."""
    return math.prod(length or 0 for length in lengths.values())


@lru_cache(maxsize=256)
def _loops_in(code: CodeType) -> list[ast.For | ast.While]:
    tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    functions = (ast.FunctionDef, ast.AsyncFunctionDef)
    own = [
        node
        for node in ast.walk(tree)
        if isinstance(node, functions)
        and min(one.lineno for one in (node, *node.decorator_list)) == code.co_firstlineno
    ]
    found, waiting = [], [*tree.body] if code.co_name == "<module>" else [line for node in own for line in node.body]
    while waiting:
        if isinstance(node := waiting.pop(), (ast.For, ast.While)):
            found.append(node)
        waiting += [] if isinstance(node, functions) else ast.iter_child_nodes(node)  # type: ignore[arg-type]
    return found


def _length(node: ast.expr, frame: FrameType) -> int:
    if not isinstance(node, ast.Call):
        return len(_value(node, frame))
    name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
    if name in ("range", "trange"):
        return len(range(*(_value(argument, frame) for argument in node.args)))
    if name == "zip":
        return min(_length(argument, frame) for argument in node.args)
    return _length(node.args[0], frame) if name in _WRAPPERS else len(_value(node, frame))


def _value(node: ast.expr, frame: FrameType) -> Any:
    """It evaluates no call that could change anything."""
    calls = [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]
    if any(getattr(function, "id", None) not in ("len", "int", "min", "max") for function in calls):
        raise ValueError("it would call the script's code")
    return eval(compile(ast.Expression(node), "<loop>", "eval"), frame.f_globals, dict(frame.f_locals))
