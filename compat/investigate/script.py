"""One training script, from its entry to its rows."""

import time
from dataclasses import replace

from compat.catalog import Entry
from compat.errors import CompatError
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.perform import settle
from compat.judge import unanswered
from compat.judge.script.row import script_result
from compat.results.job import JobResult
from compat.results.schema import Verdict
from compat.sides.interface import Pair, Unconfined


def compare_script(sides: Pair, entry: Entry, known: Known) -> JobResult:
    started = time.monotonic()
    result = _compared(sides, entry, known)
    if Verdict.WRONG in (result.models[0].verdict, result.models[0].bridged) and len(set(sides.pythons)) > 1:
        result = _on_one_python(sides, entry, result)
    sides.next_model()
    return replace(result, models=(replace(result.models[0], seconds=round(time.monotonic() - started, 2)),))


def _compared(sides: Pair, entry: Entry, known: Known) -> JobResult:
    try:
        with sides.running_scripts():
            return settle(Replayer(sides, known), lambda evidence: script_result(evidence, entry))
    except Unconfined as obstacle:
        reason = f"the script was not run, since it could change your files: {obstacle}"
        return JobResult((unanswered.model_row(entry, reason),))


def _on_one_python(sides: Pair, entry: Entry, first: JobResult) -> JobResult:
    """Two Pythons walk a set of strings in two orders, which is no fault of the candidate's."""
    why = "the sides run on Python {} and {}".format(*sides.pythons)
    try:
        with sides.on_one_python() as alike:
            row = _compared(alike, entry, Known()).models[0]
    except CompatError as error:
        return JobResult((unanswered.model_row(entry, f"{why}, and none could stand in: {error}"),))
    if set(first.models[0].findings) <= set(row.findings):
        return first
    return JobResult((unanswered.model_row(entry, f"{why}, which decides some of its numbers: use --reference torch"),))
