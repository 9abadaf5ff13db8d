"""What can be asked of one side. A lost worker becomes an answer that says why."""

import contextlib
import errno
import os
import time
from dataclasses import replace

from compat.errors import HarnessError
from compat.protocol import requests
from compat.protocol.names import Description
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Initialisations, Mode, Pass, Program, Provenance, Setup, Stage
from compat.protocol.replay import Laps, Outcome, Replay, Script, Section, Transcript, Turn, Verification
from compat.protocol.requests import Argument, Reply, Request
from compat.protocol.script_run import Computed
from compat.protocol.stops import Stop, StopReason
from compat.sides import memory
from compat.sides.lacking import with_advice
from compat.sides.process import Lost, Worker

_RELEASE_SECONDS = 60.0


class Client:
    def __init__(self, worker: Worker, timeout: float) -> None:
        self.worker, self._timeout = worker, timeout
        self.framework = worker.framework
        self._seconds_left = timeout
        self.supplied: set[str] = set()
        self.last_words: list[str] = []
        """What workers printed before they were lost to this model."""
        self._provenance: Provenance | None = None
        self._dedicated_to: Recipe | None = None
        self._aborting: set[str] = set()
        self.files_read: dict[str, str] = {}
        self.variables_read: set[str] = set()
        """By the models since these two were last emptied."""

    def next_model(self) -> None:
        self._seconds_left = self._timeout
        self.last_words = []
        self.rest()

    def rest(self) -> None:
        """Leave the memory to the other side."""
        if self.worker.resident_bytes() > memory.IDLE:
            with contextlib.suppress(Lost):
                self.worker.ask(requests.TRIM, None, _RELEASE_SECONDS)
        if self.worker.resident_bytes() > memory.IDLE:
            self.worker.stop()

    def _work(self, request: Request[Argument, Reply], argument: Argument) -> Reply:
        """On the model's clock, which a worker's start is not."""
        self.worker.ready()
        started = time.monotonic()
        try:
            return self.worker.ask(request, argument, self._seconds_left)
        except Lost as lost:
            self.last_words.append(lost.output)
            if lost.stop.reason is StopReason.TIME:
                lost.stop = replace(lost.stop, message=f"did not finish in {self._timeout:g} s")
            raise
        finally:
            self._seconds_left -= time.monotonic() - started

    def release(self) -> None:
        try:
            self._provenance = self.worker.ask(requests.RELEASE, None, _RELEASE_SECONDS)
        except Lost:
            self._provenance = None
            return
        self.supplied.update(self._provenance.supplied)
        self.files_read.update(self._provenance.files)
        self.variables_read.update(self._provenance.variables)
        if self._provenance.tainted:
            self.worker.stop()

    def run(self, setup: Setup, steps: int) -> Pass:
        lost_worker = False
        if self._dedicated_to not in (None, setup.recipe):
            self.worker.stop()

        def stage(request: Request[Argument, Stage], argument: Argument) -> Stage:
            nonlocal lost_worker
            try:
                result, lost_worker = self._work(request, argument), False
            except Lost as lost:
                result, lost_worker = Stage(stop=lost.stop), True
            if result.stop and os.strerror(errno.ENOSPC) in result.stop.message:
                raise HarnessError(f"a worker found the disk full: {result.stop.message}")
            return replace(result, stop=with_advice(result.stop, self.worker.greeting.python))

        build = stage(requests.BUILD, setup)
        evaluated = trained = Stage(stop=build.stop)
        if build.stop is None:
            evaluated = trained = stage(requests.EVALUATE, None)
            if not (lost_worker and evaluated.stop and evaluated.stop.exhausted):
                rebuilt = stage(requests.BUILD, setup) if lost_worker else build
                trained = rebuilt if rebuilt.stop else stage(requests.TRAIN, steps)
        grown = after = Stage()
        if setup.growth and not trained.stop:
            grown = stage(requests.GROW, None)
            after = (
                Stage(stop=grown.stop)
                if lost_worker
                else after
                if evaluated.stop
                else stage(requests.EVALUATE_AGAIN, None)
            )
        self._provenance = None
        if not lost_worker:
            self.release()
        self._dedicated_to = setup.recipe if self._provenance and self._provenance.dedicated else None
        self._restart_if(setup.mode is Mode.GRAPH and trained.stop is not None)
        return Pass(build, evaluated, trained, grown, after)

    def initialise(self, asked: Initialisations) -> Stage:
        try:
            stage = self._work(requests.INITIALISE, asked)
        except Lost as lost:
            return Stage(stop=lost.stop)
        self.release()
        return stage

    def observe(self, program: Program, seconds: float) -> Outcome:
        """`release` must follow the last of a model's programs."""
        try:
            return self.worker.ask(requests.OBSERVE, program, seconds)
        except Lost as lost:
            return Outcome(stop=lost.stop)

    def parameter_order(self, setup: Setup) -> dict[str, tuple[int, ...]]:
        try:
            shapes = self._work(requests.PARAMETER_ORDER, setup)
        except Lost:
            return {}
        self.release()
        return shapes

    def replay(self, replay: Replay, seconds: float) -> Outcome:
        """In a hurry, until its operator has aborted once. Then with the waits that show where it does."""
        if (api := replay.call.api) in self._aborting or replay.call.in_graph:
            return self._replay(replay, seconds)
        outcome = self._replay(replace(replay, hurried=True), seconds)
        if outcome.stop is None or outcome.stop.exhausted or self.worker.process_id is not None:
            return outcome
        self._aborting.add(api)
        return again if (again := self._replay(replay, seconds)).stop else outcome

    def _replay(self, replay: Replay, seconds: float) -> Outcome:
        try:
            outcome = self.worker.ask(requests.REPLAY, replace(replay, call=replay.call.unsigned), seconds)
        except Lost as lost:
            message = f"did not return in {seconds:.0f} s" if lost.stop.reason is StopReason.TIME else lost.stop.message
            section = next((each for each in Section if each.value == lost.stop.where), None)
            return Outcome(stop=Stop(lost.stop.reason, replay.call.api, message), section=section)
        self._restart_if(replay.call.in_graph and outcome.stop is not None)
        return outcome

    def transcribe(self, replay: Replay) -> Transcript | None:
        try:
            return self.worker.ask(requests.TRANSCRIBE, replay, self._timeout)
        except Lost:
            return None

    def verify(self, script: Script, seconds: float) -> Verification:
        try:
            ended = self.worker.ask(requests.VERIFY, script, seconds)
        except Lost as lost:
            return Verification(stop=lost.stop, line=_line_of(lost.stop))
        self._restart_if(script.compiles_graph and ended.stop is not None)
        return ended

    def compute(self, script: Script, seconds: float) -> Computed:
        try:
            return self.worker.ask(requests.COMPUTE, script, seconds)
        except Lost as lost:
            return Computed(stop=lost.stop, line=_line_of(lost.stop))

    def describe(self, api: str) -> Description:
        try:
            return self.worker.ask(requests.DESCRIBE, api, self._timeout)
        except Lost:
            return Description()

    def locate(self, apis: tuple[str, ...]) -> dict[str, str]:
        try:
            return dict(zip(apis, self.worker.ask(requests.LOCATE, apis, self._timeout), strict=True)) if apis else {}
        except Lost:
            return {}

    def take_turn(self, turn: Turn) -> Laps:
        try:
            return self.worker.ask(requests.TAKE_TURN, turn, self._timeout)
        except Lost as lost:
            return Laps(stop=lost.stop)

    def _restart_if(self, graph_failed: bool) -> None:
        """After a failed compilation, the next one aborts."""
        if graph_failed:
            self.worker.stop()


def _line_of(stop: Stop) -> int:
    """A worker marks the line of each statement of a small program before it runs it."""
    return int(stop.where) if stop.where.isdigit() else 0
