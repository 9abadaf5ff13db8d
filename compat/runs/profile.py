"""The profile of a list of models, on disk after each of them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from compat.catalog import Entry
from compat.investigate.profile import with_model
from compat.results.profile import Profile, write_profile
from compat.results.schema import FORMAT
from compat.runs import output
from compat.runs.pairs import open_pairs
from compat.sides.pair import Environments


def run_profile(
    environments: Environments, entries: Sequence[Entry], folder: Path, device_note: str, say: Callable[[str], None]
) -> Profile:
    started = time.monotonic()
    with open_pairs(environments, 1) as (sides,):
        header = output.header_for(environments, sides.reference.worker.greeting, sides.candidate.worker.greeting)
        planned = tuple(entry.name for entry in entries)
        profile = Profile(FORMAT, replace(header, command="profile", steps=1, planned=planned, device_note=device_note))
        for number, entry in enumerate(entries, 1):
            say(f"[{number}/{len(entries)}] timing the calls of {entry.name}")
            profile = with_model(sides, profile, entry)
            seconds, finished = round(time.monotonic() - started, 1), number == len(entries)
            profile = replace(profile, profile=replace(profile.profile, seconds=seconds, finished=finished))
            write_profile(profile, folder)
    return profile
