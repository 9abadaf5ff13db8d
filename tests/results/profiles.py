"""Profiles built by hand."""

from pathlib import Path
from typing import Any

from compat.results.profile import Profile, ProfiledModel, Seconds, TimedCall, Times, write_profile
from compat.results.schema import FORMAT, Verdict
from tests.results.runs import run_of


def timed(api: str, ratio: float | None, spread: float = 0.02, count: int = 1, **fields: Any) -> TimedCall:
    """The reference takes a millisecond."""
    times = None if ratio is None else Times(Seconds(1e-3, 0.0), Seconds(ratio * 1e-3, spread * ratio * 1e-3))
    return TimedCall(api, api, f"{api}(<4>)", "", {"a": count}, **{"verdict": Verdict.PASS, "forward": times, **fields})


def profile_of(*calls: TimedCall, **header: Any) -> Profile:
    return Profile(FORMAT, run_of(command="profile", **header).run, (ProfiledModel("a", "3x8x8"),), calls)


def stored(profile: Profile, folder: Path) -> Path:
    write_profile(profile, folder)
    return folder
