"""One training script, from its entry to its rows."""

import time
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.perform import settle
from compat.judge import unanswered
from compat.judge.script.row import script_result
from compat.results.job import JobResult
from compat.sides.interface import Pair, Unconfined


def compare_script(sides: Pair, entry: Entry, known: Known) -> JobResult:
    started = time.monotonic()
    try:
        with sides.running_scripts():
            result = settle(Replayer(sides, known), lambda evidence: script_result(evidence, entry))
    except Unconfined as obstacle:
        reason = f"the script was not run, since it could change your files: {obstacle}"
        return JobResult((unanswered.model_row(entry, reason),))
    sides.next_model()
    return replace(result, models=(replace(result.models[0], seconds=round(time.monotonic() - started, 2)),))
