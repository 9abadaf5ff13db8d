"""The results of jobs that could not be done."""

from collections.abc import Iterable

from compat.catalog import Entry
from compat.results.schema import (
    MODEL_ASPECTS,
    SCRIPT_ASPECTS,
    AspectRow,
    CheckResult,
    ModelRow,
    OperatorRow,
    Reply,
    Verdict,
)


def model_row(entry: Entry, reason: str, operators: tuple[str, ...] = ()) -> ModelRow:
    aspects = dict.fromkeys(SCRIPT_ASPECTS if entry.is_script else MODEL_ASPECTS, AspectRow(Reply.UNANSWERED, reason))
    return ModelRow(
        entry.name, Verdict.INCONCLUSIVE, source=entry.origin, cause=reason, operators=operators, aspects=aspects
    )


def operator_row(api: str, reason: str) -> OperatorRow:
    return OperatorRow(api, Verdict.INCONCLUSIVE, note=reason)


def check_result(reason: str) -> CheckResult:
    return CheckResult(Verdict.INCONCLUSIVE, cause=reason)


def calls_checks(models: Iterable[str], reason: str) -> dict[str, CheckResult]:
    """In `compat ops` a model has no row, so this is how calls that were not replayed fail the run."""
    return {f"calls of {name}": check_result(reason) for name in models}
