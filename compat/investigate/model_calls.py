"""The operator rows for one model's calls, without training it."""

from collections.abc import Callable, Sequence

from compat.catalog import Entry
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.perform import settle
from compat.judge.calls.of_model import calls_result
from compat.results.job import JobResult
from compat.sides.interface import Pair


def compare_calls(
    sides: Pair, entries: Sequence[Entry], known: Known, patterns: Sequence[str], fits: Callable[[int], bool]
) -> JobResult:
    """`entries` are one model under each of its names, and `fits` says whether so many values can be held."""
    result = settle(Replayer(sides, known), lambda evidence: calls_result(evidence, entries, patterns, fits))
    sides.next_model()
    return result
