"""The profile of a list of models, on disk after each of them."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from compat.catalog import Entry
from compat.execution import campaign
from compat.execution.lane import Bench, Lane
from compat.execution.profile_calls import Use, uses, vet
from compat.execution.profile_turns import Failure, time_calls
from compat.execution.training import first_shape_that_trains
from compat.results.profile import Profile, ProfiledModel, TimedCall, ranked, write_profile
from compat.results.schema import FORMAT, Verdict
from compat.worker.replay.script import summary


def run_profile(
    bench: Bench, entries: Sequence[Entry], folder: Path, device_note: str, say: Callable[[str], None]
) -> Profile:
    started = time.monotonic()
    with campaign.open_lanes(bench, 1) as (lane,):
        header = campaign.header_for(bench, lane.reference.worker.greeting, lane.candidate.worker.greeting)
        planned = tuple(entry.name for entry in entries)
        profile = Profile(FORMAT, replace(header, command="profile", steps=1, planned=planned, device_note=device_note))
        for number, entry in enumerate(entries, 1):
            say(f"[{number}/{len(entries)}] timing the calls of {entry.name}")
            profile = with_model(lane, profile, entry)
            seconds, finished = round(time.monotonic() - started, 1), number == len(entries)
            profile = replace(profile, profile=replace(profile.profile, seconds=seconds, finished=finished))
            write_profile(profile, folder)
    return profile


def with_model(lane: Lane, profile: Profile, entry: Entry) -> Profile:
    """A call that an earlier model made is counted, and not timed again."""
    lane.next_model()
    setup, recorded = first_shape_that_trains(lane, entry.recipe, lane.settings.seed)
    stop = recorded.train.stop
    model = ProfiledModel(entry.name, "x".join(map(str, setup.shape)), stop.message if stop else "")
    found = {_id(use): use for use in ([] if stop else uses(lane, setup, recorded.train))}
    calls = {call.id: call for call in profile.calls}
    calls |= _measure(lane, {id: use for id, use in found.items() if id not in calls})
    for id, use in found.items():
        calls[id] = replace(calls[id], counts=calls[id].counts | {entry.name: use.site.count})
    return replace(profile, models=(*profile.models, model), calls=tuple(ranked(calls.values())))


def _id(use: Use) -> str:
    return f"{use.site.api}:{use.site.call.key[:12]}" if use.site.call else use.site.api


def _measure(lane: Lane, found: Mapping[str, Use]) -> dict[str, TimedCall]:
    vetted = {id: vet(lane, use) for id, use in found.items()}
    times = time_calls(lane, {id: each.runnable for id, each in vetted.items() if each.runnable})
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
