"""The tables on a terminal of any width. What does not fit beside a row goes under it, so nothing is cut."""

import io
import sys
import textwrap
from collections.abc import Iterable, Mapping

from rich.console import Console
from rich.text import Text

from compat.render.cells import NOT_MEASURED, NOT_MEASURED_SHORT, Cell, Row, Table
from compat.render.recheck import recheck_tables
from compat.render.summary import conditions, headline
from compat.render.tables import all_tables, is_pass
from compat.render.text import count, plain
from compat.results.merge import passed
from compat.results.schema import Run, Verdict

MOST_ROWS = 40

_COLOURS = {
    Verdict.PASS: "green",
    Verdict.WRONG: "bold red",
    Verdict.BLOCKED: "magenta",
    Verdict.INCONCLUSIVE: "yellow",
    Verdict.INVALID: "cyan",
}
_PROSE = ("Cause", "Way out", "What happens", "Repro")
_USING = "Models using / stopped"
_LEAST_NEEDED = (
    "Fails",
    "Tier",
    "Source",
    "Input",
    "Exists",
    "Step time ×",
    "Bridged",
    _USING,
    "Worst Δ",
    "Gradient Δ",
    "Loss Δ",
)
_SHORTER = {_USING: "Models"}
_NAME_WIDTH = 24
_GAP = "  "


def print_tables(run: Run) -> None:
    if run.recheck:
        print_page({}, recheck_tables(run), "report.md", headline(run), "green" if run.recheck.succeeded else "red")
    else:
        print_page(conditions(run), all_tables(run), "report.md", headline(run), "green" if passed(run) else "red")


def print_page(facts: Mapping[str, str], tables: Iterable[Table], report: str, answer: str, colour: str = "") -> None:
    """`report` is the file that lists the folded tables."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an ASCII pipe has no Δ
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    for label, line in facts.items():
        console.print(_wrap(f"{label}: {line}", console.width, hanging=_GAP))
    for table in tables:
        if table.rows and table.folded:
            console.print(f"\n{table.title}: {len(table.rows):,}, listed in {report}")
        elif table.rows:
            _print_table(console, table)
    console.print("\n" + _wrap(answer, console.width), style=f"bold {colour}")


def _print_table(console: Console, table: Table) -> None:
    rows = table.rows if len(table.rows) <= MOST_ROWS else [row for row in table.rows if not is_pass(row)]
    notes = [f"{len(table.rows) - len(rows):,} pass and are not listed."] if len(rows) < len(table.rows) else []
    if rows[MOST_ROWS:]:
        notes.append(f"{count(len(rows) - MOST_ROWS, 'more row')} in index.html.")
    rows = rows[:MOST_ROWS]
    console.print(f"\n{table.title}", style="bold")
    if rows:
        widths = _widths(rows, console.width)
        outside = [title for title in table.columns if title not in widths and title not in _PROSE]
        alike = [title for title in outside if rows[1:] and len({row[title].text for row in rows}) == 1]
        titles = [_SHORTER.get(title, title).ljust(width) for title, width in widths.items()]
        console.print(_GAP.join(titles).rstrip(), style="bold")
        console.rule(style="dim")
        for row in rows:
            _print_row(console, {title: cell for title, cell in row.items() if title not in alike}, widths)
        if shared := _facts({title: rows[0][title] for title in alike}):
            notes.append(f"In each row: {shared}.")
        notes.append(table.note)
        if _USING in widths:
            notes.append(f"{_SHORTER[_USING]}: {_USING.lower()}.")
    if any(cell.style == "unmeasured" for row in rows for cell in row.values()):
        notes.append(f"{NOT_MEASURED_SHORT}: {NOT_MEASURED}.")
    if any(notes):
        console.print(_wrap(" ".join(filter(None, notes)), console.width), style="dim")


def _print_row(console: Console, row: Row, widths: dict[str, int]) -> None:
    line, start = Text(), 0
    for title, width in widths.items():
        if line and line.cell_len >= start:  # a long name keeps its line, and the other cells stay in their columns
            console.print(line)
            line = Text()
        line.append(" " * (start - line.cell_len))
        line.append(_styled(row[title]))
        start += width + len(_GAP)
    line.rstrip()
    console.print(line)
    below = {title: cell for title, cell in row.items() if title not in widths and cell.text}
    if facts := _facts({title: cell for title, cell in below.items() if title not in _PROSE}):
        console.print(_wrap(facts, console.width, indent=2 * _GAP), style="dim")
    for cell in (below[title] for title in _PROSE if title in below):
        console.print(_wrap(plain(cell.text, 300), console.width, indent=2 * _GAP))


def _facts(row: Row) -> str:
    """The cells that found no column. That an operator exists is not worth a line."""
    facts = [f"{title} {_styled(cell).plain}" for title, cell in row.items() if cell.text]
    return "; ".join(fact for fact in facts if fact != "Exists pass")


def _widths(rows: list[Row], room: int) -> dict[str, int]:
    """The columns that fit side by side."""
    widths = {
        title: max(len(_SHORTER.get(title, title)), *(_styled(row[title]).cell_len for row in rows))
        for title in rows[0]
    }
    name = next(title for title, cell in rows[0].items() if cell.style == "name")
    longest, widths[name] = widths[name], min(widths[name], _NAME_WIDTH)

    def spare() -> int:
        return room - sum(widths.values()) - len(_GAP) * (len(widths) - 1)

    for title in (*reversed(_PROSE), *_LEAST_NEEDED, *reversed(rows[0])):
        if spare() < (longest - widths[name] if title in _PROSE else 0) and title not in (
            "#",
            name,
            "As used",
            "Verdict",
        ):
            widths.pop(title, None)
    widths[name] = min(longest, widths[name] + max(spare(), 0))
    return widths


def _styled(cell: Cell) -> Text:
    if cell.style == "unmeasured":
        return Text(NOT_MEASURED_SHORT, "dim")
    return Text(cell.text, _COLOURS[cell.verdict] if cell.verdict else "bold red" if cell.style == "alarm" else "")


def _wrap(text: str, width: int, indent: str = "", hanging: str = "") -> str:
    return textwrap.fill(
        text,
        width,
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
