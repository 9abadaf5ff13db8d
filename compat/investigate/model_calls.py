"""The operator rows for the calls of models that are not trained."""

from collections.abc import Callable, Sequence

from compat.catalog import Entry
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.perform import settle
from compat.judge.answers import Unanswered
from compat.judge.calls.of_model import calls_result, replays_result
from compat.judge.calls.sites import calls_to_replay
from compat.judge.evidence import RecordCalls
from compat.protocol.calls import CallSite
from compat.results.job import JobResult
from compat.sides.interface import Pair


def compare_calls(
    sides: Pair, entries: Sequence[Entry], known: Known, patterns: Sequence[str], fits: Callable[[int], bool]
) -> JobResult:
    """`entries` are one model under each of its names, and `fits` says whether so many values can be held."""
    result = settle(Replayer(sides, known), lambda evidence: calls_result(evidence, entries, patterns, fits))
    sides.next_model()
    return result


def calls_of(sides: Pair, entry: Entry) -> tuple[CallSite, ...]:
    """Returns the calls of one step on the reference that need a replay, or none if it cannot take the step."""
    asked = RecordCalls(entry.recipe, whole_batch=True)
    outline = settle(Replayer(sides, Known()), lambda evidence: evidence[asked])
    return () if isinstance(outline, Unanswered) else tuple(calls_to_replay(outline.sites))


def replay_calls(sides: Pair, sites: Sequence[CallSite], known: Known, fits: Callable[[int], bool]) -> JobResult:
    return settle(Replayer(sides, known), lambda evidence: replays_result(evidence, sites, fits))
