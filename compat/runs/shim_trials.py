"""Runs a model that has failed again with shims: to tell its user whether they help, and to prove the blame."""

import json
from collections.abc import Callable
from dataclasses import replace

from compat.frameworks.base import ALL_SHIMS
from compat.results.job import JobResult
from compat.results.schema import ModelRow, Shimmed, Verdict
from compat.shims.table import answering
from compat.sides.pair import Sides


def with_trials(result: JobResult, sides: Sides, compare: Callable[[Sides], JobResult]) -> JobResult:
    failing = [row for row in result.models if row.verdict in (Verdict.WRONG, Verdict.BLOCKED)]
    if not (failing and sides.settings.tries_shims and sides.candidate.framework.has_shims) or sides.settings.shims:
        return result

    def trial(shims: str) -> dict[str, Shimmed]:
        with sides.with_shims(shims) as shimmed:
            return {row.name: Shimmed(row.verdict, row.cause) for row in compare(shimmed).models}

    with_all, with_own = trial(ALL_SHIMS), {}
    held = {id for row in failing for id in row.findings}
    faults = sorted({(finding.api, finding.kind.value) for finding in result.findings if finding.id in held})
    if answering(faults) and any(_is_unproven(row, with_all[row.name]) for row in failing):
        with_own = trial(json.dumps(faults))
    rows = (
        replace(row, with_shims=with_all[row.name], with_own_shims=with_own.get(row.name)) if row in failing else row
        for row in result.models
    )
    return replace(result, models=tuple(rows))


def _is_unproven(row: ModelRow, with_all: Shimmed) -> bool:
    """Where the bridges have led to a pass, they have given the proof already."""
    return with_all.verdict is Verdict.PASS and row.bridged is not Verdict.PASS
