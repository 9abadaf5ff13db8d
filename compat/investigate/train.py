"""Trains one model on both sides, and has it judged."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from compat.judge.models import Judgement, judge_model, lacks_float64, unanswered, with_buffers
from compat.protocol.calls import CallSite, Signature
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Mode, Pass, Recording, Setup, Stage
from compat.sides.pair import Sides

OTHER_SEED = 1_000_003
_FLOAT32_ROUNDING = 2.0**-23


@dataclass(frozen=True)
class Variant:
    """How a check departs from the default comparison."""

    mode: Mode = Mode.EAGER
    steps: int | None = None
    port: Recipe | None = None
    """Another source for the candidate to build."""
    renamed: dict[str, str] = field(default_factory=dict)


PLAIN = Variant()


@dataclass(frozen=True)
class Attempt:
    setup: Setup
    """The reference's, in float32."""
    judgement: Judgement
    reference: Recording
    candidate: Recording | None = None
    """None where the reference cannot train the model."""
    timed_together: bool = False

    @property
    def sites(self) -> list[CallSite]:
        return self.reference.single.sites

    @property
    def candidate_setup(self) -> Setup:
        return replace(self.setup, signatures=signatures(self.sites))


def signatures(sites: Iterable[CallSite]) -> dict[str, tuple[Signature, ...]]:
    known: dict[str, dict[Signature, None]] = {}
    for site in sites:
        known.setdefault(site.api, {})[site.call.signature if site.call else ()] = None
    return {api: tuple(filter(None, each)) for api, each in known.items()}


def attempt(sides: Sides, recipe: Recipe, seed: int, variant: Variant = PLAIN) -> Attempt:
    setup, single = first_shape_that_trains(sides, recipe, seed, variant.mode)
    if stop := single.train.stop:
        return Attempt(setup, Judgement(unanswered(stop), unanswered(stop)), Recording(single, None))
    steps, wide = variant.steps or sides.settings.steps, replace(setup, precision="float64")
    reference = Recording(single, sides.reference.run(wide, steps, fresh=sides.settings.fresh_reference))
    timed_together = not sides.reference.came_from_cache

    theirs = replace(setup, signatures=signatures(single.sites))
    if variant.port is not None:
        theirs = replace(theirs, recipe=variant.port, renamed=variant.renamed)
    candidate = _record_candidate(sides, theirs, steps)

    only_float32 = any(lacks_float64(side, "train") for side in (reference, candidate))
    if only_float32 and steps > 1 and not candidate.single.train.stop:
        # Float32 gives the verdict, so it takes all the steps.
        reference = replace(reference, single=sides.reference.run(replace(setup, record_calls=True), steps))
        candidate = replace(candidate, single=sides.candidate.run(theirs, steps))
        timed_together = timed_together and not sides.reference.came_from_cache
    disturbed = None
    if any(lacks_float64(reference, stage) for stage in ("train", "eval")):
        disturbed = sides.reference.run(replace(setup, jitter=_FLOAT32_ROUNDING), 1)
    if variant.port is not None:
        reference = with_buffers(reference, set(variant.renamed.values()))
    return Attempt(setup, judge_model(reference, candidate, disturbed), reference, candidate, timed_together)


def _record_candidate(sides: Sides, setup: Setup, steps: int) -> Recording:
    """One step in float32, then as much in float64 as float32 has shown to run."""
    sides.reference.rest()
    single = sides.candidate.run(setup, 1)
    runs = any(stage.stop is None for stage in (single.train, single.eval))
    exhausted = any(stage.stop and stage.stop.exhausted for stage in single.stages)
    if runs and not exhausted:
        double = sides.candidate.run(replace(setup, precision="float64"), 0 if single.train.stop else steps)
    else:
        double = Pass(single.build, *[single.train if single.train.stop else single.eval] * 2)
    sides.candidate.rest()
    return Recording(single, double)


def first_shape_that_trains(sides: Sides, recipe: Recipe, seed: int, mode: Mode = Mode.EAGER) -> tuple[Setup, Pass]:
    tried = []
    for shape in recipe.shapes:
        setup = Setup(recipe, shape, seed)
        survey = sides.reference.survey(setup)
        if survey.stop is not None:
            return setup, Pass(*[Stage(stop=survey.stop)] * 3)
        setup = replace(setup, weights=survey.weights, mode=mode)
        single = sides.reference.run(replace(setup, record_calls=True), 1)
        tried.append((setup, single))
        if not any(stage.stop and not stage.stop.exhausted for stage in single.stages):
            return setup, single
    return next((each for each in tried if each[1].train.stop is None), tried[-1])
