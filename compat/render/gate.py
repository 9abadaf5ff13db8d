"""The gate's Markdown: go or no-go, the regressions, the fixes, and a count of what is known."""

from collections.abc import Sequence

from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.markdown import COMMENT_LIMIT, escape, page
from compat.render.tables import fault
from compat.render.text import count, plain, some
from compat.results.baseline import Baseline
from compat.results.gate import FEWER_FINDINGS, PASSES, Change, Decision
from compat.results.outcomes import ANSWERS, Answer, noun
from compat.results.schema import Finding, Run
from compat.results.settings import describe
from compat.results.timing import Timing

SLOWEST = 10

_TIME_NOTE = (
    "Seconds are not judged against each other. Slowdown compares the candidate's step time relative to the "
    "reference's, where the baseline is a run and both runs timed both sides."
)


def gate_markdown(decision: Decision, run: Run, old: Baseline | None, written: str = "") -> str:
    """`written` names the baseline file that now holds this run."""
    sides = _side(describe(run.run.candidate), run.run.flags)
    if old:
        sides += f" against a baseline of {_side(old.candidate, old.flags)}"
    top = [f"## {_answer(decision, old is not None, written)}", escape(plain(f"{sides}, on {run.run.device}."))]
    if decision.unfinished:
        top.append(f"**The run is unfinished:** {escape(plain(decision.unfinished))}.")
    fixed = [{"Finding": cells.name(id)} for id in decision.fixed_findings]
    waivers = [
        {
            "Finding": cells.name(waiver.finding),
            "Waiver": cells.text(state),
            "Expires": cells.text(str(waiver.expires or "never")),
            "Reason": cells.text(waiver.reason),
        }
        for waiver, state in decision.waivers
    ]
    slow = [_time_row(timing) | {"Why": cells.text(reason)} for timing, reason in decision.too_slow]
    tables = [
        Table("Regressions: new findings", [_finding_row(finding) for finding in decision.new_findings]),
        Table("Regressions: verdicts", [_change_row(change, run) for change in decision.regressions]),
        Table("Findings without a waiver", [_finding_row(finding) for finding in decision.unwaived_findings]),
        Table("Failures that no finding explains", [_unclean_row(change, run) for change in decision.unclean]),
        Table("Too slow", slow),
        Table("Fixes", [_change_row(change, run) for change in decision.fixes]),
        Table("Fixed findings", fixed, folded=True),
        Table("Waivers", waivers, folded=all(state != "expired" for _, state in decision.waivers)),
        Table("Slowest models", [_time_row(timing) for timing in decision.timings[:SLOWEST]], _TIME_NOTE, folded=True),
    ]
    bottom = _closing(decision, written) if old else []
    return page(top, tables, "The run's own report has every finding.", COMMENT_LIMIT, bottom=bottom)


def _answer(decision: Decision, compared: bool, written: str) -> str:
    if written:
        return f"Baseline written: {escape(plain(written))}"
    if decision.go:
        fixes = f", {len(decision.fixes):,} fixed or improved" if decision.fixes else ""
        return f"Go: no regression{fixes}" if compared else "Go: no finding without a waiver"
    amounts = {
        "new finding": len(decision.new_findings),
        "regression": len(decision.regressions),
        "unwaived finding": len(decision.unwaived_findings),
        "unexplained failure": len(decision.unclean),
        "slow model": len(decision.too_slow),
    }
    reasons = ["an unfinished run"] * bool(decision.unfinished) + [count(n, what) for what, n in amounts.items() if n]
    return f"No-go: {', '.join(reasons)}"


def _closing(decision: Decision, written: str) -> Sequence[str]:
    lines = [f"**Known:** {count(decision.known_failures, 'failure')} and {count(decision.known_findings, 'finding')}."]
    if decision.added:
        lines.append(f"**Not in the baseline:** {escape(plain(some([str(subject) for subject in decision.added])))}.")
    if not written and (decision.fixes or decision.fixed_findings or decision.added):
        lines.append("To keep these gains, write the baseline again with `compat gate RUN --baseline FILE --update`.")
    return lines


def _side(candidate: str, flags: dict[str, str]) -> str:
    return f"{candidate} with {' '.join(f'{k}={v}' for k, v in sorted(flags.items()))}" if flags else candidate


def _finding_row(finding: Finding) -> Row:
    return {
        "Finding": cells.name(finding.id),
        "Fault": fault(finding),
        "What happens": cells.text(finding.message),
        "Repro": cells.file(finding.repro),
    }


def _change_row(change: Change, run: Run) -> Row:
    before, now = (set(outcome.findings if outcome else ()) for outcome in (change.before, change.now))
    # Ids are set as code, so that they can be copied into a waiver.
    ids = sorted(before - now if change.reason in (PASSES, FEWER_FINDINGS) else now - before or now)
    by_findings = ids and change.now and change.now.verdict in ANSWERS
    cause = cells.name(" ".join(ids)) if by_findings else cells.text(change.now.cause if change.now else "")
    return {
        noun(run).capitalize(): cells.name(str(change.subject)),
        "Before": _verdict(change.before),
        "Now": _verdict(change.now),
        "Change": cells.text(change.reason),
        "Cause": cause,
    }


def _unclean_row(change: Change, run: Run) -> Row:
    subject = {noun(run).capitalize(): cells.name(str(change.subject))}
    return subject | {"Verdict": _verdict(change.now), "Cause": cells.text(change.reason)}


def _verdict(outcome: Answer | None) -> Cell:
    return cells.verdict(outcome.verdict) if outcome else Cell("absent")


def _time_row(timing: Timing) -> Row:
    before = timing.before.seconds if timing.before else None
    return {
        "Model": cells.name(timing.now.name),
        "Before (s)": cells.figure(before),
        "Now (s)": cells.figure(timing.now.seconds),
        "Ratio": cells.figure(timing.now.seconds / before if before else None),
        "Slowdown ×": cells.figure(timing.slowdown),
    }
