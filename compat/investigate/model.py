"""One model, from its entry to its rows."""

import math
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate import reproduce
from compat.investigate.blame import Conclusion, conclude
from compat.investigate.checks import MODEL_CHECKS
from compat.investigate.examination import examine
from compat.investigate.ledger import Found, gather
from compat.investigate.train import Attempt, attempt
from compat.judge import unanswered
from compat.judge.causes import finding_id
from compat.judge.models import worst
from compat.judge.sites import calls_to_replay, size_of
from compat.protocol.recording import Mode, Recording, Setup, Stage
from compat.results.job import JobResult
from compat.results.schema import Finding, Kind, ModelRow, Reach, Verdict
from compat.sides.pair import Sides


def compare_model(sides: Sides, entry: Entry) -> JobResult:
    started = time.monotonic()
    sides.next_model()
    tried = attempt(sides, entry.recipe, sides.settings.seed)
    logs = {entry.name: "\n".join(words)} if (words := sides.reference.last_words + sides.candidate.last_words) else {}
    conclusion = conclude(sides, tried)
    row = _row(entry, tried, conclusion)
    examined, found, results = [*conclusion.examined], [*conclusion.causes], {}
    for name in sides.settings.checks:
        sides.next_model()
        if name in MODEL_CHECKS and (checked := MODEL_CHECKS[name](sides, entry, tried)) is not None:
            examined, found, results[name] = [*examined, *checked.examined], [*found, *checked.found], checked.result
    part, row = gather(examined, [*found, *_supplied(sides)]), replace(row, checks=results)
    sides.next_model()
    return replace(part, models=(replace(row, seconds=round(time.monotonic() - started, 2)),), logs=logs)


def replay_only(sides: Sides, entry: Entry, reason: str, fits: Callable[[int], bool]) -> JobResult:
    """For a model too large to train: those of its calls whose values fit, recorded without allocating it."""
    sides.next_model()
    outline = Setup(entry.recipe, entry.recipe.shapes[0], sides.settings.seed, record_calls=True, mode=Mode.OUTLINE)
    # Even an outline draws its inputs.
    sites = sides.reference.run(outline, 1).sites if fits(entry.recipe.batch * math.prod(outline.shape)) else []
    fitting = [site for site in calls_to_replay(sites) if site.call and fits(size_of(site.call))]
    part = gather(examine(sides, site.call, site.where) for site in fitting if site.call)
    sides.next_model()
    operators = tuple(sorted({row.api for row in part.operators}))
    return replace(part, models=(unanswered.model_row(entry.name, entry.origin, reason, operators),))


def _supplied(sides: Sides) -> Iterable[Found]:
    for api in sorted(sides.candidate.supplied):
        key = finding_id(api, Kind.MISSING), Reach.LOADER
        if key not in sides.ledger.findings:
            finding = Finding(
                key[0], api, Kind.MISSING, "the loader supplied it, so that a library imports", Reach.LOADER
            )
            sides.ledger.findings[key] = Found(finding, reproduce.for_missing(sides, api))
        yield sides.ledger.findings[key]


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
