"""The requests that a worker answers. mypy holds each method to the types of its request."""

import contextlib
import ctypes
import gc
import os
import platform
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from compat.frameworks import Framework
from compat.protocol import digests, requests, wire
from compat.protocol.calls import Call
from compat.protocol.last_call import LastCall
from compat.protocol.names import Description
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Greeting, Initialisations, Program, Provenance, Setup, Stage, Survey
from compat.protocol.replay import (
    Expectations,
    Laps,
    Outcome,
    Question,
    Replay,
    Script,
    Seeds,
    Transcript,
    Turn,
    Verification,
)
from compat.protocol.requests import Argument, Reply, Request
from compat.protocol.script_run import Computed, ScriptRequest, ScriptRun
from compat.protocol.stops import one_line
from compat.worker import build, dependencies
from compat.worker.model import load
from compat.worker.model.footprint import count_parameters
from compat.worker.model.program import observe
from compat.worker.model.session import Session
from compat.worker.model.survey import initialise, survey
from compat.worker.replay import seeds, torch_samples
from compat.worker.replay.expectations import expect
from compat.worker.replay.public_names import describe_name, locate
from compat.worker.replay.runner import Runner
from compat.worker.replay.timing import take_turn
from compat.worker.replay.verify import compute, verify
from compat.worker.script.driver import Driver
from compat.worker.swap.imports import Swap
from compat.worker.tampering import Tampering

_Method = Callable[["Service", Argument], Reply]
_METHODS: dict[str, tuple[Request[Any, Any], _Method[Any, Any]]] = {}


def _answers(request: Request[Argument, Reply]) -> Callable[[_Method[Argument, Reply]], _Method[Argument, Reply]]:
    def register(method: _Method[Argument, Reply]) -> _Method[Argument, Reply]:
        _METHODS[request.name] = request, method
        return method

    return register


class Service:
    def __init__(self, framework: Framework, last_call: LastCall, sources: str) -> None:
        self._framework, self._last_call = framework, last_call
        self._framework_files = dependencies.module_files()
        self._installed = tuple(folder + os.sep for folder in sys.path if folder)
        self._sources = sources + os.sep
        self._observer = dependencies.Observer(self._installed, self._sources)
        self._swap = Swap(framework)
        self._swap.install(sources)
        load.install_libraries(sources, framework)
        self._session: Session | None = None
        self._scope = contextlib.ExitStack()
        self._tampering = Tampering(framework)
        self._ran_users_code = False

    def answer(self, name: str, argument: object) -> object:
        request, method = _METHODS[name]
        return method(self, wire.decode(request.argument, argument))

    @_answers(requests.GREET)
    def greet(self, _: None) -> Greeting:
        identity = digests.digest(
            f"{path}={digests.status_digest(path, inode=False)}" for path in self._framework_files
        )
        framework = self._framework
        return Greeting(
            framework.name,
            str(framework.torch.__version__),
            platform.python_version(),
            identity,
            framework.gpu_bytes(),
            build.package_folder(framework),
            build.files_outside_package(framework, self._framework_files),
        )

    @_answers(requests.COUNT_PARAMETERS)
    def count_parameters(self, recipe: Recipe) -> int:
        self._enter(recipe)
        return count_parameters(self._swap, recipe)

    @_answers(requests.SURVEY)
    def survey(self, setup: Setup) -> Survey:
        found = survey(self._framework, self._new_session, setup, self._observer.data_files)
        if not self._observer.blocked_download:
            return found
        # A loader may have put its own error in the place of ours.
        if found.stop and dependencies.BLOCKED_DOWNLOAD not in found.stop.message:
            message = one_line(f"{dependencies.BLOCKED_DOWNLOAD}; then {found.stop.message}")
            found = replace(found, stop=replace(found.stop, message=message))
        return replace(found, blocked_download=True)

    @_answers(requests.INITIALISE)
    def initialise(self, asked: Initialisations) -> Stage:
        return initialise(self._framework, self._new_session, asked)

    @_answers(requests.OBSERVE)
    def observe(self, program: Program) -> Outcome:
        """The programs up to the next release are versions of one model, and share its scope."""
        if not self._ran_users_code:
            self._enter(program.recipe)
        return observe(self._swap, self._last_call, program)

    @_answers(requests.BUILD)
    def build(self, setup: Setup) -> Stage:
        self._session = self._new_session(setup)
        return self._swap.absences.with_imports(self._session.build())

    @_answers(requests.EVALUATE)
    def evaluate(self, _: None) -> Stage:
        assert self._session is not None
        return self._swap.absences.with_imports(self._session.evaluate())

    @_answers(requests.TRAIN)
    def train(self, steps: int) -> Stage:
        assert self._session is not None
        return self._swap.absences.with_imports(self._session.train(steps))

    @_answers(requests.GROW)
    def grow(self, _: None) -> Stage:
        assert self._session is not None
        return self._swap.absences.with_imports(self._session.grow())

    @_answers(requests.EVALUATE_AGAIN)
    def evaluate_again(self, _: None) -> Stage:
        assert self._session is not None
        return self._swap.absences.with_imports(self._session.evaluate_again())

    @_answers(requests.PARAMETER_ORDER)
    def parameter_order(self, setup: Setup) -> dict[str, tuple[int, ...]]:
        return {} if self.build(setup).stop or self._session is None else self._session.layout()

    @_answers(requests.RUN_SCRIPT)
    def run_script(self, request: ScriptRequest) -> ScriptRun:
        self._enter(request.setup.recipe)
        return Driver(self._swap, self._last_call, request).run()

    @_answers(requests.COMPUTE)
    def compute(self, script: Script) -> Computed:
        """What the loader has had to bridge would have stopped the program for a user."""
        self._swap.absences.crossed.clear()
        done = compute(self._framework, self._last_call, script.source)
        return replace(done, stop=next(iter(self._swap.absences.crossed.values()), done.stop))

    @_answers(requests.RELEASE)
    def release(self, _: None) -> Provenance:
        """Forget the model, and say what it depended on."""
        self._leave()
        gc.freeze()  # What is left is the libraries, which each later collection would walk again.
        files, self._observer.files = self._observer.files, {}
        tainted = False
        if self._ran_users_code:
            later = set(dependencies.module_files()) - set(self._framework_files)
            files |= {path: digests.file_digest(path) for path in later if path.startswith(self._installed)}
            tainted = self._swap.changed or self._tampering.changed()
        self._ran_users_code = False
        variables = {name: digests.variable_digest(os.environ.get(name)) for name in self._observer.variables}
        return Provenance(
            files,
            variables,
            tuple(sorted(self._swap.absences.supplied | load.left_out(self._framework))),
            tainted,
            dedicated=bool(self._swap.absences.at_import),
        )

    @_answers(requests.TRIM)
    def trim(self, _: None) -> None:
        """Hand freed memory back to the machine."""
        ctypes.CDLL(None).malloc_trim(0)

    @_answers(requests.OPERATOR_NAMES)
    def operator_names(self, _: None) -> tuple[str, ...]:
        return seeds.operator_names(self._framework)

    @_answers(requests.OPERATOR_CALLS)
    def operator_calls(self, name: str) -> Seeds:
        return seeds.seeds(self._framework, self._last_call, name)

    @_answers(requests.DESCRIBE)
    def describe(self, name: str) -> Description:
        return describe_name(self._framework.torch, name)

    @_answers(requests.LOCATE)
    def locate(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(locate(self._framework.torch, self._framework.spell(name)) for name in names)

    @_answers(requests.OPTIMIZER_CALLS)
    def optimizer_calls(self, _: None) -> tuple[Call, ...]:
        return torch_samples.optimizer_calls(self._framework)

    @_answers(requests.EXPECT)
    def expect(self, question: Question) -> Expectations:
        return expect(self._framework, self._last_call, question)

    @_answers(requests.REPLAY)
    def replay(self, replay: Replay) -> Outcome:
        return Runner(self._framework, self._last_call, replay.call, replay.trial).run(replay.hurried)

    @_answers(requests.TAKE_TURN)
    def take_turn(self, turn: Turn) -> Laps:
        return take_turn(self._framework, self._last_call, turn)

    @_answers(requests.TRANSCRIBE)
    def transcribe(self, replay: Replay) -> Transcript:
        return Runner(self._framework, self._last_call, replay.call, replay.trial).transcribe(replay.result)

    @_answers(requests.VERIFY)
    def verify(self, script: Script) -> Verification:
        return verify(self._framework, self._last_call, script.source, {})

    def _new_session(self, setup: Setup) -> Session:
        self._enter(setup.recipe)
        return Session(self._swap, self._last_call, setup)

    def _enter(self, recipe: Recipe) -> None:
        self._leave()
        self._ran_users_code |= load.is_users(recipe)
        self._swap.absences.imported[None] = {recipe.source.value, recipe.location.partition(".")[0]}
        self._scope.enter_context(self._observing(recipe))

    def _leave(self) -> None:
        self._session = None
        self._scope.close()
        self._swap.taps.forget()
        gc.collect()
        self._framework.release()

    @contextlib.contextmanager
    def _observing(self, recipe: Recipe) -> Iterator[None]:
        may_download = recipe.pretrained and self._framework.name == "torch"
        with self._observer.watching(may_download), load.scope(recipe, self._installed, self._sources) as files:
            yield
        for path in files:
            self._observer.note(path)
