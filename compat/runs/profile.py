"""The profile of a list of models, on disk after each of them."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from compat.catalog import Entry
from compat.results.profile import Profile, write_profile
from compat.results.schema import FORMAT
from compat.runs.pairs import open_pairs
from compat.runs.work import profile_model
from compat.sides.pair import Environments


def run_profile(
    environments: Environments, entries: Sequence[Entry], folder: Path, device_note: str, say: Callable[[str], None]
) -> Profile:
    started = time.monotonic()
    with open_pairs(environments, 1) as pairs:
        planned = tuple(entry.name for entry in entries)
        header = replace(pairs.header, command="profile", steps=1, planned=planned, device_note=device_note)
        profile = Profile(FORMAT, header)
        for number, entry in enumerate(entries, 1):
            say(f"[{number}/{len(entries)}] timing the calls of {entry.name}")
            profile = profile_model(pairs.first, profile, entry)
            seconds, finished = round(time.monotonic() - started, 1), number == len(entries)
            profile = replace(profile, profile=replace(profile.profile, seconds=seconds, finished=finished))
            write_profile(profile, folder)
    return profile
