"""The experiments that the judge can ask for, and the facts that they have given so far.

The judge is a pure function of `Evidence`. When it reads a fact that is not there yet, it stops with `Needed`.
Whoever called it performs that experiment, and asks again. So no experiment is made that the verdict does not need.
"""

from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from compat.judge.facts import CallEvidence, Training, Unanswered
from compat.protocol.calls import Call, CallSite
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Mode, Pass, Setup

Fact = TypeVar("Fact")
Shapes = dict[str, tuple[int, ...]]


class Experiment(Generic[Fact]):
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


class Needed(Exception):
    def __init__(self, experiment: Experiment[Any]) -> None:
        self.experiment = experiment


@dataclass(frozen=True)
class Evidence:
    facts: tuple[tuple[Experiment[Any], object], ...] = ()

    def __getitem__(self, experiment: Experiment[Fact]) -> Fact:
        for done, fact in self.facts:
            if done == experiment:
                return cast(Fact, fact)
        raise Needed(experiment)

    def with_fact(self, experiment: Experiment[Fact], fact: Fact) -> "Evidence":
        return Evidence((*self.facts, (experiment, fact)))
