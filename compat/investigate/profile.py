"""The times of one model's calls."""

from collections.abc import Mapping
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.profile_calls import Use, uses, vet
from compat.investigate.timing import Failure, time_calls
from compat.investigate.train import first_shape_that_trains
from compat.protocol.script import summary
from compat.results.profile import Profile, ProfiledModel, TimedCall, ranked
from compat.results.schema import Verdict
from compat.sides.pair import Sides


def with_model(sides: Sides, profile: Profile, entry: Entry) -> Profile:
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


def _measure(sides: Sides, found: Mapping[str, Use]) -> dict[str, TimedCall]:
    vetted = {id: vet(sides, use) for id, use in found.items()}
    times = time_calls(sides, {id: each.runnable for id, each in vetted.items() if each.runnable})
    calls = {}
    for id, use in found.items():
        site, measured = use.site, times.get(id, [None, None])
        spelled = summary(site.call) if site.call else site.api
        call = TimedCall(id, site.api, spelled, site.where, {}, vetted[id].verdict, vetted[id].note)
        if not isinstance(measured, Failure):
            calls[id] = replace(call, forward=measured[0], backward=measured[1])
        else:
            verdict = call.verdict if call.verdict is Verdict.WRONG else measured.verdict
            calls[id] = replace(call, verdict=verdict, note="; ".join(filter(None, (measured.message, call.note))))
    return calls
