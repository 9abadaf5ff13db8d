"""The reference, whose answers are cached."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from compat.errors import HarnessError
from compat.frameworks.base import PACKAGES_VARIABLE
from compat.protocol import digests, requests
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Mode, Pass, Setup, Survey
from compat.protocol.replay import Expectations, Question
from compat.protocol.requests import Argument, Reply, Request
from compat.protocol.stops import StopReason
from compat.sides.cache import Cache
from compat.sides.client import Client
from compat.sides.lacking import with_advice
from compat.sides.launcher import PACKAGE
from compat.sides.process import Lost, Worker

_IMPORT_SECONDS = 300.0
_WORKER_CODE = ("worker", "protocol", "frameworks", "shims/loading")
# The beginnings of the variables by which a framework, or a library under it, chooses its kernels.
_TUNING = ("PYTORCH", "ATEN_", "ONEDNN_", "DNNL_", "MKL_", "CUBLAS", "CUDNN", "NVIDIA_TF32", "TIMM_", "PYTHONOPTIMIZE")


@dataclass(frozen=True)
class _Entry[T]:
    value: T
    files: dict[str, str]
    variables: dict[str, str]


class Reference(Client):
    def __init__(self, worker: Worker, timeout: float, cache: Cache, device: str, sources: Path) -> None:
        super().__init__(worker, timeout)
        self._cache, self._device, self._sources = cache, device, sources
        self.came_from_cache = False
        """Whether the last pass came from the cache."""
        self._bundle: dict[str, Expectations] | None = None

    @cached_property
    def _identity(self) -> str:
        code = map(digests.tree_digest, [*(PACKAGE / name for name in _WORKER_CODE), self._sources])
        prefixes = (self.worker.framework.name.upper(), PACKAGES_VARIABLE, *_TUNING)
        tuning = sorted(f"{name}={value}" for name, value in self.worker.environ.items() if name.startswith(prefixes))
        return digests.digest([self.worker.greeting.identity, self._device, *code, *tuning])

    def run(self, setup: Setup, steps: int, fresh: bool = False) -> Pass:
        def compute() -> Pass:
            return Client.run(self, setup, steps)

        if setup.capture is not None:
            return compute()

        def complete(done: Pass) -> bool:
            # Many models need values somewhere, so an outline that stops is an answer like any other.
            return not any(
                each.stop and (each.stop.exhausted or setup.mode is not Mode.OUTLINE) for each in done.stages
            )

        return self._remembered(setup.recipe, [setup, steps], Pass, compute, complete, fresh)

    def survey(self, setup: Setup) -> Survey:
        def compute() -> Survey:
            try:
                survey = self._work(requests.SURVEY, setup)
            except Lost as lost:
                return Survey(stop=lost.stop)
            self.release()
            return replace(survey, stop=with_advice(survey.stop, self.worker.greeting.python))

        return self._remembered(setup.recipe, setup, Survey, compute, lambda survey: not survey.stop)

    def count_parameters(self, recipe: Recipe) -> int:
        """Zero where it is not known."""

        def compute() -> int:
            try:
                count = self._work(requests.COUNT_PARAMETERS, recipe)
            except Lost:
                return 0
            self.release()
            return count

        return self._remembered(recipe, recipe, int, compute, bool)

    def look_up(self, request: Request[Argument, Reply], argument: Argument) -> Reply:
        """From PyTorch's own test data."""
        key = [self._identity, request.name, argument]
        if (known := self._cache.read(key, request.reply)) is None:
            try:
                known = self.worker.ask(request, argument, max(self._timeout, _IMPORT_SECONDS))
            except Lost as lost:
                reason = lost.output.strip().rpartition("\n")[2] or lost.stop.message
                raise HarnessError(f"the reference cannot read PyTorch's samples: {reason}") from None
            self._cache.write(key, known)
        return known

    @contextmanager
    def bundle(self, name: str) -> Iterator[None]:
        """Within it, the answers about calls share one entry of the cache: a sweep asks for very many."""
        key = [self._identity, "bundle", name]
        self._bundle = answers = self._cache.read(key, dict[str, Expectations]) or {}
        known = len(answers)
        try:
            yield
        finally:
            self._bundle = None
        if len(answers) > known:
            self._cache.write(key, answers)

    def expect(self, question: Question) -> Expectations:
        if self._bundle is None:
            return self._expect_alone(question)
        key = f"{question.call.key} {question.seed} {question.brief}"
        expectations = self._bundle.get(key) or self._ask(question)
        if not (expectations.rejected and expectations.rejected.exhausted):
            self._bundle[key] = expectations
        return expectations

    def _ask(self, question: Question) -> Expectations:
        try:
            return self.worker.ask(requests.EXPECT, replace(question, call=question.call.unsigned), self._timeout)
        except Lost as lost:
            return Expectations(rejected=lost.stop)

    def _expect_alone(self, question: Question) -> Expectations:
        key, call = [self._identity, question.call.key, question.seed, question.brief], question.call
        lasting = not call.has_own_values
        if lasting and (known := self._cache.read(key, Expectations)) is not None:
            return known
        expectations = self._ask(question)
        if lasting and not ((stop := expectations.rejected) and (stop.exhausted or stop.reason is StopReason.ABORTS)):
            self._cache.write(key, expectations)
        return expectations

    def _remembered[T](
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
            self.files_read.update(entry.files)
            self.variables_read.update(entry.variables)
            return entry.value
        value = compute()
        if complete(value) and self._provenance is not None:
            self._cache.write(key, _Entry(value, self._provenance.files, self._provenance.variables))
        return value

    def _still_holds[T](self, entry: _Entry[T]) -> bool:
        variables = self.worker.environ
        return all(digests.file_digest(path) == digest for path, digest in entry.files.items()) and all(
            digests.variable_digest(variables.get(name)) == digest for name, digest in entry.variables.items()
        )
