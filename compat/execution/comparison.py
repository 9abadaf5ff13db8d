"""One model, from its entry to its rows."""

import statistics
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from compat.catalog import Entry
from compat.execution import reproduction
from compat.execution.examination import Examined, Found
from compat.execution.inquiry import Conclusion, Inquiry
from compat.execution.lane import Lane
from compat.execution.training import Attempt, attempt
from compat.judge.causes import finding_id
from compat.judge.models import worst
from compat.results.schema import CheckResult, Finding, Kind, ModelRow, OperatorRow, Reach, Verdict
from compat.worker.recording import Recording, Stage


@dataclass(frozen=True)
class Part:
    """What one job adds to a run."""

    models: tuple[ModelRow, ...] = ()
    operators: tuple[OperatorRow, ...] = ()
    findings: tuple[Finding, ...] = ()
    scripts: dict[str, str] = field(default_factory=dict)
    """Reproducers, by their findings' ids."""
    checks: dict[str, CheckResult] = field(default_factory=dict)
    logs: dict[str, str] = field(default_factory=dict)


def gather(examined: Iterable[Examined], found: Iterable[Found] = ()) -> Part:
    examined = list(examined)
    best: dict[str, Found] = {}
    everything = [*found, *(each for one in examined for each in one.found)]
    for each in sorted(everything, key=lambda each: (list(Reach).index(each.finding.reach), each.script is None)):
        best.setdefault(each.finding.id, each)
    return Part(
        operators=tuple(dict.fromkeys(each.row for each in examined)),
        findings=tuple(each.finding for each in best.values()),
        scripts={name: each.script for name, each in best.items() if each.script},
    )


def compare(lane: Lane, entry: Entry) -> Part:
    started = time.monotonic()
    lane.next_model()
    tried = attempt(lane, entry.recipe, lane.settings.seed)
    logs = {entry.name: "\n".join(words)} if (words := lane.reference.last_words + lane.candidate.last_words) else {}
    conclusion = Inquiry(lane, tried).conclude() if tried.candidate else Conclusion(tried.judgement, (), ())
    row = _row(entry, tried, conclusion)
    part = gather(conclusion.examined, [*conclusion.causes, *_supplied(lane)])
    lane.next_model()
    return replace(part, models=(replace(row, seconds=round(time.monotonic() - started, 2)),), logs=logs)


def _supplied(lane: Lane) -> Iterable[Found]:
    for api in sorted(lane.candidate.supplied):
        key = finding_id(api, Kind.MISSING), Reach.LOADER
        if key not in lane.ledger.findings:
            finding = Finding(
                key[0], api, Kind.MISSING, "the loader supplied it, so that a library imports", Reach.LOADER
            )
            lane.ledger.findings[key] = Found(finding, reproduction.for_missing(lane, api))
        yield lane.ledger.findings[key]


def _row(entry: Entry, tried: Attempt, conclusion: Conclusion) -> ModelRow:
    judgement, causes = conclusion.judgement, [each.finding for each in conclusion.causes]
    train, evaluated, numbers = judgement.train.verdict, judgement.eval.verdict, judgement.numbers
    if any(each.kind.silent for each in causes) and numbers in (Verdict.PASS, Verdict.INCONCLUSIVE):
        # The replay has shown what the whole model could not.
        train, numbers = worst([train, Verdict.WRONG]), Verdict.WRONG
    verdict = worst([train, evaluated])
    agreement = judgement.train.agreement
    curves = [_curve(recording, judgement.train.precision) for recording in (tried.reference, tried.candidate)]
    divergence = str(judgement.divergences[0]) if judgement.divergences else ""
    causes.sort(key=lambda each: each.kind.silent != (verdict is Verdict.WRONG))
    explained = verdict in (Verdict.WRONG, Verdict.BLOCKED) and causes
    return ModelRow(
        name=entry.name,
        verdict=verdict,
        findings=tuple(sorted(each.id for each in causes)),
        source=entry.origin,
        input="x".join(map(str, (entry.recipe.batch, *tried.setup.shape))),
        train=train,
        eval=evaluated if tried.candidate else None,
        precision="float32"
        if any(each.precision == "float32" for each in judgement.stages)
        else judgement.train.precision,
        loss_delta=agreement.loss_delta,
        gradient_delta=agreement.gradient_delta,
        cause=_cause(causes) if explained else judgement.reason,
        divergence="; ".join(filter(None, (conclusion.module, divergence))),
        bridged=numbers if verdict is Verdict.BLOCKED else None,
        reference_losses=_losses(curves[0]),
        candidate_losses=_losses(curves[1]),
        judged_steps=agreement.judged_steps,
        reference_step_seconds=_step_seconds(curves[0]),
        candidate_step_seconds=_step_seconds(curves[1]),
        timed_together=tried.timed_together,
        operators=tuple(sorted({each.row.api for each in conclusion.examined})),
    )


def _cause(causes: list[Finding]) -> str:
    first = causes[0]
    text = first.message if first.message.startswith(first.api) else f"{first.api}: {first.message}"
    return text + (f" (and {len(causes) - 1} more)" if len(causes) > 1 else "")


def _curve(recording: Recording | None, precision: str | None) -> Stage:
    if recording is None:
        return Stage()
    return recording.single.train if precision == "float32" or recording.double is None else recording.double.train


def _losses(stage: Stage) -> tuple[float | None, ...]:
    return tuple(None if step.loss.non_finite else float(step.loss.values.sum()) for step in stage.steps)


def _step_seconds(stage: Stage) -> float | None:
    """The first step also pays for allocations and caches."""
    seconds = [step.seconds for step in stage.steps]
    return round(statistics.median(seconds[1:] or seconds), 6) if seconds else None
