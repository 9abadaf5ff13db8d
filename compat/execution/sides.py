"""What can be asked of the candidate, and of the reference, whose answers are cached."""

import contextlib
import errno
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Generic, TypeVar

from compat import worker as worker_package
from compat.errors import HarnessError
from compat.execution import memory
from compat.execution.cache import Cache
from compat.execution.process import Lost, Worker
from compat.worker import provenance
from compat.worker.recipe import Recipe
from compat.worker.recording import Pass, Provenance, Setup, Stage, Survey
from compat.worker.stops import Stop, Symptom
from compat.worker.trials import Expectations, Outcome, Question, Replay, Section, Transcript, Verification

T = TypeVar("T")

_RELEASE_SECONDS = 60.0
_IMPORT_SECONDS = 300.0
# The beginnings of the variables by which a framework, or a library under it, chooses its kernels.
_TUNING = ("PYTORCH", "ATEN_", "ONEDNN_", "DNNL_", "MKL_", "CUBLAS", "CUDNN", "NVIDIA_TF32", "TIMM_", "PYTHONOPTIMIZE")


class Side:
    def __init__(self, worker: Worker, timeout: float) -> None:
        self.worker, self._timeout = worker, timeout
        self._seconds_left = timeout
        self.supplied: set[str] = set()
        self.last_words: list[str] = []
        """What workers printed before they were lost to this model."""
        self._provenance: Provenance | None = None

    def next_model(self) -> None:
        self._seconds_left = self._timeout
        self.last_words = []
        self.rest()

    def rest(self) -> None:
        """Leave the memory to the other side."""
        if self.worker.resident_bytes() > memory.IDLE:
            with contextlib.suppress(Lost):
                self.worker.ask("trim", None, type(None), _RELEASE_SECONDS)
        if self.worker.resident_bytes() > memory.IDLE:
            self.worker.stop()

    def _work(self, request: str, argument: object, reply: type[T]) -> T:
        """On the model's clock, which a worker's start is not."""
        self.worker.ready()
        started = time.monotonic()
        try:
            return self.worker.ask(request, argument, reply, self._seconds_left)
        except Lost as lost:
            self.last_words.append(lost.output)
            if lost.stop.symptom is Symptom.TIME:
                lost.stop = replace(lost.stop, message=f"did not finish in {self._timeout:g} s")
            raise
        finally:
            self._seconds_left -= time.monotonic() - started

    def _release(self) -> None:
        try:
            self._provenance = self.worker.ask("release", None, Provenance, _RELEASE_SECONDS)
        except Lost:
            self._provenance = None
            return
        self.supplied.update(self._provenance.supplied)
        if self._provenance.tainted:
            self.worker.stop()

    def run(self, setup: Setup, steps: int) -> Pass:
        lost_worker = False

        def stage(request: str, argument: object) -> Stage:
            nonlocal lost_worker
            try:
                result, lost_worker = self._work(request, argument, Stage), False
            except Lost as lost:
                result, lost_worker = Stage(stop=lost.stop), True
            if result.stop and os.strerror(errno.ENOSPC) in result.stop.message:
                raise HarnessError(f"a worker found the disk full: {result.stop.message}")
            return result

        build = stage("build", setup)
        evaluated = trained = Stage(stop=build.stop)
        if build.stop is None:
            evaluated = trained = stage("evaluate", None)
            if not (lost_worker and evaluated.stop and evaluated.stop.exhausted):
                rebuilt = stage("build", setup) if lost_worker else build
                trained = rebuilt if rebuilt.stop else stage("train", steps)
        self._provenance = None
        if not lost_worker:
            self._release()
        return Pass(build, evaluated, trained)

    def layout(self, setup: Setup) -> dict[str, tuple[int, ...]]:
        try:
            shapes = self._work("layout", setup, dict[str, tuple[int, ...]])
        except Lost:
            return {}
        self._release()
        return shapes

    def replay(self, replay: Replay, seconds: float) -> Outcome:
        try:
            return self.worker.ask("replay", replay, Outcome, seconds)
        except Lost as lost:
            message = f"did not return in {seconds:.0f} s" if lost.stop.symptom is Symptom.TIME else lost.stop.message
            section = next((each for each in Section if each.value == lost.stop.where), None)
            return Outcome(stop=Stop(lost.stop.symptom, replay.call.api, message), section=section)

    def transcribe(self, replay: Replay) -> Transcript | None:
        try:
            return self.worker.ask("transcribe", replay, Transcript, self._timeout)
        except Lost:
            return None

    def verify(self, script: str, seconds: float) -> Verification:
        try:
            return self.worker.ask("verify", script, Verification, seconds)
        except Lost as lost:
            return Verification(True, lost.stop.message)


@dataclass(frozen=True)
class _Entry(Generic[T]):
    value: T
    files: dict[str, str]
    variables: dict[str, str]


class Reference(Side):
    def __init__(self, worker: Worker, timeout: float, cache: Cache, device: str, sources: Path) -> None:
        super().__init__(worker, timeout)
        self._cache, self._device, self._sources = cache, device, sources
        self.came_from_cache = False
        """Of the last pass."""

    @cached_property
    def _identity(self) -> str:
        code = tree_digest(Path(worker_package.__file__).parent), tree_digest(self._sources)
        prefixes = (self.worker.framework.name.upper(), *_TUNING)
        tuning = sorted(f"{name}={value}" for name, value in self.worker.environ.items() if name.startswith(prefixes))
        return provenance.digest([self.worker.greeting.identity, self._device, *code, *tuning])

    def run(self, setup: Setup, steps: int, fresh: bool = False) -> Pass:
        def compute() -> Pass:
            return Side.run(self, setup, steps)

        if setup.capture is not None:
            return compute()
        return self._remembered(
            setup.recipe, [setup, steps], Pass, compute, lambda done: not done.train.stop and not done.eval.stop, fresh
        )

    def survey(self, setup: Setup) -> Survey:
        def compute() -> Survey:
            try:
                survey = self._work("survey", setup, Survey)
            except Lost as lost:
                return Survey(stop=lost.stop)
            self._release()
            return survey

        return self._remembered(setup.recipe, setup, Survey, compute, lambda survey: not survey.stop)

    def count_parameters(self, recipe: Recipe) -> int:
        """Zero where it is not known."""

        def compute() -> int:
            try:
                count = self._work("count_parameters", recipe, int)
            except Lost:
                return 0
            self._release()
            return count

        return self._remembered(recipe, recipe, int, compute, bool)

    def look_up(self, request: str, argument: object, kind: type[T]) -> T:
        """From PyTorch's own test data."""
        key = [self._identity, request, argument]
        if (known := self._cache.read(key, kind)) is None:
            try:
                known = self.worker.ask(request, argument, kind, max(self._timeout, _IMPORT_SECONDS))
            except Lost as lost:
                reason = lost.output.strip().rpartition("\n")[2] or lost.stop.message
                raise HarnessError(f"the reference cannot read PyTorch's samples: {reason}") from None
            self._cache.write(key, known)
        return known

    def expect(self, question: Question) -> Expectations:
        key, call = [self._identity, question.call.key, question.seed, question.brief], question.call
        lasting = not any(operand.file for operand in (*call.operands, *call.state.values()))
        if lasting and (known := self._cache.read(key, Expectations)) is not None:
            return known
        try:
            expectations = self.worker.ask("expect", question, Expectations, self._timeout)
        except Lost as lost:
            return Expectations(rejected=lost.stop)
        if lasting and not (expectations.rejected and expectations.rejected.exhausted):
            self._cache.write(key, expectations)
        return expectations

    def _remembered(
        self,
        recipe: Recipe,
        request: object,
        kind: type[T],
        compute: Callable[[], T],
        complete: Callable[[T], bool],
        fresh: bool = False,
    ) -> T:
        key = [self._identity, kind.__name__, request, str(self.worker.folder) if recipe.location else ""]
        entry = None if fresh else self._cache.read(key, _Entry[kind])  # type: ignore[valid-type]
        self.came_from_cache = entry is not None and self._still_holds(entry)
        if entry is not None and self.came_from_cache:
            return entry.value
        value = compute()
        if complete(value) and self._provenance is not None:
            self._cache.write(key, _Entry(value, self._provenance.files, self._provenance.variables))
        return value

    def _still_holds(self, entry: _Entry[T]) -> bool:
        variables = self.worker.environ
        return all(provenance.file_digest(path) == digest for path, digest in entry.files.items()) and all(
            provenance.variable_digest(variables.get(name)) == digest for name, digest in entry.variables.items()
        )


@cache
def tree_digest(folder: Path) -> str:
    return provenance.digest(
        f"{path.relative_to(folder)}={provenance.file_digest(str(path))}" for path in sorted(folder.rglob("*.py"))
    )
