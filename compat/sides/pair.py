"""A reference and a candidate that work on one job at a time. A run has one such pair for each of its `--jobs`."""

import contextlib
import copy
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from compat.environments import DEFAULT_REFERENCE, home, prepare_pair
from compat.errors import HarnessError
from compat.frameworks.base import ALL_SHIMS
from compat.protocol.script_run import ScriptRequest, ScriptRun, ScriptSetup
from compat.sides import confinement
from compat.sides.cache import Cache
from compat.sides.client import Client
from compat.sides.interface import Unconfined
from compat.sides.process import Disturbed, Worker
from compat.sides.reference import Reference
from compat.sides.scripts import ScriptSide
from compat.sides.settings import Settings


class Environments:
    """What the pairs of a run share."""

    def __init__(self, settings: Settings, folder: Path | None = None) -> None:
        """`folder` is where the models run, if not in the working folder."""
        self.settings, self.folder = settings, folder
        self.reference, self.candidate = prepare_pair(
            settings.reference, settings.candidate, settings.libraries, settings.flags, settings.packages
        )
        self.cache = Cache(home() / "recordings", settings.cache_gb * 1e9)


class Sides:
    def __init__(
        self,
        environments: Environments,
        variables: dict[str, str] | None = None,
        confined: bool = False,
        settings: Settings | None = None,
    ) -> None:
        """The `variables` are for both sides, such as which GPU is theirs."""
        self.environments, self._variables = environments, variables
        self._others: dict[str, Sides] = {}
        self._script_sides: dict[bool, ScriptSide] = {}
        """By whether it is the candidate's."""
        self._shimmed: dict[str, Sides] = {}
        self.settings = settings = settings or environments.settings
        self._scratch = tempfile.TemporaryDirectory(prefix="compat-")
        self.scratch = Path(self._scratch.name)
        variables, places = variables or {}, (self.scratch, environments.folder, confined)
        reference = Worker(environments.reference, settings.device, variables, *places)
        candidate = Worker(environments.candidate, settings.device, variables | settings.candidate_variables, *places)
        self.reference = Reference(
            reference, settings.timeout, environments.cache, settings.device, environments.reference.sources
        )
        self.candidate = Client(candidate, settings.timeout)

    @property
    def both(self) -> tuple[Client, Client]:
        return self.reference, self.candidate

    @property
    def pythons(self) -> tuple[str, str]:
        reference, candidate = (".".join(side.worker.greeting.python.split(".")[:2]) for side in self.both)
        return reference, candidate

    def confined(self) -> contextlib.AbstractContextManager[Sides]:
        """Gives the same sides in processes that can write only to a scratch folder, for code that compat rewrote.

        It raises `Unconfined` where the kernel cannot see to that.
        """
        if reason := confinement.obstacle():
            raise Unconfined(reason)
        return self._lent(
            "confined", lambda: Sides(self.environments, self._variables, confined=True, settings=self.settings)
        )

    @contextlib.contextmanager
    def running_scripts(self) -> Iterator[None]:
        """Within it, `run_script` can be called. It raises `Unconfined` where the user's files would not be safe."""
        if reason := confinement.obstacle():
            raise Unconfined(reason)
        self._anchors.mkdir(exist_ok=True)
        places, settings, variables = self.environments, self.settings, self._variables or {}
        if False not in self._script_sides:
            self._script_sides[False] = ScriptSide(self.reference, places.reference, settings, variables, self._anchors)
        if True not in self._script_sides:
            own = variables | settings.candidate_variables
            self._script_sides[True] = ScriptSide(self.candidate, places.candidate, settings, own, self._anchors)
        try:
            yield
        finally:
            self._drop_anchors()

    def run_script(self, setup: ScriptSetup, on_candidate: bool) -> ScriptRun:
        if setup.leads:
            self._drop_anchors()
        request = ScriptRequest(
            setup, self.settings.seed, str(self._anchors), self.candidate.framework.float32_settings
        )
        return self._script_sides[on_candidate].run(request)

    @property
    def _anchors(self) -> Path:
        return self.scratch.resolve() / "anchors"

    def _drop_anchors(self) -> None:
        for file in self._anchors.iterdir():
            file.unlink()

    def on_one_python(self) -> contextlib.AbstractContextManager[Sides]:
        """Gives the candidate beside its default reference, which runs on the same Python."""

        def make() -> Sides:
            settings = replace(self.settings, reference=DEFAULT_REFERENCE)
            sides = Sides(Environments(settings, self.environments.folder), self._variables)
            if len(set(sides.pythons)) > 1:
                sides.close()
                raise HarnessError("the package index has none")
            return sides

        return self._lent("on one Python", make)

    @contextlib.contextmanager
    def with_shims(self, shims: str) -> Iterator[Sides]:
        """Gives the same reference beside a candidate that has these shims. Only the one with all of them is kept."""
        if shims not in self._shimmed:
            other = self._shimmed[shims] = copy.copy(self)
            other.settings, other._others, other._shimmed = replace(self.settings, shims=shims, checks=()), {}, {}
            other._script_sides = {}
            variables, places = (self._variables or {}) | other.settings.candidate_variables, self.environments
            worker = Worker(places.candidate, self.settings.device, variables, self.scratch, places.folder)
            other.candidate = Client(worker, self.settings.timeout)
        other, mine = self._shimmed[shims], self.candidate.worker
        other._script_sides |= {False: self._script_sides[False]} if self._script_sides else {}
        other.candidate.worker.retriable, other.candidate.worker.crowded = mine.retriable, mine.crowded
        try:
            yield other
        finally:
            if shims != ALL_SHIMS:
                self._shimmed.pop(shims)._stop_candidate()

    def _stop_candidate(self) -> None:
        self.candidate.worker.close()
        if True in self._script_sides:
            self._script_sides[True].worker.close()
        while self._others:
            self._others.popitem()[1].close()
        while self._shimmed:
            self._shimmed.popitem()[1]._stop_candidate()

    @contextlib.contextmanager
    def _lent(self, purpose: str, make: Callable[[], Sides]) -> Iterator[Sides]:
        """Such a pair keeps its imports for the next time, and no worker."""
        sides = self._others[purpose] = self._others.get(purpose) or make()
        for mine, other in zip(self.both, sides.both, strict=True):
            other.worker.retriable, other.worker.crowded = mine.worker.retriable, mine.worker.crowded
        try:
            yield sides
        finally:
            for side in sides.both:
                side.worker.stop()

    def start(self) -> None:
        for side in self.both:
            side.worker.start()

    def next_model(self) -> None:
        for side in self.both:
            side.next_model()

    @contextlib.contextmanager
    def first_try(self, crowded: bool) -> Iterator[None]:
        """Within it, a worker that is lost through no fault of its job raises `Disturbed`."""
        for side in self.both:
            side.worker.retriable, side.worker.crowded = True, crowded
        try:
            yield
        except Disturbed:
            # What killed one side may have killed the idle one too, which the last try must not meet.
            for side in self.both:
                if side.worker.has_died:
                    side.worker.stop()
            raise
        finally:
            for side in self.both:
                side.worker.retriable = side.worker.crowded = False

    @property
    def _workers(self) -> list[Worker]:
        return [side.worker for side in self.both] + [side.worker for side in self._script_sides.values()]

    def cancel(self) -> None:
        for worker in self._workers:
            worker.cancel()
        for other in (*self._others.values(), *self._shimmed.values()):
            other.cancel()

    def stop(self) -> None:
        for worker in self._workers:
            worker.close()
        self._stop_candidate()

    def close(self) -> None:
        self.stop()
        self._scratch.cleanup()
