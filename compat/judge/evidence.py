"""The experiments that the judge can ask for, and the facts that they have given so far.

The judge is a pure function of `Evidence`. When it reads a fact that is not there yet, it stops with `Needed`.
Whoever called it performs that experiment, and asks again. So no experiment is made that the verdict does not need.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, cast

from compat.judge.answers import Answer, Unanswered
from compat.judge.facts import CallEvidence, Outline, Reduction, Training, Tried
from compat.judge.findings import Found
from compat.protocol.calls import Call, CallSite
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Initialisations, Mode, Pass, Setup
from compat.protocol.samples import Sample
from compat.protocol.script_run import Line, ScriptRun, ScriptSetup
from compat.protocol.stops import Stop
from compat.results.schema import Aspect

type Shapes = dict[str, tuple[int, ...]]


class Relation(Enum):
    """Between two draws. The first two should give other numbers, and the rest the same."""

    TWO_LAYERS = "two-layers"
    TWO_CALLS = "two-calls"
    SEED = "manual_seed"
    STATE = "set_rng_state"
    RECOMPUTATION = "recomputation"


class StateFault(Enum):
    KEYS = "keys"
    NOT_SAVED = "not saved"
    NOT_LOADED = "not loaded"


class Experiment[Fact]:
    pass


@dataclass(frozen=True)
class Train(Experiment[Training]):
    recipe: Recipe
    other_seed: bool = False
    mode: Mode = Mode.EAGER
    steps: int | None = None
    """None for the run's own number."""
    port: Recipe | None = None
    """Another source for the candidate to build."""
    renamed: dict[str, str] = field(default_factory=dict)
    grows: bool = True
    """Without it, the last step is on equal weights of the first ones' size."""
    fresh_draws: bool = False
    parted: tuple[str, ...] = ()
    """These two are as in `Setup`."""


@dataclass(frozen=True)
class RunReference(Experiment[Pass]):
    setup: Setup
    steps: int = 1


@dataclass(frozen=True)
class RunCandidate(Experiment[Pass]):
    setup: Setup
    steps: int = 1


@dataclass(frozen=True)
class ReplayCalls(Experiment[tuple[CallEvidence, ...]]):
    """On drawn values."""

    calls: tuple[Call, ...]
    other_spellings: bool = False


@dataclass(frozen=True)
class ReplayOwnValues(Experiment[tuple[tuple[CallSite, CallEvidence], ...] | Unanswered]):
    """The calls with these keys, or all, on the values that the reference gave them."""

    setup: Setup
    keys: tuple[str, ...] | None = None
    explain: bool = True
    steps: int = 1
    """The last of them is captured, and so is the step on grown weights if the setup has one."""
    with_nan: bool = True
    """Whether the calls that are given a NaN are among them."""


@dataclass(frozen=True)
class RecordCalls(Experiment[Outline | Unanswered]):
    """The calls of one step on the reference. Without `real`, they have shapes and no values where that can be."""

    recipe: Recipe
    real: bool = False
    whole_batch: bool = False
    """Otherwise on one or two samples."""


@dataclass(frozen=True)
class Initialise(Experiment[dict[str, Sample] | Unanswered]):
    asked: Initialisations
    on_candidate: bool = False


@dataclass(frozen=True)
class ReduceModel(Experiment[Reduction | Unanswered]):
    setup: Setup
    """The candidate's."""
    stop: Stop | None = None
    """The stop that is to be explained; None for a silent difference."""
    initial: tuple[tuple[str, ...], ...] = ()
    """Instead of training, look at these initial tensors: the values of one, or the difference of two."""


@dataclass(frozen=True)
class ShowRelation(Experiment[str | None]):
    """Gives a reproducer, if this random call's draws relate otherwise on the candidate."""

    call: Call
    relation: Relation


@dataclass(frozen=True)
class ShowConstructor(Experiment[str | None]):
    """Gives a reproducer, if a statistic of a new module's tensor is near `expected` on the reference alone."""

    call: Call
    name: str
    statistic: str
    expected: float
    tolerance: float
    count: int


@dataclass(frozen=True)
class ShowCheckpoint(Experiment[str | None]):
    """Gives a reproducer, if a new module shows the fault. Without a call, it is one with a tensor of each sort."""

    call: Call | None
    fault: StateFault
    key: str = ""
    """For a key that only one side has, and whether that is the reference."""
    on_reference: bool = True


@dataclass(frozen=True)
class ProveMissing(Experiment[str | None]):
    """Gives a reproducer."""

    api: str


@dataclass(frozen=True)
class ListSupplied(Experiment[dict[str, str | None]]):
    """Gives the names that the loader has supplied to the candidate, each with its reproducer."""


@dataclass(frozen=True)
class OrderParameters(Experiment[tuple[Shapes, Shapes]]):
    """Gives the original's and the port's tensors in their order of use; none for a model that does not run."""

    original: Recipe
    port: Recipe


@dataclass(frozen=True)
class Control:
    answers: Mapping[Aspect, Answer]
    causes: tuple[Found, ...]
    pythons: tuple[str, str]
    """The versions under the run's reference and under its candidate."""


@dataclass(frozen=True)
class OnOnePython(Experiment[Control | Unanswered | None]):
    """Compares the model again, with a reference on the candidate's own Python. Gives None if the run's is on it."""

    recipe: Recipe


@dataclass(frozen=True)
class RunScript(Experiment[ScriptRun]):
    """A run that leads replaces the anchors, which all the runs after it follow."""

    setup: ScriptSetup
    on_candidate: bool = False


@dataclass(frozen=True)
class ReplayOptimizer(Experiment[CallEvidence]):
    call: Call


@dataclass(frozen=True)
class ExamineJournal(Experiment[tuple[Tried, ...]]):
    """Gives the faults that a script's use of its optimizers and schedulers shows without the script."""

    journal: tuple[Line, ...]
    more: dict[str, int]
    """By the line that steps it, how many further steps a scheduler is to take."""


@dataclass(frozen=True)
class RunProbes(Experiment[tuple[Tried, ...]]):
    apis: tuple[str, ...]


@dataclass(frozen=True)
class ProveParameter(Experiment[str | None]):
    """Gives a reproducer, if the candidate lacks this parameter."""

    api: str
    name: str


class Needed(Exception):
    def __init__(self, experiment: Experiment[Any]) -> None:
        self.experiment = experiment


@dataclass(frozen=True)
class Evidence:
    facts: tuple[tuple[Experiment[Any], object], ...] = ()

    def __getitem__[Fact](self, experiment: Experiment[Fact]) -> Fact:
        for done, fact in self.facts:
            if done == experiment:
                return cast(Fact, fact)
        raise Needed(experiment)

    def with_fact[Fact](self, experiment: Experiment[Fact], fact: Fact) -> Evidence:
        return Evidence((*self.facts, (experiment, fact)))
