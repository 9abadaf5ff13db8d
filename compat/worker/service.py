"""The requests that a worker answers. Each public method is one, and its annotations are its message format."""

import contextlib
import ctypes
import gc
import os
import platform
import sys
from collections.abc import Iterator

from compat.worker import provenance
from compat.worker.calls import Call
from compat.worker.condition import Condition
from compat.worker.frameworks import Framework
from compat.worker.model import loader
from compat.worker.model.footprint import count_parameters
from compat.worker.model.session import Session
from compat.worker.model.survey import survey
from compat.worker.recipe import Recipe
from compat.worker.recording import Greeting, Provenance, Setup, Stage, Survey
from compat.worker.replay import samples
from compat.worker.replay.expectations import expect
from compat.worker.replay.runner import Runner, verify
from compat.worker.replay.timing import Laps, Turn, take_turn
from compat.worker.swap.facade import Swap
from compat.worker.trail import Trail
from compat.worker.trials import Expectations, Outcome, Question, Replay, Transcript, Verification


class Service:
    def __init__(self, framework: Framework, trail: Trail, sources: str) -> None:
        self._framework, self._trail = framework, trail
        self._framework_files = provenance.module_files()
        self._installed = tuple(folder + os.sep for folder in sys.path if folder)
        self._sources = sources + os.sep
        self._observer = provenance.Observer(self._installed, self._sources)
        self._swap = Swap(framework)
        self._swap.install()
        loader.install_libraries(sources, framework.name)
        self._session: Session | None = None
        self._scope = contextlib.ExitStack()
        self._condition = Condition(framework)
        self._ran_users_code = False

    def greet(self, _: None) -> Greeting:
        identity = provenance.digest(f"{path}={provenance.status_digest(path)}" for path in self._framework_files)
        framework = self._framework
        version = str(framework.torch.__version__)
        return Greeting(framework.name, version, platform.python_version(), identity, framework.gpu_bytes())

    def count_parameters(self, recipe: Recipe) -> int:
        self._enter(recipe)
        return count_parameters(self._swap, recipe)

    def survey(self, setup: Setup) -> Survey:
        self._enter(setup.recipe)
        return survey(self._swap, self._trail, setup)

    def build(self, setup: Setup) -> Stage:
        self._enter(setup.recipe)
        self._session = Session(self._swap, self._trail, setup)
        return self._session.build()

    def evaluate(self, _: None) -> Stage:
        assert self._session is not None
        return self._session.evaluate()

    def train(self, steps: int) -> Stage:
        assert self._session is not None
        return self._session.train(steps)

    def layout(self, setup: Setup) -> dict[str, tuple[int, ...]]:
        return {} if self.build(setup).stop or self._session is None else self._session.layout()

    def release(self, _: None) -> Provenance:
        """Forget the model, and say what it depended on."""
        self._leave()
        files, self._observer.files = self._observer.files, {}
        tainted = False
        if self._ran_users_code:
            later = set(provenance.module_files()) - set(self._framework_files)
            files |= {path: provenance.file_digest(path) for path in later if path.startswith(self._installed)}
            tainted = self._swap.changed or self._condition.changed()
        self._ran_users_code = False
        variables = {name: provenance.variable_digest(os.environ.get(name)) for name in self._observer.variables}
        return Provenance(
            files,
            variables,
            tuple(sorted(self._swap.absences.supplied | loader.left_out(self._framework.name))),
            tainted,
        )

    def trim(self, _: None) -> None:
        """Hand freed memory back to the machine."""
        ctypes.CDLL(None).malloc_trim(0)

    def operator_names(self, _: None) -> tuple[str, ...]:
        return samples.operator_names(self._framework)

    def operator_calls(self, name: str) -> tuple[Call, ...]:
        return samples.operator_calls(self._framework, name)

    def optimizer_calls(self, _: None) -> tuple[Call, ...]:
        return samples.optimizer_calls(self._framework)

    def expect(self, question: Question) -> Expectations:
        return expect(self._framework, self._trail, question)

    def replay(self, replay: Replay) -> Outcome:
        return Runner(self._framework, self._trail, replay.call, replay.trial).run()

    def take_turn(self, turn: Turn) -> Laps:
        return take_turn(self._framework, self._trail, turn)

    def transcribe(self, replay: Replay) -> Transcript:
        return Runner(self._framework, self._trail, replay.call, replay.trial).transcribe(replay.result)

    def verify(self, source: str) -> Verification:
        return verify(source)

    def _enter(self, recipe: Recipe) -> None:
        self._leave()
        self._ran_users_code |= loader.is_users(recipe)
        self._scope.enter_context(self._observing(recipe))

    def _leave(self) -> None:
        self._session = None
        self._scope.close()
        self._swap.taps.forget()
        gc.collect()
        self._framework.release()

    @contextlib.contextmanager
    def _observing(self, recipe: Recipe) -> Iterator[None]:
        with self._observer.watching(), loader.scope(recipe, (*self._installed, self._sources)) as files:
            yield
        for path in files:
            self._observer.note(path)
