"""One model's rows, from the evidence about it."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge import findings, unanswered
from compat.judge.blockers import blockers
from compat.judge.checkpoints import checkpoint_faults
from compat.judge.checks import MODEL_CHECKS
from compat.judge.evidence import Evidence, ListSupplied, Train
from compat.judge.facts import Training, Unanswered
from compat.judge.findings import Found
from compat.judge.initial_weights import initial_faults
from compat.judge.inquiry import Inquiry, replay_sites
from compat.judge.published_size import published_faults
from compat.judge.relations import relation_faults
from compat.judge.sites import OPTIMIZER_STEP, calls_to_replay
from compat.judge.tables import Tables, unanswered_row
from compat.judge.training import losses, worst
from compat.judge.unexplained import Conclusion, explain_otherwise
from compat.judge.wrong_numbers import used_faults
from compat.protocol.calls import CallSite
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Recording, Stage
from compat.protocol.stops import StopReason
from compat.results.job import JobResult
from compat.results.schema import DRAWN, Finding, ModelRow, Symptom, Verdict


def model_result(evidence: Evidence, entry: Entry, checks: Sequence[str], candidate: type[Framework]) -> JobResult:
    """Raises `Needed` with the next experiment, until the evidence is enough."""
    asked = Train(entry.recipe)
    inquiry = Inquiry(evidence, evidence[asked], Tables())
    conclusion = _conclude(inquiry, asked, entry.published)
    inquiry.tables.add(conclusion.causes)
    inquiry.silent_causes += [each for each in conclusion.causes if each.finding.kind.silent]
    row = _row(entry, conclusion, tuple(sorted({row.api for row in inquiry.tables.rows})))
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
    rows = tuple(unanswered.model_row(each.name, each.origin, reason, operators) for each in entries)
    return replace(tables.result(), models=rows)


def _conclude(inquiry: Inquiry, asked: Train, published: Recipe | None) -> Conclusion:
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
    silent += relation_faults(inquiry) if judgement.numbers is Verdict.WRONG else []
    misshapen = any(each.finding.symptom in (Symptom.SHAPE, Symptom.ABSENT, Symptom.NOT_FINITE) for each in silent)
    loud = blockers(inquiry, suspects, misshapen)
    conclusion = Conclusion(training, judgement, tuple(silent))
    if judgement.numbers is Verdict.WRONG and not silent:
        conclusion = explain_otherwise(inquiry, asked)
    # The comparison replaced the initial weights and the size of the input, and loaded no checkpoint.
    replaced = [*initial_faults(inquiry, suspects), *checkpoint_faults(inquiry)]
    if published is not None:
        at_size = published_faults(inquiry, published, suspects)
        if not isinstance(at_size, Unanswered):
            replaced, conclusion = replaced + at_size, replace(conclusion, published=published.shapes[0])
        elif at_size.exhausted:
            inquiry.unanswered.append(f"at its published size, {at_size.reason}")
    judgement = conclusion.judgement
    if inquiry.unanswered:
        judgement = judgement.overruled(Verdict.PASS, Verdict.INCONCLUSIVE, inquiry.unanswered[0])
    causes: dict[str, Found] = {}
    for each in (*loud, *conclusion.causes, *replaced):
        causes.setdefault(each.finding.id, each)
    idle = {each.found.finding.id for each in suspects if not each.fault.stop and not each.fault.incidental}
    return replace(
        conclusion, judgement=judgement, causes=tuple(causes.values()), unreached=tuple(sorted(idle - causes.keys()))
    )


def _row(entry: Entry, conclusion: Conclusion, operators: tuple[str, ...]) -> ModelRow:
    training, judgement = conclusion.training, conclusion.judgement
    causes = [each.finding for each in conclusion.causes]
    train, evaluated, numbers = judgement.train.verdict, judgement.eval.verdict, judgement.numbers
    if any(each.kind.silent for each in causes) and numbers in (Verdict.PASS, Verdict.INCONCLUSIVE):
        # The replay has shown what the whole model could not.
        train, numbers = worst([train, Verdict.WRONG]), Verdict.WRONG
    if any(not each.kind.silent for each in causes) and not judgement.stops:
        train = Verdict.BLOCKED  # At the published size, behind which nothing has trained.
        numbers = worst([numbers, Verdict.INCONCLUSIVE])
    verdict, agreement = worst([train, evaluated]), judgement.train.agreement
    curves = [_curve(recording, judgement.train.precision) for recording in (training.reference, training.candidate)]
    divergence = str(judgement.divergences[0]) if judgement.divergences else ""
    causes.sort(key=lambda each: each.kind.silent != (verdict is Verdict.WRONG))
    narrow = any(each.precision == "float32" for each in judgement.stages)
    shapes = training.reference.single.train.inputs or [(entry.recipe.batch, *training.setup.shape)]
    return ModelRow(
        name=entry.name,
        verdict=verdict,
        findings=tuple(sorted(each.id for each in causes)),
        source=entry.origin,
        input=", ".join("x".join(map(str, shape)) or "scalar" for shape in shapes),
        weights=_weights(training),
        train=train,
        eval=evaluated if training.candidate else None,
        precision="float32" if narrow else judgement.train.precision,
        loss_delta=agreement.loss_delta,
        gradient_delta=agreement.gradient_delta,
        cause=_cause(causes) if verdict in (Verdict.WRONG, Verdict.BLOCKED) and causes else judgement.reason,
        divergence="; ".join(filter(None, (conclusion.module, divergence))),
        bridged=numbers if verdict is Verdict.BLOCKED else None,
        reference_losses=losses(curves[0]),
        candidate_losses=losses(curves[1]),
        judged_steps=agreement.judged_steps,
        reference_step_seconds=_step_seconds(curves[0]),
        candidate_step_seconds=_step_seconds(curves[1]),
        timed_together=training.timed_together,
        operators=operators,
        published_input="x".join(map(str, conclusion.published)),
        growth=training.growth if agreement.grown else None,
        unreached=conclusion.unreached if numbers is Verdict.PASS else (),
    )


def _weights(training: Training) -> str:
    if training.candidate is None:
        return ""
    return training.origin or DRAWN + ", since compat blocked a download" * training.blocked_download


def _cause(causes: list[Finding]) -> str:
    first = causes[0]
    text = first.message if first.message.startswith(first.api) else f"{first.api}: {first.message}"
    text += f", at {first.where}" if first.where else ""
    return text + (f" (and {len(causes) - 1} more)" if len(causes) > 1 else "")


def _curve(recording: Recording | None, precision: str | None) -> Stage:
    if recording is None:
        return Stage()
    return recording.single.train if precision == "float32" or recording.double is None else recording.double.train


def _step_seconds(stage: Stage) -> float | None:
    """The first step also pays for allocations and caches."""
    seconds = [step.seconds for step in stage.steps]
    return round(statistics.median(seconds[1:] or seconds), 6) if seconds else None
