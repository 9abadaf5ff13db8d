"""One model, from its entry to its rows."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.perform import settle
from compat.judge.calls.sites import calls_to_replay, size_of
from compat.judge.model.row import model_result, untrained_result
from compat.protocol.recording import Mode, Setup
from compat.results.job import JobResult
from compat.sides.interface import Pair


def compare_model(sides: Pair, entries: Sequence[Entry], known: Known) -> JobResult:
    """`entries` are the names of one model. It trains once, but each name has its own published size."""
    started, checks, framework = time.monotonic(), sides.settings.checks, sides.candidate.framework
    sizes = {repr(each.published): each for each in entries}
    results = settle(
        Replayer(sides, known),
        lambda evidence: {size: model_result(evidence, each, checks, framework) for size, each in sizes.items()},
    )
    sides.next_model()
    seconds, parts = round(time.monotonic() - started, 2), results.values()
    return JobResult(
        tuple(
            replace(results[repr(each.published)].models[0], name=each.name, source=each.origin, seconds=seconds)
            for each in entries
        ),
        tuple(row for part in parts for row in part.operators),
        tuple(finding for part in parts for finding in part.findings),
        scripts={name: script for part in parts for name, script in part.scripts.items()},
        logs={each.name: log for each in entries for log in results[repr(each.published)].logs.values()},
    )


def replay_only(
    sides: Pair, entries: Sequence[Entry], known: Known, reason: str, fits: Callable[[int], bool]
) -> JobResult:
    """For a model too large to train: those of its calls whose values fit, recorded without allocating it."""
    sides.next_model()
    recipe = entries[0].recipe
    outline = Setup(recipe, recipe.shapes[0], sides.settings.seed, record_calls=True, mode=Mode.OUTLINE)
    # Even an outline draws its inputs.
    sites = sides.reference.run(outline, 1).sites if fits(recipe.batch * math.prod(outline.shape)) else []
    fitting = [site for site in calls_to_replay(sites) if site.call and fits(size_of(site.call))]
    result = settle(Replayer(sides, known), lambda evidence: untrained_result(evidence, entries, fitting, reason))
    sides.next_model()
    return result
