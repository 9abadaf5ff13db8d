"""One model's rows, from the evidence about it."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge import findings, unanswered
from compat.judge.answers import Agrees, Differs, stored
from compat.judge.calls.tables import Tables
from compat.judge.checks import MODEL_CHECKS
from compat.judge.evidence import Evidence, ListSupplied, Train
from compat.judge.facts import Training
from compat.judge.model.blame import conclude
from compat.judge.model.inquiry import Inquiry, replay_sites
from compat.judge.model.verdict import Conclusion
from compat.judge.numbers.passes import losses
from compat.protocol.calls import CallSite
from compat.protocol.recording import Recording, Stage
from compat.results.job import JobResult
from compat.results.schema import DRAWN, MODEL_ASPECTS, Aspect, ModelRow, Verdict


def model_result(evidence: Evidence, entry: Entry, checks: Sequence[str], candidate: type[Framework]) -> JobResult:
    """Raises `Needed` with the next experiment, until the evidence is enough."""
    asked = Train(entry.recipe)
    inquiry = Inquiry(evidence, Tables(), training=evidence[asked])
    conclusion = conclude(inquiry, asked, entry.published)
    inquiry.tables.add(conclusion.causes)
    inquiry.silent_causes += [each for each in conclusion.causes if each.finding.kind.silent]
    row = _row(entry, conclusion, tuple(sorted({row.api for row in inquiry.tables.rows})))
    row = replace(row, cause="; ".join(filter(None, (row.cause, inquiry.skipped))))
    results = {name: MODEL_CHECKS[name](inquiry, entry, candidate) for name in checks if name in MODEL_CHECKS}
    row = replace(row, checks={name: result for name, result in results.items() if result is not None})
    inquiry.tables.add(findings.supplied(*each) for each in evidence[ListSupplied()].items())
    logs = {entry.name: "\n".join(words)} if (words := inquiry.training.last_words) else {}
    return replace(inquiry.tables.result(), models=(row,), logs=logs)


def untrained_result(evidence: Evidence, entries: Sequence[Entry], sites: Sequence[CallSite], reason: str) -> JobResult:
    tables = Tables()
    for site, replayed in replay_sites(evidence, tables, sites):
        tables.add_call(replayed, site.place)
    operators = tuple(sorted({row.api for row in tables.rows}))
    rows = tuple(unanswered.model_row(each, reason, operators) for each in entries)
    return replace(tables.result(), models=rows)


def _row(entry: Entry, conclusion: Conclusion, operators: tuple[str, ...]) -> ModelRow:
    training, judgement = conclusion.training, conclusion.judgement
    verdict, numbers, agreement = conclusion.verdict, conclusion.numbers, training.judgement.figures
    curves = [_curve(recording, judgement.precision) for recording in (training.reference, training.candidate)]
    divergences = judgement.divergences or training.judgement.divergences
    divergence, narrow = str(divergences[0]) if divergences else "", judgement.eval_precision == "float32"
    compared = {aspect for aspect, answer in conclusion.answers.items() if isinstance(answer, Agrees | Differs)}
    published = entry.published.shapes[0] if entry.published and Aspect.PUBLISHED_SIZE in compared else ()
    stages = training.candidate.single.stages if training.candidate else ()
    shapes = training.reference.single.train.inputs or [(entry.recipe.batch, *training.setup.shape)]
    return ModelRow(
        name=entry.name,
        verdict=verdict,
        findings=tuple(sorted(each.finding.id for each in conclusion.causes)),
        source=entry.origin,
        input=", ".join("x".join(map(str, shape)) or "scalar" for shape in shapes),
        weights=_weights(training),
        train=conclusion.train,
        eval=conclusion.eval if training.candidate else None,
        precision="float32" if narrow else judgement.precision,
        loss_delta=agreement.loss_delta,
        gradient_delta=agreement.gradient_delta,
        cause=conclusion.cause,
        divergence="; ".join(filter(None, (conclusion.module, divergence))),
        bridged=numbers if verdict is Verdict.BLOCKED else None,
        reference_losses=losses(curves[0]),
        candidate_losses=losses(curves[1]),
        judged_steps=agreement.judged_steps,
        reference_step_seconds=_step_seconds(curves[0]),
        candidate_step_seconds=_step_seconds(curves[1]),
        timed_together=training.timed_together,
        operators=operators,
        published_input="x".join(map(str, published)),
        growth=training.growth if Aspect.GROWN_WEIGHTS in compared else None,
        unreached=conclusion.unreached if numbers is Verdict.PASS else (),
        aspects={aspect: stored(conclusion.answers[aspect]) for aspect in MODEL_ASPECTS},
        loader=tuple(sorted({package for stage in stages for package in stage.loader})),
    )


def _weights(training: Training) -> str:
    if training.candidate is None:
        return ""
    return training.origin or DRAWN + ", since compat blocked a download" * training.blocked_download


def _curve(recording: Recording | None, precision: str | None) -> Stage:
    if recording is None:
        return Stage()
    return recording.single.train if precision == "float32" or recording.double is None else recording.double.train


def _step_seconds(stage: Stage) -> float | None:
    """The first step also pays for allocations and caches."""
    seconds = [step.seconds for step in stage.steps]
    return round(statistics.median(seconds[1:] or seconds), 6) if seconds else None
