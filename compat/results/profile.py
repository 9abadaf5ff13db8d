"""What `profile.json` holds, and the figures that follow from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles
from typing import Annotated

from msgspec import Meta

from compat.errors import InputError
from compat.results import folder as files
from compat.results.document import convert, encode_document, read_document
from compat.results.privacy import cleaned_rows
from compat.results.schema import Header, Verdict


@dataclass(frozen=True)
class Seconds:
    median: Annotated[float, Meta(gt=0)]
    spread: Annotated[float, Meta(ge=0)]
    """The distance between the quartiles."""

    @classmethod
    def of(cls, laps: Sequence[float]) -> Seconds:
        lower, median, upper = quantiles(laps, method="inclusive")
        return cls(median, upper - lower)


@dataclass(frozen=True)
class Times:
    reference: Seconds
    candidate: Seconds

    @property
    def ratio(self) -> float:
        return self.candidate.median / self.reference.median

    @property
    def spread(self) -> float:
        """Of the ratio, as a share of it."""
        return sum(side.spread / side.median for side in (self.reference, self.candidate))

    @property
    def lost(self) -> float:
        return self.candidate.median - self.reference.median


@dataclass(frozen=True)
class TimedCall:
    id: str
    """The same in every profile."""
    api: str
    call: str
    where: str
    counts: dict[str, int]
    """By model: how often one training step makes it."""
    verdict: Verdict
    note: str = ""
    forward: Times | None = None
    backward: Times | None = None

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    @property
    def passes(self) -> dict[str, Times]:
        return {name: times for name, times in (("forward", self.forward), ("backward", self.backward)) if times}

    @property
    def lost(self) -> float:
        """Seconds in one step of each model. Wrong numbers gain nothing by being quick."""
        lost = self.count * sum(times.lost for times in self.passes.values())
        return lost if self.verdict is Verdict.PASS else max(lost, 0.0)


@dataclass(frozen=True)
class ProfiledModel:
    name: str
    input: str
    note: str = ""
    """Why its calls could not be recorded."""


@dataclass(frozen=True)
class Profile:
    format: int
    profile: Header
    models: tuple[ProfiledModel, ...] = ()
    calls: tuple[TimedCall, ...] = ()

    @property
    def timed(self) -> list[TimedCall]:
        return [call for call in ranked(self.calls) if call.passes]

    @property
    def complete(self) -> bool:
        return self.profile.finished and bool(self.timed) and not any(model.note for model in self.models)


def ranked(calls: Iterable[TimedCall]) -> list[TimedCall]:
    return sorted(calls, key=lambda call: (not call.passes, -call.lost, call.call))


def total(calls: Iterable[TimedCall]) -> Times | None:
    """Of these calls in one step of each model, forward and backward."""
    parts = [(call.count, times) for call in calls for times in call.passes.values()]

    def summed(side: Sequence[tuple[int, Seconds]]) -> Seconds:
        return Seconds(sum(n * each.median for n, each in side), sum(n * each.spread for n, each in side))

    if not parts:
        return None
    return Times(summed([(n, each.reference) for n, each in parts]), summed([(n, each.candidate) for n, each in parts]))


def find_profile(path: Path) -> Profile | None:
    """None for a folder or a document that holds something else."""
    if path.is_dir() and not (path := path / files.PROFILE).exists():
        return None
    document = read_document(path)
    return cleaned_rows(convert(document, Profile, path, "a profile")) if "profile" in document else None


def claim_for_profile(folder: Path) -> None:
    """Refuses a folder that could not take a profile. A run in it stays."""
    files.make_folder(folder)
    files.refuse_foreign(folder, files.PROFILE_FILES, files.own_files(folder))
    try:
        files.enter(folder, [])
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None


def write_profile(profile: Profile, folder: Path) -> None:
    """The views of an earlier profile go, since they would pass for this one's."""
    files.remove_own(folder, set(files.PROFILE_FILES) - {files.PROFILE})
    files.write_own(folder, files.PROFILE, encode_document(profile))
