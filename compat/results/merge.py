"""Adding rows to a run, and runs to each other. The result never depends on the order."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, combinations

from compat.errors import InputError
from compat.results.outcomes import fails, missing_shards, not_run, outcomes, unfinished
from compat.results.schema import (
    BEST_TO_WORST,
    CALLS_BEST_TO_WORST,
    PARTS_BEST_TO_WORST,
    Aspect,
    AspectRow,
    CheckResult,
    Finding,
    Header,
    ModelRow,
    OperatorRow,
    Reach,
    Reply,
    Run,
    Shimmed,
    Verdict,
    same_form,
)
from compat.results.settings import mismatch, redefined
from compat.results.sizes import size
from compat.results.timing import step_ratio


def absorb(run: Run, models: Iterable[ModelRow], operators: Iterable[OperatorRow], findings: Iterable[Finding]) -> Run:
    """Where a model is there already, the worse of each of its results is kept."""
    return replace(
        run,
        models=_unite(chain(run.models, models), lambda model: same_form(model.name), _both_models),
        operators=_unite(chain(run.operators, operators), lambda row: f"{row.check or ''} {row.api}", both_rows),
        findings=_unite(chain(run.findings, findings), lambda finding: finding.id, _more_ordinary),
    )


def merge_runs(runs: Sequence[Run]) -> Run:
    headers = [run.run for run in runs]
    if trained := [header for header in headers if header.command == "run"]:
        headers = [_beside_models(each, trained[0]) if each.command == "ops" else each for each in headers]
    for one, other in combinations(headers, 2):
        _refuse_mixture(one, other)
    checks = all_checks(run.checks for run in runs)
    merged = Run(runs[0].format, _merge_headers(headers), (), (), (), checks)
    merged = replace(merged, recheck=None if runs[1:] else runs[0].recheck)
    for run in runs:
        merged = absorb(merged, run.models, run.operators, run.findings)
    # A stopped run can be made up for by another, which as shard 1 has also done the checks that belong to no model.
    made_up = not not_run(merged) and any(header.finished and 1 in header.shards for header in headers)
    # No plan lists the calls that are replayed for models, so only its end shows that a run has made them all.
    made_up &= all(h.finished for h in (run.run for run in runs) if h.within or (h.command == "ops" and not h.planned))
    finished = (merged.run.finished or made_up) and not missing_shards(merged)
    return replace(merged, run=replace(merged.run, finished=finished))


def passed(run: Run) -> bool:
    """Whether the exit status is 0."""
    return not unfinished(run) and not any(fails(subject, outcome) for subject, outcome in outcomes(run).items())


def _unite[T](rows: Iterable[T], key: Callable[[T], str], combine: Callable[[T, T], T]) -> tuple[T, ...]:
    def united(same: list[T]) -> T:
        # By halves: an operator's row lists its calls, and adding thousands one at a time would sort them each time.
        half = len(same) // 2
        return combine(united(same[:half]), united(same[half:])) if half else same[0]

    groups: dict[str, list[T]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return tuple(united(groups[name]) for name in sorted(groups))


def all_checks(results: Iterable[Mapping[str, CheckResult]]) -> dict[str, CheckResult]:
    def both(one: tuple[str, CheckResult], other: tuple[str, CheckResult]) -> tuple[str, CheckResult]:
        worse = max(one[1], other[1], key=lambda c: (BEST_TO_WORST.index(c.verdict), c.cause, repr(c.figures)))
        return one[0], replace(worse, findings=_union(one[1].findings, other[1].findings))

    return dict(_unite(chain.from_iterable(each.items() for each in results), lambda item: item[0], both))


def _both_models(one: ModelRow, other: ModelRow) -> ModelRow:
    """Each row can be the worse in another respect, and a merge must hide none of them."""
    if one == other:
        return one
    slower = max(
        one, other, key=lambda row: (row.timed_together, step_ratio(row) or 0, row.candidate_step_seconds or 0)
    )

    def with_the_worst(row: ModelRow) -> ModelRow:
        return replace(
            row,
            findings=_union(one.findings, other.findings),
            train=max(one.train, other.train, key=PARTS_BEST_TO_WORST.index),
            eval=max(one.eval, other.eval, key=PARTS_BEST_TO_WORST.index),
            loss_delta=_larger(one.loss_delta, other.loss_delta),
            gradient_delta=_larger(one.gradient_delta, other.gradient_delta),
            seconds=max(one.seconds, other.seconds),
            reference_step_seconds=slower.reference_step_seconds,
            candidate_step_seconds=slower.candidate_step_seconds,
            timed_together=slower.timed_together,
            operators=_union(one.operators, other.operators),
            checks=all_checks([one.checks, other.checks]),
            aspects=_worse_aspects(one.aspects, other.aspects),
            precision=min(one.precision or "", other.precision or "") or row.precision,
        )

    return max(
        map(with_the_worst, (one, other)),
        key=lambda row: (BEST_TO_WORST.index(row.verdict), PARTS_BEST_TO_WORST.index(row.bridged), repr(row)),
    )


def _worse_aspects(*rows: Mapping[Aspect, AspectRow]) -> dict[Aspect, AspectRow]:
    def badness(row: AspectRow) -> tuple[int, str]:
        return list(Reply).index(row.answer), row.reason

    given = {aspect: [row[aspect] for row in rows if aspect in row] for aspect in Aspect}
    return {aspect: max(answers, key=badness) for aspect, answers in given.items() if answers}


def both_rows(one: OperatorRow, other: OperatorRow) -> OperatorRow:
    if one == other:
        return one

    def worst(*cells: Verdict | None) -> Verdict | None:
        return max(cells, key=CALLS_BEST_TO_WORST.index)

    return replace(
        max(one, other, key=lambda row: (_weight(row), row.note)),
        as_used=worst(one.as_used, other.as_used),
        documented=one.documented and other.documented,
        exists=worst(one.exists, other.exists),
        call=worst(one.call, other.call),
        forward=worst(one.forward, other.forward),
        backward=worst(one.backward, other.backward),
        second_order=worst(one.second_order, other.second_order),
        delta=_larger(one.delta, other.delta),
        findings=_union(one.findings, other.findings),
        calls=_union(one.calls, other.calls),
        models=_union(one.models, other.models),
    )


def _weight(row: OperatorRow) -> float:
    """A call that another missing name stopped, such as a dtype's, has measured nothing of the operator."""
    if row.verdict is Verdict.BLOCKED and not any((row.exists, row.call, row.forward, row.backward, row.second_order)):
        return CALLS_BEST_TO_WORST.index(Verdict.PASS) - 0.5
    return CALLS_BEST_TO_WORST.index(row.verdict)


def _more_ordinary(one: Finding, other: Finding) -> Finding:
    """The plainer of the two examples, with the calls of both."""
    if one == other:
        return one

    def oddness(f: Finding) -> tuple[object, ...]:
        plainness = list(Reach).index(f.reach), bool(f.check), not f.repro, len(f.call), f.call
        return *plainness, -size(f.delta or 0.0), repr(replace(f, calls={}, met=False))

    calls = one.calls | {call: _larger(amount, one.calls.get(call)) or 0.0 for call, amount in other.calls.items()}
    return replace(min(one, other, key=oddness), calls=dict(sorted(calls.items())), met=one.met or other.met)


def _union(one: Iterable[str], other: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({*one, *other}))


def _larger(*deltas: float | None) -> float | None:
    return max((math.inf if math.isnan(delta) else delta for delta in deltas if delta is not None), default=None)


def _beside_models(operators: Header, models: Header) -> Header:
    """The header of a run of `ops`, with the settings that only models have."""
    own = {
        name: getattr(models, name)
        for name in ("command", "steps", "batch", "input", "pretrained", "checks", "shard_count", "within")
    }
    return replace(operators, **own, planned=(), swept=operators.planned, shards=(), definitions={})


def _refuse_mixture(one: Header, other: Header) -> None:
    if difference := mismatch(one, other):
        raise InputError(f"cannot merge runs that differ in {difference}")
    if names := redefined(one, other):
        raise InputError(f"cannot merge runs that differ in the definition of {names[0]}: its file or recipe changed")
    sharded = one.shard_count > 1 and other.shard_count > 1
    # Shards that overlap were cut from different lists, so together they may also leave models out.
    twice = set(map(same_form, one.planned)) & set(map(same_form, other.planned))
    if sharded and set(one.shards).isdisjoint(other.shards) and twice:
        raise InputError(f"shards {one.shards[0]} and {other.shards[0]} are not of one run: both hold {min(twice)}")


def _merge_headers(headers: Sequence[Header]) -> Header:
    count = max(header.shard_count for header in headers)
    return replace(
        min(headers, key=lambda header: (header.started, repr(header))),
        limits=dict(sorted(item for header in headers for item in header.limits.items())),
        libraries=dict(sorted(item for header in headers for item in header.libraries.items())),
        seconds=math.fsum(header.seconds for header in headers),
        planned=_unite((name for header in headers for name in header.planned), same_form, max),
        swept=_union((), (name for header in headers for name in header.swept)),
        definitions=dict(sorted(item for header in headers for item in header.definitions.items())),
        shards=tuple(sorted({index for header in headers if header.shard_count == count for index in header.shards})),
        shard_count=count,
        whole=max(header.whole for header in headers),
        crashed=_union((), (name for header in headers for name in header.crashed)),
        finished=all(header.finished for header in headers),
    )


def beside_shims(run: Run, shimmed: Run) -> Run:
    """Gives each of the run's models the verdict that it has in a run of the same build with `--shims`."""
    if run.run.shims or not shimmed.run.shims:
        raise InputError("--with-shims takes a run that was made with --shims, beside one that was made without")
    shared = {name: getattr(run.run, name) for name in ("shims", "checks", "shard_count", "whole", "within")}
    if difference := mismatch(run.run, replace(shimmed.run, **shared)):
        raise InputError(f"--with-shims: the two runs differ in {difference}")
    tried = {same_form(model.name): Shimmed(model.verdict, model.cause) for model in shimmed.models}
    models = (replace(model, with_shims=tried.get(same_form(model.name), model.with_shims)) for model in run.models)
    return replace(run, models=tuple(models))
