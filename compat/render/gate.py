"""The gate's Markdown: go or no-go, the regressions, the fixes, and a count of what is known."""

from collections.abc import Sequence

from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.markdown import COMMENT_LIMIT, escape, page
from compat.render.tables import fault
from compat.render.text import count, plain, some
from compat.render.within import coverage
from compat.results.baseline import Baseline, baseline_of
from compat.results.changes import FEWER_FINDINGS, PASSES, Change
from compat.results.gate import Decision
from compat.results.outcomes import ANSWERS, Answer, noun
from compat.results.privacy import cleaned
from compat.results.schema import Finding, Run, Verdict
from compat.results.settings import flags_text
from compat.results.timing import Timing
from compat.results.waivers import Standing

SLOWEST = 10

_TIME_NOTE = (
    "Seconds are not judged against each other. Slowdown compares the candidate's step time relative to the "
    "reference's, where the baseline is a run and both runs timed both sides."
)
_OLDER_FORMAT_NOTE = (
    "**The baseline is of format {}.** compat now finds more, and tells more faults apart, so a finding "
    "below may be new to compat and not to this build. To tell, run the baseline's build again, and write the baseline "
    "from that run with `--update`."
)


def gate_markdown(decision: Decision, run: Run, old: Baseline | None, written: str = "") -> str:
    """`written` names the baseline file that now holds this run."""
    sides = {"Run": baseline_of(run), **({"Baseline": old} if old else {})}
    compared = " against a baseline of ".join(map(_candidate, sides.values()))
    top = [f"## {_answer(decision, old is not None, written)}", escape(plain(f"{compared}, on {run.run.device}."))]
    top.append("\n".join(f"- **{label}:** {escape(plain(_origin(side)))}" for label, side in sides.items()))
    if old and old.first_format < run.run.first_format and decision.worse and not written:
        top.append(_OLDER_FORMAT_NOTE.format(old.first_format))
    if run.run.within:
        top.append(f"**Coverage:** {escape(plain(coverage(run)))}")
    if decision.go and not written:
        top.append(f"**Not covered:** {escape(plain(not_covered(run)))}.")
    if run.recheck:
        models = count(len(run.models), "model")
        top.append(f"**This is a recheck.** It answers for {models} and some calls, and not for a release.")
    if decision.unfinished:
        top.append(f"**The run is unfinished:** {escape(plain(decision.unfinished))}.")
    fixed = [{"Finding": cells.name(id)} for id in decision.fixed_findings]
    renamed = [{"Before": cells.name(id), "Now": cells.name(name)} for id, name in sorted(decision.renamed.items())]
    worse = [_finding_row(finding) | {"Change": cells.text(reason)} for finding, reason in decision.worse_findings]
    attention = any(each.expired or each.others for each in decision.waivers)
    slow = [_time_row(timing) | {"Why": cells.text(reason)} for timing, reason in decision.too_slow]
    tables = [
        Table("Regressions: new findings", [_finding_row(finding) for finding in decision.new_findings]),
        Table("Regressions: known findings that got worse", worse),
        Table("Regressions: verdicts", [_change_row(change, run) for change in decision.regressions]),
        Table("Findings without a waiver", [_finding_row(finding) for finding in decision.unwaived_findings]),
        Table("Failures that no finding explains", [_unclean_row(change, run) for change in decision.unclean]),
        Table("Too slow", slow),
        Table("Fixes", [_change_row(change, run) for change in decision.fixes]),
        Table("Fixed findings", fixed, folded=True),
        Table("Ids of format 1", renamed, folded=True),
        Table("Waivers", [_waiver_row(each) for each in decision.waivers], folded=not attention),
        Table("Slowest models", [_time_row(timing) for timing in decision.timings[:SLOWEST]], _TIME_NOTE, folded=True),
    ]
    bottom = _closing(decision, written) if old else []
    return page(top, tables, "The run's own report has every finding.", COMMENT_LIMIT, bottom=bottom)


def not_covered(run: Run) -> str:
    """Says in one line what a Go for this run does not vouch for."""
    scripts = sum(model.is_script for model in run.models)
    models = len(run.models) - scripts
    unsure = sum((model.bridged or model.verdict) is not Verdict.PASS for model in run.models)
    parts = [
        f"{'the training of ' * bool(run.run.within)}models other than these {models:,}" if models else "any model",
        f"training jobs other than these {scripts:,}" if scripts else "whole training jobs (--suite jobs)",
        *[
            "operators that the suite does not call (compat ops)"
            if run.run.within
            else "operators that they do not call (compat ops)"
        ]
        * (run.run.command == "run" and not run.run.swept),
        *[f"what lies behind the known failures of {count(unsure, 'row')}"] * bool(unsure),
        "the GPU" if run.run.device == "cpu" else "the CPU",
        "training on several devices",
    ]
    return "; ".join(parts)


def _answer(decision: Decision, compared: bool, written: str) -> str:
    if written:
        return f"Baseline written: {escape(plain(cleaned(written)))}"
    if decision.go:
        fixes = f", {len(decision.fixes):,} fixed or improved" if decision.fixes else ""
        return f"Go: no regression{fixes}" if compared else "Go: no finding without a waiver"
    amounts = {
        "new finding": len(decision.new_findings),
        "worse finding": len(decision.worse_findings),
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
    elif not written and decision.renamed:
        lines.append("The baseline has ids of format 1. Write it again with `--update`, so that the gate sees more.")
    return lines


def _candidate(side: Baseline) -> str:
    return f"{side.candidate} with {flags_text(side.flags)}" if side.flags else side.candidate


def _origin(side: Baseline) -> str:
    return f"build {side.build or 'not recorded'}, date {side.date or 'not recorded'}"


def _waiver_row(standing: Standing) -> Row:
    waiver = standing.waiver
    state = "matches no finding" if not standing.finding else "expired" if standing.expired else "applied"
    if standing.others:
        state += "; if it is meant for one of those under Today, write that id"
    today = standing.others or ([standing.finding] if standing.finding not in (None, waiver.finding) else [])
    return {
        "Finding": cells.name(waiver.finding),
        "Waiver": cells.text(state),
        "Today": cells.name(" ".join(filter(None, today))) if today else Cell(""),
        "Models": cells.text(some(list(waiver.models))),
        "Expires": cells.text(str(waiver.expires or "never")),
        "Reason": cells.text(waiver.reason),
    }


def _finding_row(finding: Finding) -> Row:
    return {
        "Finding": cells.name(finding.id),
        "Fault": fault(finding),
        "What happens": cells.titles([finding.title]) if finding.title else cells.text(finding.message),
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
