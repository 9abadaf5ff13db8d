"""What experiments return. A fact says what happened, or why nothing could be learnt, and holds no verdict."""

from dataclasses import dataclass
from functools import cached_property

from compat.judge.answers import Unanswered
from compat.judge.calls.faults import Fault
from compat.judge.numbers.training import Judgement, judge_training, last_pass
from compat.protocol.calls import Call, CallSite
from compat.protocol.features import Mention
from compat.protocol.recording import Pass, Recording, Setup
from compat.protocol.replay import Role, Trial
from compat.protocol.stops import Stop
from compat.results.schema import Kind, Reach, Symptom


@dataclass(frozen=True)
class Comparison:
    """One call, as it is spelled, on both sides."""

    call: Call
    faults: tuple[Fault, ...] = ()
    unanswered: Unanswered | None = None
    compared: frozenset[Role] = frozenset()
    delta: float | None = None
    ties: bool = False
    """The candidate made another valid choice among equal values."""
    trial: Trial | None = None
    """The first, on whose values the reference's result is finite if it can be."""

    @property
    def runs(self) -> bool:
        return self.unanswered is None and all(fault.kind.silent for fault in self.faults)

    def fault_like(self, other: Fault) -> Fault | None:
        return next((fault for fault in self.faults if fault.sort == other.sort), None)


@dataclass(frozen=True)
class Example:
    """The plainest call that shows a fault."""

    call: str
    message: str
    delta: float | None = None
    script: str | None = None
    """A reproducer that has failed on the candidate for this reason, and has passed on the reference."""
    no_script: str = ""
    """Why there is none."""
    title: str = ""
    least: Call | None = None


@dataclass(frozen=True)
class Explained:
    """A fault of a call, with what triggers it."""

    call: Call
    fault: Fault
    api: str
    triggers: tuple[str, ...]
    reach: Reach
    example: Example


@dataclass(frozen=True)
class CallEvidence:
    written: Comparison
    working: Comparison
    """In a spelling that the candidate accepts, if there is one."""
    explained: tuple[Explained, ...] = ()
    spellings: tuple[Call, ...] = ()
    """The other spellings that were tried."""
    miniature: CallEvidence | None = None


@dataclass(frozen=True)
class Training:
    """One model, trained on both sides."""

    setup: Setup
    """The reference's, in float32."""
    candidate_setup: Setup
    reference: Recording
    candidate: Recording | None = None
    """None where the reference cannot train the model."""
    disturbed: Pass | None = None
    """The reference in float32 with its weights moved by a rounding, for where it has no float64."""
    timed_together: bool = False
    last_words: tuple[str, ...] = ()
    growth: float = 0.0
    fixed: tuple[str, ...] = ()
    """The parameters and buffers that the reference starts from the same values under every seed."""
    origin: str = ""
    """The files whose weights the model loads and keeps."""
    blocked_download: bool = False
    later: Pass | None = None
    """The reference in float32 through all the stages, where the model makes some calls only after its first step."""

    @property
    def last_passes(self) -> tuple[Pass, Pass]:
        """The reference's and the candidate's pass that took all the steps."""
        assert self.candidate is not None
        wide = self.judgement.precision != "float32"
        return last_pass(self.reference, wide), last_pass(self.candidate, wide)

    @property
    def sites(self) -> list[CallSite]:
        return [*self.reference.single.sites, *self.late_sites]

    @cached_property
    def late_sites(self) -> list[CallSite]:
        if self.later is None:
            return []
        early = {(site.api, site.call and site.call.key) for site in self.reference.single.sites}
        return [site for site in self.later.sites if (site.api, site.call and site.call.key) not in early]

    @property
    def stops(self) -> list[Stop]:
        passes = (self.candidate.single, self.candidate.double) if self.candidate else ()
        return [stage.stop for done in passes if done for stage in done.stages if stage.stop]

    @cached_property
    def judgement(self) -> Judgement:
        return judge_training(self.reference, self.candidate, self.disturbed)


@dataclass(frozen=True)
class Departure:
    """The first way in which a whole program does something else on the candidate."""

    kind: Kind
    message: str
    symptom: Symptom | None = None
    result: str = ""
    stop: Stop | None = None
    should_be_zero: bool = False


@dataclass(frozen=True)
class Reduction:
    """A model's source, cut down for as long as it departed in the same way."""

    departure: Departure
    mentions: tuple[Mention, ...]
    """What it still uses of the framework, in the order of the source."""
    script: str | None


@dataclass(frozen=True)
class Outline:
    setup: Setup
    sites: tuple[CallSite, ...]


@dataclass(frozen=True)
class Tried:
    """One small program that uses a job's machinery, on both sides."""

    api: str
    triggers: tuple[str, ...]
    kind: Kind | None = None
    """None where the sides agree, or nothing could be learnt."""
    message: str = ""
    script: str | None = None
    error: str = ""
    """The class of the exception that stopped the candidate."""
    unanswered: str = ""
    affects: tuple[str, ...] = ()
    use: str = ""
    """These two are a probe's own."""

    @property
    def stops(self) -> bool:
        return self.kind is not None and not self.kind.silent
