"""Trains one model on both sides."""

import math
from collections.abc import Iterable
from dataclasses import replace

from compat.judge import limits
from compat.judge.evidence import Train
from compat.judge.facts import Training
from compat.judge.training import lacks_float64, with_buffers
from compat.protocol.calls import CallSite, Signature
from compat.protocol.recipe import Recipe
from compat.protocol.recording import LEARNING_RATE, Mode, Pass, Recording, Setup, Stage, Step, Survey
from compat.protocol.stops import StopReason
from compat.sides.interface import Pair

_OTHER_SEED = 1_000_003
_FALL_IN_A_STEP, _LEAST_RATE, _MOST_RATE = 0.01, 2.0**-30, 2.0**-7


def signatures(sites: Iterable[CallSite]) -> dict[str, tuple[Signature, ...]]:
    known: dict[str, dict[Signature, None]] = {}
    for site in sites:
        known.setdefault(site.api, {})[site.call.signature if site.call else ()] = None
    return {api: tuple(filter(None, each)) for api, each in known.items()}


def train(sides: Pair, asked: Train) -> Training:
    seed = sides.settings.seed + _OTHER_SEED * asked.other_seed
    setup, single, survey = _first_shape(sides, asked.recipe, seed, asked.mode)
    if single.train.stop:
        return Training(setup, setup, Recording(single, None), last_words=tuple(sides.reference.last_words))
    setup = replace(setup, learning_rate=_learning_rate(single.train.steps[0]))
    steps, theirs = asked.steps or sides.settings.steps, replace(setup, signatures=signatures(single.sites))
    if asked.port is not None:
        theirs = replace(theirs, recipe=asked.port, renamed=asked.renamed)
    # A check has a default comparison of the same source beside it, which goes through the grown step.
    growth = 0.0 if asked.port or asked.mode is not Mode.EAGER else survey.growth if asked.grows else 1.0
    wide, fits = replace(setup, precision="float64", growth=growth), asked.recipe.fits_float64
    reference = Recording(single, sides.reference.run(wide, steps, sides.settings.fresh_reference) if fits else None)
    timed_together = not sides.reference.came_from_cache
    candidate = _record_candidate(sides, theirs, steps, growth, fits)

    if any(map(_float64_outgrew_memory, (reference, candidate))):
        reference, candidate = (replace(each, double=None) for each in (reference, candidate))
    if any(lacks_float64(side, "train") for side in (reference, candidate)) and not candidate.single.train.stop:
        # Float32 gives the verdict, so it takes all the steps. It is too noisy for grown weights, but loads new ones.
        mine, others = (replace(each, growth=min(growth, 1.0), survey_weights=True) for each in (setup, theirs))
        reference = replace(reference, single=sides.reference.run(replace(mine, record_calls=True), steps))
        sides.reference.rest()
        candidate = replace(candidate, single=sides.candidate.run(others, steps))
        sides.candidate.rest()
        timed_together = timed_together and not sides.reference.came_from_cache
    disturbed = None
    if any(lacks_float64(reference, stage) for stage in ("train", "eval")):
        disturbed = sides.reference.run(replace(setup, jitter=limits.FLOAT32_ROUNDING), 1)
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
    )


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
    rate = _FALL_IN_A_STEP * first.loss.norm / slope if slope else math.inf
    return 2.0 ** round(math.log2(min(max(rate, _LEAST_RATE), _MOST_RATE)))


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
        double = sides.candidate.run(wide, 0 if single.train.stop else steps)
    else:
        double = Pass(single.build, stopped := single.train if single.train.stop else single.eval, stopped)
    sides.candidate.rest()
    return Recording(single, double)


def first_shape_that_trains(sides: Pair, recipe: Recipe, seed: int) -> tuple[Setup, Pass]:
    return _first_shape(sides, recipe, seed, Mode.EAGER)[:2]


def _first_shape(sides: Pair, recipe: Recipe, seed: int, mode: Mode) -> tuple[Setup, Pass, Survey]:
    tried = []
    float32_settings = sides.reference.framework.float32_settings or sides.candidate.framework.float32_settings
    for shape in recipe.shapes:
        setup = Setup(recipe, shape, seed)
        survey = sides.reference.survey(setup)
        if survey.stop is not None:
            failed = Stage(stop=survey.stop)
            return setup, Pass(failed, failed, failed), survey
        setup = replace(setup, weights=survey.weights, mode=mode, float32_settings=float32_settings)
        single = sides.reference.run(replace(setup, record_calls=True, survey_weights=True), 1)
        tried.append((setup, single, survey))
        if not any(stage.stop and not stage.stop.exhausted for stage in single.stages):
            return tried[-1]
    return max(tried, key=lambda each: _progress(each[1]))


def _progress(done: Pass) -> tuple[bool, int]:
    """The size at which a model gets furthest is the one whose error says why. At the others, it only does not fit."""
    return done.train.stop is None, sum(site.count for site in done.train.sites)
