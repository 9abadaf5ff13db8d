"""The two sides as an experiment sees them. A test can stand in for them without any framework."""

from pathlib import Path
from typing import Protocol

from compat.frameworks import Framework
from compat.protocol.recording import Pass, Setup, Survey
from compat.protocol.replay import Expectations, Laps, Outcome, Question, Replay, Script, Transcript, Turn, Verification
from compat.protocol.requests import Argument, Reply, Request
from compat.sides.settings import Settings


class Side(Protocol):
    framework: type[Framework]
    supplied: set[str]
    last_words: list[str]

    def rest(self) -> None: ...
    def run(self, setup: Setup, steps: int) -> Pass: ...
    def parameter_order(self, setup: Setup) -> dict[str, tuple[int, ...]]: ...
    def replay(self, replay: Replay, seconds: float) -> Outcome: ...
    def transcribe(self, replay: Replay) -> Transcript | None: ...
    def verify(self, script: Script, seconds: float) -> Verification: ...
    def take_turn(self, turn: Turn) -> Laps: ...


class ReferenceSide(Side, Protocol):
    came_from_cache: bool

    def run(self, setup: Setup, steps: int, fresh: bool = False) -> Pass: ...
    def survey(self, setup: Setup) -> Survey: ...
    def expect(self, question: Question) -> Expectations: ...
    def look_up(self, request: Request[Argument, Reply], argument: Argument) -> Reply: ...


class Pair(Protocol):
    settings: Settings
    scratch: Path

    @property
    def reference(self) -> ReferenceSide: ...
    @property
    def candidate(self) -> Side: ...
    def next_model(self) -> None:
        """Start each side's clock again."""
