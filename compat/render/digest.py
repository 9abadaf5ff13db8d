"""The digest's Markdown: what changed in the latest run stands out, and what is old stays folded."""

from compat.render import cells
from compat.render.cells import Row, Table
from compat.render.markdown import COMMENT_LIMIT, escape, page
from compat.render.text import count, plain, some
from compat.results.gate import Decision
from compat.results.history import Cause, History, Trend
from compat.results.schema import Header
from compat.results.settings import describe

_TITLES = {
    Trend.NEW: "New",
    Trend.SPREAD: "Known, and spreading",
    Trend.FIXED: "Fixed",
    Trend.FLAKY: "Flaky",
    Trend.NOT_MEASURED: "Not measured in the latest run",
    Trend.STILL_FAILING: "Still failing",
    Trend.FIXED_EARLIER: "Fixed earlier",
}
_OLD = (Trend.STILL_FAILING, Trend.FIXED_EARLIER)
_MARKS = {True: "x", False: ".", None: "?"}
_RUNS_SHOWN = 30


def digest_markdown(
    history: History, plot: str | None = None, everything: bool = False, limit: int = COMMENT_LIMIT
) -> str:
    """One line where the whole series has the same results, unless `everything` is asked for."""
    latest = history.points[-1]
    own = [cause for cause in history.causes if not cause.of_reference]
    by_state = {state: [cause for cause in own if cause.state is state] for state in _TITLES}
    passes = f"{latest.passes:,} of {count(latest.total, history.noun)} pass in {_when(latest.header)}"
    if latest.unfinished:
        passes += f", which is unfinished: {latest.unfinished}"
    worse = _worse_rows(history.gate, by_state[Trend.STILL_FAILING]) if history.gate else []
    quiet = history.unchanged_since < len(history.points) - 1
    if quiet:
        failing = count(sum(bool(cause.present[-1]) for cause in own), "cause")
        since = _when(history.points[history.unchanged_since].header)
        top = [escape(plain(f"Nothing changed since {since}: {failing} still failing; {passes}."))]
        if history.unchanged_since == 0 and not everything:
            return top[0] + "\n"
    else:
        amounts = ", ".join(f"{len(causes):,} {state.value}" for state, causes in by_state.items() if causes)
        top = [f"## Causes: {amounts or 'none'}", escape(plain(f"{passes}."))]
        if worse:
            top.append(f"**{count(len(worse), 'result')} worse than in the run before.**")
    for label, subjects in {"Now passing": history.recovered, "No longer run": history.lost}.items():
        if subjects:
            top.append(f"**{label}:** {escape(plain(some([str(subject) for subject in subjects], 10)))}")
    if plot:
        top.append(f"![Passes over time]({plot})")
    tables = [
        Table(
            _TITLES[state],
            [_row(cause) for cause in causes],
            "Runs, oldest first: x failed, . did not, ? could not tell." if state is Trend.FLAKY else "",
            folded=not everything and len(history.points) > 1 and (quiet or state in _OLD),
        )
        for state, causes in by_state.items()
    ]
    tables.insert(1, Table("Worse than in the run before", worse))
    reference = [_row(cause, apart=True) for cause in history.causes if cause.of_reference]
    tables.append(Table("Failures of the reference", reference, "These are not the candidate's fault.", not everything))
    return page(top, tables, "Each run's own report has every finding.", limit)


def _worse_rows(gate: Decision, old_causes: list[Cause]) -> list[Row]:
    """All that the gate holds against the latest run, but for new findings that show as a cause or in a row."""
    folded = {cause.latest.finding.id for cause in old_causes if cause.latest.finding and not cause.latest.subjects}
    changes = [(finding.id, "not seen in the run before") for finding in gate.new_findings if finding.id in folded]
    changes += [(finding.id, reason) for finding, reason in gate.worse_findings]
    changes += [(str(change.subject), change.reason) for change in gate.regressions]
    changes += [(timing.now.name, reason) for timing, reason in gate.too_slow]
    return [{"What": cells.name(what), "Change": cells.text(reason)} for what, reason in changes]


def _when(header: Header) -> str:
    return f"the run of {header.started[:10] or 'an unknown day'} ({describe(header.candidate)})"


def _row(cause: Cause, apart: bool = False) -> Row:
    finding, outcome = cause.latest.finding, cause.latest.outcome
    spreading = cause.state is Trend.SPREAD and not apart
    subjects = some([str(subject) for subject in sorted(cause.spread_to if spreading else cause.latest.subjects)])
    row = {
        "Cause": cells.name(finding.id) if finding else cells.verdict(outcome.verdict if outcome else None),
        "What happens": cells.text(finding.message if finding else outcome.cause if outcome else ""),
        "Now also fails" if spreading else "Fails": cells.text(subjects),
        "Since": cells.text(f"{cause.since.started[:10]} {describe(cause.since.candidate)}"),
    }
    if apart:
        row["Trend"] = cells.text(cause.state.value)
    elif cause.state is Trend.FLAKY:
        row["Runs"] = cells.name("".join(_MARKS[value] for value in cause.present[-_RUNS_SHOWN:]))
    return row
