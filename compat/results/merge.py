"""Adding rows to a run, and runs to each other. The result never depends on the order."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, combinations
from typing import TypeVar

from compat.errors import InputError
from compat.results.outcomes import fails, missing_shards, not_run, outcomes, unfinished
from compat.results.schema import (
    BEST_TO_WORST,
    CheckResult,
    Finding,
    Header,
    ModelRow,
    OperatorRow,
    Reach,
    Run,
    Verdict,
)
from compat.results.settings import describe, differences, settings

T = TypeVar("T")
Judged = TypeVar("Judged", ModelRow, CheckResult)

# A call that the reference rejects measures nothing, so any other call of that operator outweighs it.
_CELL_ORDER = (None, Verdict.INVALID, Verdict.PASS, Verdict.INCONCLUSIVE, Verdict.BLOCKED, Verdict.WRONG)


def absorb(run: Run, models: Iterable[ModelRow], operators: Iterable[OperatorRow], findings: Iterable[Finding]) -> Run:
    """Where a model is there already, its worse row is kept."""
    return replace(
        run,
        models=_unite(chain(run.models, models), lambda model: model.name, _worse),
        operators=_unite(chain(run.operators, operators), lambda row: f"{row.check or ''} {row.api}", both_rows),
        findings=_unite(chain(run.findings, findings), lambda finding: finding.id, _more_ordinary),
    )


def merge_runs(runs: Sequence[Run]) -> Run:
    headers = [run.run for run in runs]
    for one, other in combinations(headers, 2):
        _refuse_mixture(one, other)
    checks: dict[str, CheckResult] = {}
    for name, check in chain.from_iterable(run.checks.items() for run in runs):
        checks[name] = _worse(checks.get(name, check), check)
    merged = Run(runs[0].format, _merge_headers(headers), (), (), (), dict(sorted(checks.items())))
    for run in runs:
        merged = absorb(merged, run.models, run.operators, run.findings)
    # A stopped run can be made up for by another, which as shard 1 has also done the checks that belong to no model.
    made_up = not not_run(merged) and any(header.finished and 1 in header.shards for header in headers)
    finished = (merged.run.finished or made_up) and not missing_shards(merged)
    return replace(merged, run=replace(merged.run, finished=finished))


def passed(run: Run) -> bool:
    """Whether the exit status is 0."""
    return not unfinished(run) and not any(fails(subject, outcome) for subject, outcome in outcomes(run).items())


def _unite(rows: Iterable[T], key: Callable[[T], str], combine: Callable[[T, T], T]) -> tuple[T, ...]:
    united: dict[str, T] = {}
    for row in rows:
        name = key(row)
        united[name] = combine(united[name], row) if name in united else row
    return tuple(united[name] for name in sorted(united))


def _worse(one: Judged, other: Judged) -> Judged:
    def badness(row: Judged) -> tuple[Hashable, ...]:
        checks = row.checks.values() if isinstance(row, ModelRow) else ()
        ranks = sorted((BEST_TO_WORST.index(check.verdict) for check in checks), reverse=True)
        return BEST_TO_WORST.index(row.verdict), tuple(ranks), len(row.findings), repr(row)

    return max(one, other, key=badness)


def both_rows(one: OperatorRow, other: OperatorRow) -> OperatorRow:
    if one == other:
        return one

    def worst(*cells: Verdict | None) -> Verdict | None:
        return max(cells, key=_CELL_ORDER.index)

    deltas = [row.delta for row in (one, other) if row.delta is not None]
    return replace(
        max(one, other, key=lambda row: (_CELL_ORDER.index(row.verdict), row.note)),
        exists=worst(one.exists, other.exists),
        call=worst(one.call, other.call),
        forward=worst(one.forward, other.forward),
        backward=worst(one.backward, other.backward),
        second_order=worst(one.second_order, other.second_order),
        delta=max((math.inf if math.isnan(delta) else delta for delta in deltas), default=None),
        findings=tuple(sorted({*one.findings, *other.findings})),
    )


def _more_ordinary(one: Finding, other: Finding) -> Finding:
    if one == other:
        return one
    return min(one, other, key=lambda f: (list(Reach).index(f.reach), bool(f.check), not f.repro, len(f.call), repr(f)))


def _refuse_mixture(one: Header, other: Header) -> None:
    def shared(header: Header) -> dict[str, str]:
        return {
            "candidate": describe(header.candidate),
            "checks": ",".join(sorted(header.checks)) or "none",
            "flags": " ".join(f"{key}={value}" for key, value in sorted(header.flags.items())) or "none",
            **({"shard count": str(header.shard_count)} if header.shard_count > 1 else {}),
            **settings(header),
        }

    if difference := differences(shared(one), shared(other)):
        raise InputError(f"cannot merge runs that differ in {difference}")
    sharded = one.shard_count > 1 and other.shard_count > 1
    # Shards that overlap were cut from different lists, so together they may also leave models out.
    if sharded and set(one.shards).isdisjoint(other.shards) and (twice := set(one.planned) & set(other.planned)):
        raise InputError(f"shards {one.shards[0]} and {other.shards[0]} are not of one run: both hold {min(twice)}")


def _merge_headers(headers: Sequence[Header]) -> Header:
    count = max(header.shard_count for header in headers)
    return replace(
        min(headers, key=lambda header: (header.started, repr(header))),
        limits=dict(sorted(item for header in headers for item in header.limits.items())),
        libraries=dict(sorted(item for header in headers for item in header.libraries.items())),
        seconds=math.fsum(header.seconds for header in headers),
        planned=tuple(sorted({name for header in headers for name in header.planned})),
        definitions=dict(sorted(item for header in headers for item in header.definitions.items())),
        shards=tuple(sorted({index for header in headers if header.shard_count == count for index in header.shards})),
        shard_count=count,
        finished=all(header.finished for header in headers),
    )
