"""Trains one model on both sides."""

import math
from collections.abc import Callable
from dataclasses import replace

from compat.judge.calls.sites import signatures
from compat.judge.evidence import Train
from compat.judge.facts import Training
from compat.judge.numbers.passes import with_buffers
from compat.judge.numbers.training import lacks_float64
from compat.protocol import limits
from compat.protocol.recipe import Recipe
from compat.protocol.recording import LEARNING_RATE, Mode, Pass, Recording, Setup, Stage, Step, Survey
from compat.protocol.stops import StopReason
from compat.sides.interface import Pair

_OTHER_SEED = 1_000_003


def train(sides: Pair, asked: Train) -> Training:
    seed = sides.settings.seed + _OTHER_SEED * asked.other_seed
    setup, single, survey = _first_shape(sides, asked, seed)
    if single.train.stop:
        return Training(setup, setup, Recording(single, None), last_words=tuple(sides.reference.last_words))
    setup = replace(setup, learning_rate=_learning_rate(single.train.steps[0]))
    steps, fresh = asked.steps or sides.settings.steps, sides.settings.fresh_reference
    # A check has a default comparison of the same source beside it, which goes through the grown step.
    growth = 0.0 if asked.port or asked.mode is not Mode.EAGER else survey.growth if asked.grows else 1.0
    wide, fits = replace(setup, precision="float64", growth=growth), asked.recipe.fits_float64
    reference = Recording(single, _insisting(lambda: sides.reference.run(wide, steps, fresh)) if fits else None)
    timed_together = not sides.reference.came_from_cache

    def whole_in_float32() -> Pass:
        return sides.reference.run(replace(setup, growth=growth, record_calls=True, survey_weights=True), steps)

    def for_candidate(*recorded: Pass | None) -> Setup:
        theirs = replace(setup, signatures=signatures(site for done in recorded if done for site in done.sites))
        return replace(theirs, recipe=asked.port, renamed=asked.renamed) if asked.port else theirs

    has_late_calls = reference.double and any(stage.has_late_calls for stage in reference.double.stages)
    theirs = for_candidate(single, later := whole_in_float32() if has_late_calls else None)
    candidate = _record_candidate(sides, theirs, steps, growth, fits)
    if any(map(_float64_outgrew_memory, (reference, candidate))):
        reference, candidate = (replace(recording, double=None) for recording in (reference, candidate))
    narrow = any(lacks_float64(side, mode) for side in (reference, candidate) for mode in ("train", "eval"))
    if narrow and not candidate.single.train.stop:
        # Float32 has to answer for what float64 has not reached, so it goes through all the stages.
        reference, later = replace(reference, single=whole_in_float32()), None
        timed_together = timed_together and not sides.reference.came_from_cache
        sides.reference.rest()
        theirs = for_candidate(single, reference.single)
        candidate = replace(
            candidate, single=sides.candidate.run(replace(theirs, growth=growth, survey_weights=True), steps)
        )
        sides.candidate.rest()
    disturbed = None
    if any(lacks_float64(reference, mode) for mode in ("train", "eval")):
        disturbed = sides.reference.run(replace(setup, growth=growth, jitter=limits.FLOAT32_ROUNDING), steps)
    if asked.port is not None:
        reference = with_buffers(reference, set(asked.renamed.values()))
    last_words = (*sides.reference.last_words, *sides.candidate.last_words)
    return Training(
        setup,
        theirs,
        reference,
        candidate,
        disturbed,
        timed_together,
        last_words,
        growth,
        survey.fixed,
        survey.origin,
        survey.blocked_download,
        later,
    )


def _insisting(run: Callable[[], Pass]) -> Pass:
    """Float32 shows less than float64, so it takes over only from a pass that has lost its process twice."""
    done = run()
    stops = (stage.stop.reason for stage in done.stages if stage.stop and not stage.stop.error)
    return run() if any(reason in (StopReason.MEMORY, StopReason.ABORTS) for reason in stops) else done


def _float64_outgrew_memory(recording: Recording) -> bool:
    """The estimate of a model's need leaves out its activations, and any cap on the process."""
    single, double = (
        any(stage.stop and stage.stop.reason is StopReason.MEMORY for stage in (each.stages if each else ()))
        for each in (recording.single, recording.double)
    )
    return double and not single


def _learning_rate(first: Step) -> float:
    """One at which this model's loss falls. No one rate suits all: their gradients lie orders of magnitude apart.

    It is a power of two, which a framework that keeps it in float32 holds exactly.
    """
    slope = sum(each.norm**2 for each in first.gradients.values())
    rate = limits.FALL_IN_A_STEP * first.loss.norm / slope if slope else math.inf
    return 2.0 ** round(math.log2(min(max(rate, limits.LEAST_RATE), limits.MOST_RATE)))


def _record_candidate(sides: Pair, setup: Setup, steps: int, growth: float, fits_float64: bool) -> Recording:
    """One step in float32, then as much in float64 as float32 has shown to run."""
    sides.reference.rest()
    single = sides.candidate.run(replace(setup, survey_weights=True, learning_rate=LEARNING_RATE), 1)
    runs = any(stage.stop is None for stage in (single.train, single.eval))
    exhausted = any(stage.stop and stage.stop.exhausted for stage in single.stages)
    if not fits_float64:
        double = None
    elif runs and not exhausted:
        wide = replace(setup, precision="float64", growth=0.0 if single.train.stop else growth)
        double = _insisting(lambda: sides.candidate.run(wide, 0 if single.train.stop else steps))
    else:
        double = Pass(single.build, stopped := single.train if single.train.stop else single.eval, stopped)
    sides.candidate.rest()
    return Recording(single, double)


def first_shape_that_trains(sides: Pair, recipe: Recipe, seed: int) -> tuple[Setup, Pass]:
    return _first_shape(sides, Train(recipe), seed)[:2]


def _first_shape(sides: Pair, asked: Train, seed: int) -> tuple[Setup, Pass, Survey]:
    recipe, tried = asked.recipe, []
    float32_settings = sides.reference.framework.float32_settings or sides.candidate.framework.float32_settings
    for shape in recipe.shapes:
        setup = Setup(recipe, shape, seed)
        survey = sides.reference.survey(setup)
        if survey.stop is not None:
            failed = Stage(stop=survey.stop)
            tried.append((setup, Pass(failed, failed, failed), survey))
            if survey.warm_up and not survey.stop.exhausted:
                continue  # It is the first forward that has failed, perhaps on this shape alone.
            return tried[-1]
        setup = replace(setup, weights=survey.weights, warm_up=survey.warm_up, float32_settings=float32_settings)
        setup = replace(setup, mode=asked.mode, fresh_draws=asked.fresh_draws, parted=asked.parted)
        single = sides.reference.run(replace(setup, record_calls=True, survey_weights=True), 1)
        tried.append((setup, single, survey))
        if not any(stage.stop and not stage.stop.exhausted for stage in single.stages):
            return tried[-1]
    return max(tried, key=lambda each: _progress(each[1]))


def _progress(done: Pass) -> tuple[bool, int]:
    """The size at which a model gets furthest is the one whose error says why. At the others, it only does not fit."""
    return done.train.stop is None, sum(site.count for site in done.train.sites)
