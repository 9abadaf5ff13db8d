"""A profile's tables, and what stands above them."""

from collections.abc import Sequence
from statistics import median

from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.summary import tally
from compat.render.text import count, number, plain, some
from compat.results.profile import Profile, Seconds, TimedCall, Times, total
from compat.results.schema import Verdict
from compat.results.settings import describe

WRONG_NUMBERS = "WRONG NUMBERS"
_BRIEF_ROWS = 15
_NOISY = 0.5
"""A ratio's spread, as a share of it."""


def headline(profile: Profile) -> str:
    header = profile.profile
    right = [call for call in profile.timed if call.verdict is Verdict.PASS]
    if whole := total(right):
        line = (
            f"{describe(header.candidate)} takes {number(whole.ratio)}× the time of {describe(header.reference)} "
            f"in {len(right):,} of {count(len(profile.calls), 'call')}: "
            f"{number(1e3 * whole.candidate.median)} ms a step against {number(1e3 * whole.reference.median)}"
        )
    else:
        line = "No call with right numbers was timed"
    apart = {
        "Calls with wrong numbers": sum(call.verdict is Verdict.WRONG for call in profile.calls),
        "Calls that run only in another spelling": sum(bool(call.note) for call in right),
        "Calls not timed": len(profile.calls) - len(profile.timed),
        "Models not recorded": sum(bool(model.note) for model in profile.models),
    }
    return plain(". ".join([line, *(f"{label}: {amount:,}" for label, amount in apart.items() if amount)]))


def conditions(profile: Profile) -> dict[str, str]:
    header = profile.profile
    spread = median([times.spread for call in profile.timed for times in call.passes.values()] or [0.0])
    lines = {
        "Candidate": describe(header.candidate),
        "Reference": ", ".join([describe(header.reference), *(f"{n} {v}" for n, v in header.libraries.items())]),
        "Device": header.device + (f" ({header.device_note})" if header.device_note else ""),
        "Settings": f"float32, one thread on each side, seed {header.seed}",
        "Flags": " ".join(f"{key}={value}" for key, value in sorted(header.flags.items())) or "none",
        "Started": f"{header.started}, took {number(header.seconds)} s",
        "Models": some([f"{model.name} ({model.input})" for model in profile.models], 10),
        "Calls": tally(call.verdict for call in profile.calls),
        "Noisy": f"a typical ratio is ±{spread / 2:.0%}; repeat it on a quiet machine" if spread > _NOISY else "",
    }
    return {label: plain(line) for label, line in lines.items() if line}


def operator_table(profile: Profile, brief: bool = False) -> Table:
    """`brief` fits a terminal."""
    groups: dict[tuple[str, Verdict], list[TimedCall]] = {}
    for call in profile.timed:
        groups.setdefault((call.api, call.verdict), []).append(call)
    ordered = sorted(groups.values(), key=lambda calls: -sum(call.lost for call in calls))
    rows = [_operator_row(calls, brief) for calls in ordered[: _BRIEF_ROWS if brief else None]]
    note = "Milliseconds in one training step of each model, forward and backward."
    if len(rows) < len(ordered):
        note += f" {count(len(ordered) - len(rows), 'more row')} in profile.md."
    return Table("Operators, by time lost", rows, note)


def call_table(profile: Profile) -> Table:
    note = (
        "Each time is the median of one call, ± half the distance between its quartiles. "
        "A ratio is the candidate's time over the reference's. Lost is their difference times the count."
    )
    return Table("Calls, by time lost", [_call_row(rank, call) for rank, call in enumerate(profile.timed, 1)], note)


def exception_tables(profile: Profile) -> list[Table]:
    wrong = [call for call in profile.timed if call.verdict is Verdict.WRONG]
    respelled = [call for call in profile.timed if call.verdict is Verdict.PASS and call.note]
    unrecorded = [{"Model": cells.name(m.name), "What happens": cells.text(m.note)} for m in profile.models if m.note]
    return [
        Table("Models that the reference could not train", unrecorded),
        Table("Wrong numbers", list(map(noted_row, wrong)), "They are left out of the total, and gain no time."),
        Table("Not timed", [noted_row(call) for call in profile.calls if not call.passes]),
        Table("Timed in another spelling", list(map(noted_row, respelled)), folded=True),
    ]


def noted_row(call: TimedCall) -> Row:
    return {
        "Call": cells.name(call.call),
        "Verdict": cells.verdict(call.verdict),
        "What happens": cells.text(call.note),
    }


def ratio(times: Times | None) -> Cell:
    if times is None:
        return cells.UNMEASURED
    return Cell(f"{number(times.ratio)} ±{times.spread / 2:.0%}", "number", value=times.ratio)


def numbers(call: TimedCall) -> Cell:
    if call.verdict is Verdict.WRONG:
        return Cell(WRONG_NUMBERS, verdict=call.verdict)
    return cells.verdict(call.verdict, "respelled" if call.note else "")


def _operator_row(calls: Sequence[TimedCall], brief: bool) -> Row:
    whole = total(calls)
    assert whole is not None
    row = {
        "Operator": cells.name(calls[0].api),
        "Verdict": numbers(max(calls, key=lambda call: bool(call.note))),
        "Lost ms": cells.figure(1e3 * sum(call.lost for call in calls)),
        "Ratio": ratio(whole),
        "Count": Cell(f"{sum(call.count for call in calls):,}"),
    }
    sides = {
        "Reference ms": cells.figure(1e3 * whole.reference.median),
        "Candidate ms": cells.figure(1e3 * whole.candidate.median),
    }
    return row if brief else row | sides


def _call_row(rank: int, call: TimedCall) -> Row:
    row = {
        "#": Cell(str(rank)),
        "Call": cells.name(call.call),
        "Verdict": numbers(call),
        "Count": Cell(f"{call.count:,}"),
        "Lost ms": cells.figure(1e3 * call.lost),
    }
    for title, times in (("Forward", call.forward), ("Backward", call.backward)):
        row[f"{title} ratio"] = ratio(times)
        row[f"{title} µs, reference"] = _microseconds(times.reference if times else None)
        row[f"{title} µs, candidate"] = _microseconds(times.candidate if times else None)
    return row


def _microseconds(seconds: Seconds | None) -> Cell:
    if seconds is None:
        return cells.UNMEASURED
    return Cell(f"{number(1e6 * seconds.median)} ±{seconds.spread / seconds.median / 2:.0%}", "number")
