"""A profile as Markdown, as the CSV of OneFlow's own profiler, and on a terminal."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from compat.frameworks import FRAMEWORKS
from compat.render import cells
from compat.render.cells import Cell, Row
from compat.render.markdown import escape, page
from compat.render.profile_tables import (
    WRONG_NUMBERS,
    call_table,
    conditions,
    exception_tables,
    headline,
    operator_table,
)
from compat.render.terminal import MOST_ROWS, print_page
from compat.results.folder import PROFILE_FILES, write_own
from compat.results.profile import Profile, Seconds, TimedCall
from compat.results.schema import Header, Verdict
lazy from compat.render.plots import lost_time_plot
lazy from compat.render.spreadsheet import to_csv

_, _MARKDOWN, _CHART, _CSV = PROFILE_FILES
_END_TO_END = "End-to-end Time (us, 1 CPU)"
_COLUMNS = (
    "OP",
    "Args",
    "Library",
    "Kernel Time (us, GPU)",
    "Kernel Bandwidth (GB/s, GPU)",
    "Kernel Time (us, 1 CPU)",
    _END_TO_END,
    "Kernel Time (us, 32 CPUs)",
    "End-to-end Time (us, 32 CPUs)",
    "Description",
)


def write_profile_reports(profile: Profile, folder: Path) -> None:

    if profile.timed:
        write_own(folder, _CHART, lost_time_plot(profile))
    write_own(folder, _MARKDOWN, profile_markdown(profile))
    write_own(folder, _CSV, profile_csv(profile))


def print_profile(profile: Profile) -> None:
    exceptions = [
        replace(table, folded=table.folded or len(table.rows) > MOST_ROWS) for table in exception_tables(profile)
    ]
    tables = [operator_table(profile, brief=True), *exceptions]
    print_page(conditions(profile), tables, _MARKDOWN, headline(profile))


def profile_markdown(profile: Profile) -> str:
    top = [
        f"## {escape(headline(profile))}",
        "\n".join(f"- **{label}:** {escape(line)}" for label, line in conditions(profile).items()),
        *([f"![The calls that lose the most time]({_CHART})"] if profile.timed else []),
    ]
    return page(top, [operator_table(profile), call_table(profile), *exception_tables(profile)], "", limit=None)


def profile_csv(profile: Profile) -> str:

    return to_csv([row for call in profile.calls for row in _csv_rows(call, profile.profile)], _COLUMNS)


def _csv_rows(call: TimedCall, header: Header) -> Iterator[Row]:
    def row(role: str, direction: str, seconds: Seconds | None) -> Row:
        framework = getattr(header, role).framework
        on_cpu = seconds is not None and header.device == "cpu"
        facts = [
            WRONG_NUMBERS if call.verdict is Verdict.WRONG and role == "candidate" else "",
            direction,
            role,
            # The profiler has no column for a GPU's end-to-end time.
            f"end-to-end {1e6 * seconds.median:.1f} us on the GPU" if seconds and not on_cpu else "",
            f"spread {1e6 * seconds.spread:.1f} us" if seconds else call.verdict.value,
            f"{call.count} a step",
            call.note,
        ]
        return dict.fromkeys(_COLUMNS, Cell("")) | {
            "OP": cells.text(call.api),
            "Args": cells.text(call.call.removeprefix(call.api)),
            "Library": cells.text(FRAMEWORKS[framework].title if framework in FRAMEWORKS else framework),
            _END_TO_END: cells.figure(1e6 * seconds.median) if seconds and on_cpu else Cell(""),
            "Description": cells.text("; ".join(filter(None, facts))),
        }

    for direction, times in call.passes.items():
        yield row("candidate", direction, times.candidate)
        yield row("reference", direction, times.reference)
    if not call.passes:
        yield row("candidate", "not timed", None)
