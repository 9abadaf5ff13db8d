"""One model, from its entry to its rows."""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.experiments import settle
from compat.investigate.replay import Known, Replayer
from compat.judge.model import model_result, untrained_result
from compat.judge.sites import calls_to_replay, size_of
from compat.protocol.recording import Mode, Setup
from compat.results.job import JobResult
from compat.sides.interface import Pair


def compare_model(sides: Pair, entry: Entry, known: Known) -> JobResult:
    started, checks, framework = time.monotonic(), sides.settings.checks, sides.candidate.framework
    result = settle(Replayer(sides, known), lambda evidence: model_result(evidence, entry, checks, framework))
    sides.next_model()
    return replace(result, models=(replace(result.models[0], seconds=round(time.monotonic() - started, 2)),))


def replay_only(sides: Pair, entry: Entry, known: Known, reason: str, fits: Callable[[int], bool]) -> JobResult:
    """For a model too large to train: those of its calls whose values fit, recorded without allocating it."""
    sides.next_model()
    outline = Setup(entry.recipe, entry.recipe.shapes[0], sides.settings.seed, record_calls=True, mode=Mode.OUTLINE)
    # Even an outline draws its inputs.
    sites = sides.reference.run(outline, 1).sites if fits(entry.recipe.batch * math.prod(outline.shape)) else []
    fitting = [site for site in calls_to_replay(sites) if site.call and fits(size_of(site.call))]
    result = settle(Replayer(sides, known), lambda evidence: untrained_result(evidence, entry, fitting, reason))
    sides.next_model()
    return result
