"""One job of a run. It is data, so that it can go to any machine."""

import math
import sys
from dataclasses import dataclass
from enum import Enum

from compat.catalog import Entry
from compat.judge import unanswered
from compat.protocol.calls import CallSite
from compat.results.job import JobResult
from compat.results.recheck import Retry
from compat.sides import memory


class JobKind(Enum):
    MODEL = "model"
    CHECK = "check"
    OPERATOR = "operator"
    CALLS = "calls"  # of a model that is not trained
    REPLAYS = "replays"  # of calls that several models which are not trained may share
    RECHECK = "recheck"  # of one operator's findings


@dataclass(frozen=True)
class Job:
    kind: JobKind
    name: str
    entries: tuple[Entry, ...] = ()
    """One model, under each of its names."""
    parameters: int | None = None
    """None until they are counted."""
    last_try: bool = False
    patterns: tuple[str, ...] = ()
    """Of the operators whose calls are wanted; none for all."""
    retry: Retry | None = None
    sites: tuple[CallSite, ...] = ()
    seconds: float = 1.0
    """The expected cost of a job that has no model."""

    @classmethod
    def for_model(cls, *entries: Entry) -> Job:
        return cls(JobKind.MODEL, ", ".join(each.name for each in entries), entries, entries[0].parameters)

    @property
    def cost(self) -> float:
        return self.entries[0].cost if self.entries else self.seconds

    @property
    def values(self) -> int:
        """A model's parameters and input values."""
        recipe = self.entries[0].recipe
        return (self.parameters or 0) + recipe.batch * math.prod(recipe.shapes[0])

    def least_need(self, float64: bool) -> int:
        """Bytes, with nothing else running."""
        return memory.need(self.values, float64) + memory.need(0)

    def fits_float64(self, room: int) -> bool:
        return self.least_need(float64=True) <= room

    def need(self, room: int) -> int:
        """Bytes, on a machine with this many. A last try asks for more than there is, and so runs alone."""
        if self.last_try:
            return sys.maxsize
        return memory.pair_need(self.values, self.fits_float64(room)) if self.kind is JobKind.MODEL else 0

    def given_up(self, reason: str) -> JobResult:
        if self.kind is JobKind.CHECK:
            return JobResult(checks={self.name: unanswered.check_result(reason)})
        if self.kind is JobKind.CALLS:
            return JobResult(checks=unanswered.calls_checks((each.name for each in self.entries), reason))
        if self.kind is JobKind.REPLAYS:
            return JobResult(checks=unanswered.calls_checks({site.api for site in self.sites}, reason))
        if self.kind in (JobKind.OPERATOR, JobKind.RECHECK):
            return JobResult(operators=(unanswered.operator_row(self.name, reason),))
        return JobResult(tuple(unanswered.model_row(each, reason) for each in self.entries))
