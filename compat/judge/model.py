"""One model's rows, from the evidence about it."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge import findings, unanswered
from compat.judge.blockers import blockers
from compat.judge.checks import MODEL_CHECKS
from compat.judge.evidence import Evidence, ListSupplied, Train
from compat.judge.facts import Unanswered
from compat.judge.inquiry import Inquiry, replay_sites
from compat.judge.sites import OPTIMIZER_STEP, calls_to_replay
from compat.judge.tables import Tables, unanswered_row
from compat.judge.training import worst
from compat.judge.unexplained import Conclusion, explain_otherwise
from compat.judge.wrong_numbers import used_faults
from compat.protocol.calls import CallSite
from compat.protocol.recording import Recording, Stage
from compat.protocol.stops import StopReason
from compat.results.job import JobResult
from compat.results.schema import Finding, ModelRow, Symptom, Verdict


def model_result(evidence: Evidence, entry: Entry, checks: Sequence[str], candidate: type[Framework]) -> JobResult:
    """Raises `Needed` with the next experiment, until the evidence is enough."""
    asked = Train(entry.recipe)
    inquiry = Inquiry(evidence, evidence[asked], Tables())
    conclusion = _conclude(inquiry, asked)
    inquiry.tables.add(conclusion.causes)
    row = _row(entry, conclusion, tuple(sorted({row.api for row in inquiry.tables.rows})))
    results = {name: MODEL_CHECKS[name](inquiry, entry, candidate) for name in checks if name in MODEL_CHECKS}
    row = replace(row, checks={name: result for name, result in results.items() if result is not None})
    inquiry.tables.add(findings.supplied(*each) for each in evidence[ListSupplied()].items())
    logs = {entry.name: "\n".join(words)} if (words := inquiry.training.last_words) else {}
    return replace(inquiry.tables.result(), models=(row,), logs=logs)


def untrained_result(evidence: Evidence, entry: Entry, sites: Sequence[CallSite], reason: str) -> JobResult:
    tables = Tables()
    for site, replayed in replay_sites(evidence, tables, sites):
        tables.add_call(replayed, site.place)
    operators = tuple(sorted({row.api for row in tables.rows}))
    return replace(tables.result(), models=(unanswered.model_row(entry.name, entry.origin, reason, operators),))


def _conclude(inquiry: Inquiry, asked: Train) -> Conclusion:
    """Which of the findings about the model's calls stop it, or change a value that it uses."""
    training = inquiry.training
    judgement, sites = training.judgement, calls_to_replay(training.sites)
    if training.candidate is None:
        return Conclusion(training, judgement)
    if any(stop.reason is StopReason.TIME for stop in training.stops):
        for site in sites:  # They would hang one after the other.
            inquiry.tables.add([], unanswered_row(site.api, Unanswered("the model ran out of time")))
        return Conclusion(training, judgement, tuple(map(inquiry.found_for, judgement.stops)))
    suspects = inquiry.replay([*sites, OPTIMIZER_STEP])
    silent = used_faults(inquiry, suspects)
    misshapen = any(each.finding.symptom in (Symptom.SHAPE, Symptom.ABSENT, Symptom.NOT_FINITE) for each in silent)
    loud = blockers(inquiry, suspects, misshapen)
    conclusion = Conclusion(training, judgement, tuple(silent))
    if judgement.numbers is Verdict.WRONG and not silent:
        conclusion = explain_otherwise(inquiry, asked)
    judgement = conclusion.judgement
    if inquiry.unanswered:
        judgement = judgement.overruled(Verdict.PASS, Verdict.INCONCLUSIVE, inquiry.unanswered[0])
    causes = {each.finding.id: each for each in reversed([*loud, *conclusion.causes])}
    return replace(conclusion, judgement=judgement, causes=tuple(reversed(causes.values())))


def _row(entry: Entry, conclusion: Conclusion, operators: tuple[str, ...]) -> ModelRow:
    training, judgement = conclusion.training, conclusion.judgement
    causes = [each.finding for each in conclusion.causes]
    train, evaluated, numbers = judgement.train.verdict, judgement.eval.verdict, judgement.numbers
    if any(each.kind.silent for each in causes) and numbers in (Verdict.PASS, Verdict.INCONCLUSIVE):
        # The replay has shown what the whole model could not.
        train, numbers = worst([train, Verdict.WRONG]), Verdict.WRONG
    verdict, agreement = worst([train, evaluated]), judgement.train.agreement
    curves = [_curve(recording, judgement.train.precision) for recording in (training.reference, training.candidate)]
    divergence = str(judgement.divergences[0]) if judgement.divergences else ""
    causes.sort(key=lambda each: each.kind.silent != (verdict is Verdict.WRONG))
    narrow = any(each.precision == "float32" for each in judgement.stages)
    return ModelRow(
        name=entry.name,
        verdict=verdict,
        findings=tuple(sorted(each.id for each in causes)),
        source=entry.origin,
        input="x".join(map(str, (entry.recipe.batch, *training.setup.shape))),
        train=train,
        eval=evaluated if training.candidate else None,
        precision="float32" if narrow else judgement.train.precision,
        loss_delta=agreement.loss_delta,
        gradient_delta=agreement.gradient_delta,
        cause=_cause(causes) if verdict in (Verdict.WRONG, Verdict.BLOCKED) and causes else judgement.reason,
        divergence="; ".join(filter(None, (conclusion.module, divergence))),
        bridged=numbers if verdict is Verdict.BLOCKED else None,
        reference_losses=_losses(curves[0]),
        candidate_losses=_losses(curves[1]),
        judged_steps=agreement.judged_steps,
        reference_step_seconds=_step_seconds(curves[0]),
        candidate_step_seconds=_step_seconds(curves[1]),
        timed_together=training.timed_together,
        operators=operators,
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
