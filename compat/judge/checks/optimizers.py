"""The table of optimizers, schedulers and gradient clipping."""

from collections.abc import Sequence
from dataclasses import replace

from compat.judge.calls.tables import Tables, judge_call
from compat.judge.facts import CallEvidence
from compat.protocol import respelling
from compat.protocol.calls import Call, Form
from compat.results.job import JobResult
from compat.results.schema import BEST_TO_WORST, CheckResult, Verdict

NAME = "optimizers"


def result(replays: Sequence[CallEvidence]) -> JobResult:
    tables = Tables()
    for replayed in replays:
        row, found = judge_call(replayed)
        name = row.api if row.exists is Verdict.BLOCKED else _with_options(replayed.written.call)
        tables.add(
            (replace(each, finding=replace(each.finding, check=NAME)) for each in found),
            replace(row, api=name, check=NAME),
        )
    done = tables.result()
    verdicts = [row.verdict for row in done.operators if row.verdict is not Verdict.INVALID]
    verdict = max(verdicts, key=BEST_TO_WORST.index, default=Verdict.INCONCLUSIVE)
    return replace(done, checks={NAME: CheckResult(verdict, tuple(sorted(each.id for each in done.findings)))})


def _with_options(call: Call) -> str:
    """Each set of options has a row, so that a fault of one does not hide that the plain optimizer is right."""
    options = {*respelling.options(call), *["changing lr"] * ("decay" in call.attributes)}
    options -= {"lr", *respelling.idle_options(call)}
    return f"{call.api}({', '.join(sorted(options))})" if options and call.form is Form.OPTIMIZER else call.api
