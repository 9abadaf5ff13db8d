"""The times of one model's calls."""

from collections.abc import Mapping
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.train import first_shape_that_trains
from compat.investigate.profile.calls import Use, check_numbers, uses
from compat.investigate.profile.timing import Stopped, time_calls
from compat.judge.answers import Unanswered
from compat.judge.calls.profile import obstacle, of_numbers, of_stopped_timing
from compat.protocol.script import summary
from compat.results.profile import Profile, ProfiledModel, TimedCall, ranked
from compat.sides.interface import Pair


def with_model(sides: Pair, profile: Profile, entry: Entry) -> Profile:
    """A call that an earlier model made is counted, and not timed again."""
    sides.next_model()
    setup, recorded = first_shape_that_trains(sides, entry.recipe, sides.settings.seed)
    stop = recorded.train.stop
    model = ProfiledModel(entry.name, "x".join(map(str, setup.shape)), stop.message if stop else "")
    found = {_id(use): use for use in ([] if stop else uses(sides, setup, recorded.train))}
    calls = {call.id: call for call in profile.calls}
    calls |= _measure(sides, {id: use for id, use in found.items() if id not in calls})
    for id, use in found.items():
        calls[id] = replace(calls[id], counts=calls[id].counts | {entry.name: use.site.count})
    return replace(profile, models=(*profile.models, model), calls=tuple(ranked(calls.values())))


def _id(use: Use) -> str:
    return f"{use.site.api}:{use.site.call.key[:12]}" if use.site.call else use.site.api


def _measure(sides: Pair, found: Mapping[str, Use]) -> dict[str, TimedCall]:
    replayer = Replayer(sides, Known())
    checked, runnable = {id: check_numbers(replayer, use) for id, use in found.items()}, {}
    for id, compared in checked.items():
        if (
            not isinstance(compared, Unanswered)
            and not obstacle(working := compared[1])
            and (call := found[id].site.call)
        ):
            assert working.trial is not None
            runnable[id] = replace(call, arguments=working.call.arguments), replace(working.trial, repeats=0)
    times, calls = time_calls(sides, runnable), {}
    for id, use in found.items():
        site, measured, judged = use.site, times.get(id, [None, None]), of_numbers(checked[id])
        if isinstance(measured, Stopped):
            judged, measured = of_stopped_timing(*judged, measured.stop, measured.on_candidate), [None, None]
        spelled = summary(site.call) if site.call else site.api
        calls[id] = TimedCall(id, site.api, spelled, site.place, {}, *judged, measured[0], measured[1])
    return calls
