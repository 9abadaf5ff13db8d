"""A table before it has a format. Text enters only through these functions, which make it plain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from compat.render.text import difference, number, plain
from compat.results.folder import is_own_name
from compat.results.schema import Verdict

NOT_MEASURED = "not measured"
NOT_MEASURED_SHORT = "n/m"


@dataclass(frozen=True)
class Cell:
    text: str
    style: Literal["text", "name", "alarm", "number", "unmeasured", "file"] = "text"
    verdict: Verdict | None = None
    value: float | None = None
    """A number's exact value."""
    findings: tuple[str, ...] = ()
    """Where a format has links, they lead to these findings, or to this model."""
    model: str | None = None
    calls: tuple[str, ...] = ()
    """The parts of the text that stand between backticks, and are code."""

    @property
    def parts(self) -> list[str]:
        """Text and code in turn."""
        return re.split(f"`({'|'.join(map(re.escape, self.calls))})`", self.text) if self.calls else [self.text]


type Row = dict[str, Cell]
"""Cells by their column's title."""


@dataclass(frozen=True)
class Table:
    title: str
    rows: list[Row]
    note: str = ""
    folded: bool = False
    """Of lesser interest: closed at first, and the first to be shortened."""
    priority: bool = False
    """The last to be shortened."""

    @property
    def columns(self) -> list[str]:
        return list(self.rows[0]) if self.rows else []


UNMEASURED = Cell(NOT_MEASURED, "unmeasured")


def text(content: str, findings: tuple[str, ...] = ()) -> Cell:
    return Cell(plain(content), findings=findings)


def titles(lines: Sequence[str], findings: tuple[str, ...] = ()) -> Cell:
    """A finding's title begins with its call between backticks."""
    calls = tuple(match[1] for line in lines if (match := re.match(r"`([^`]+)`", plain(line))))
    return Cell(plain("; ".join(filter(None, lines))), findings=findings, calls=calls)


def name(content: str, findings: tuple[str, ...] = (), model: str | None = None) -> Cell:
    return Cell(plain(content), "name", findings=findings, model=model)


def verdict(value: Verdict | None, remark: str = "", findings: tuple[str, ...] = ()) -> Cell:
    if value is None:
        return UNMEASURED
    return Cell(value.value + (f" ({plain(remark)})" if remark else ""), verdict=value, findings=findings)


def figure(value: float | None, prefix: str = "") -> Cell:
    return UNMEASURED if value is None else Cell(prefix + number(value), "number", value=value)


def delta(value: float | None) -> Cell:
    return UNMEASURED if value is None else Cell(difference(value), "number", value=value)


def file(path: str | None, findings: tuple[str, ...] = ()) -> Cell:
    return Cell(path, "file", findings=findings) if path and is_own_name(path) else Cell("")
