"""GitHub's Markdown: text that stays text, and pages that fit a comment."""

import html
import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from tabulate import tabulate

from compat.render.cells import NOT_MEASURED, NOT_MEASURED_SHORT, Cell, Table
from compat.render.text import count
from compat.results.outcomes import FAULTS

COMMENT_LIMIT = 64_000
"""In UTF-8 bytes. A comment holds 65,536 characters, and whoever posts it may add a line."""

_CELL_LIMIT = 200
_FOLDED_SHARE = 4
_PRIORITY = 20

_MARKUP = re.compile(r"[\\`*\[\]~$]|(?<![^\W_])_|_(?![^\W_])")
# GitHub finds mentions, references and addresses after unescaping, so only a zero-width space stops them.
_AUTOLINK = re.compile(r"@(?=\w)|#(?=\d)|:(?=//)|\bwww(?=\.)|\bGH-(?=\d)", re.IGNORECASE)


def escape(text: str) -> str:
    """For one line of plain text."""
    text = _MARKUP.sub(r"\\\g<0>", html.escape(text, quote=False))
    return _AUTOLINK.sub(r"\g<0>&#8203;", text).replace("|", "&#124;")


def code(text: str) -> str:
    return f"<code>{escape(text)}</code>" if re.search(r"[`|<@\\\[]|^$", text) else f"`{text}`"


def prose(cell: Cell) -> str:
    return "".join(code(part) if index % 2 else escape(part) for index, part in enumerate(cell.parts))


def page(
    top: Sequence[str],
    tables: Sequence[Table],
    rest: str,
    limit: int | None,
    links: bool = False,
    bottom: Sequence[str] = (),
) -> str:
    """Tables between the paragraphs of `top` and `bottom`. They lose their last rows until all fits `limit`.

    `rest` says where those rows are. `links` is for a page that lies beside the files that it names.
    """
    tables = [table for table in tables if table.rows]
    lines = [_table_lines(table, links) for table in tables]
    if any(cell.style == "unmeasured" for table in tables for row in table.rows for cell in row.values()):
        bottom = [*bottom, f"{NOT_MEASURED_SHORT}: {NOT_MEASURED}."]

    def with_rows(most: int) -> str:
        sections = [_section(table, own, most, rest) for table, own in zip(tables, lines, strict=True)]
        return "\n\n".join([*top, *sections, *bottom]) + "\n"

    everything = _FOLDED_SHARE * max((len(table.rows) for table in tables), default=0)
    whole = with_rows(everything)
    if limit is None or len(whole.encode()) <= limit:
        return whole
    too_many = bisect_left(range(everything), True, key=lambda most: len(with_rows(most).encode()) > limit)
    return with_rows(max(too_many - 1, 0))


def _section(table: Table, lines: list[str], most: int, rest: str) -> str:
    shown = min(len(table.rows), most // _FOLDED_SHARE if table.folded else most * _PRIORITY**table.priority)
    parts = ["\n".join(lines[: 2 + shown])] if shown else []
    if shown < len(table.rows):
        parts.append(f"**Left out to fit a comment: {count(len(table.rows) - shown, 'more row')}.** {rest}")
    if table.note:
        parts.append(escape(table.note))
    if table.folded:
        summary = f"<details><summary>{html.escape(table.title)} ({len(table.rows):,})</summary>"
        return "\n\n".join([summary, *parts, "</details>"])
    return "\n\n".join([f"### {escape(table.title)}", *parts])


def _table_lines(table: Table, links: bool) -> list[str]:
    rows = [[_cell(cell, links) for cell in row.values()] for row in table.rows]
    # Padding for alignment would spend most of a comment on spaces.
    lines = tabulate(rows, [escape(c) for c in table.columns], "github", stralign=None, disable_numparse=True)
    titles, _, *body = lines.split("\n")
    return [titles, "|---" * len(table.columns) + "|", *body]


def _cell(cell: Cell, links: bool) -> str:
    if cell.style == "unmeasured":
        return NOT_MEASURED_SHORT
    if cell.style == "file":
        return f"[{cell.text.partition('/')[0].removesuffix('s')}]({cell.text})" if links else code(cell.text)
    if cell.style == "name":
        return code(cell.text)
    text = prose(cell if len(cell.text) <= _CELL_LIMIT else replace(cell, text=cell.text[: _CELL_LIMIT - 1] + "…"))
    return f"**{text}**" if cell.style == "alarm" or cell.verdict in FAULTS else text
