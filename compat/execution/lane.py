"""A reference and a candidate that work on one job at a time. A run has one lane for each of its `--jobs`."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from compat.environments import Interpreter, home, prepare
from compat.execution.cache import Cache
from compat.execution.ledger import Ledger
from compat.execution.process import Disturbed, Worker
from compat.execution.settings import Settings
from compat.execution.sides import Reference, Side


class Bench:
    """What the lanes of a run share."""

    def __init__(self, settings: Settings, folder: Path | None = None) -> None:
        """`folder` is where the models run, if not in the working folder."""
        self.settings, self.folder = settings, folder
        self.candidate: Interpreter = prepare(settings.candidate, settings.libraries, settings.flags)
        self.reference: Interpreter = prepare(settings.reference, settings.libraries)
        self.cache = Cache(home() / "recordings", settings.cache_gb * 1e9)
        self.ledger = Ledger()


class Lane:
    def __init__(self, bench: Bench, variables: dict[str, str] | None = None) -> None:
        """`variables` are for both sides, such as which GPU is theirs."""
        self.settings = settings = bench.settings
        self.ledger = bench.ledger
        self._scratch = tempfile.TemporaryDirectory(prefix="compat-")
        self.scratch = Path(self._scratch.name)
        variables, places = variables or {}, (self.scratch, bench.folder)
        reference = Worker(bench.reference, settings.device, variables, *places)
        candidate = Worker(bench.candidate, settings.device, {**variables, **settings.flags}, *places)
        self.reference = Reference(reference, settings.timeout, bench.cache, settings.device, bench.reference.sources)
        self.candidate = Side(candidate, settings.timeout)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.reference, self.candidate

    def start(self) -> None:
        for side in self.sides:
            side.worker.start()

    def next_model(self) -> None:
        for side in self.sides:
            side.next_model()

    @contextlib.contextmanager
    def first_try(self, crowded: bool) -> Iterator[None]:
        """Within it, a worker that is lost through no fault of its job raises `Disturbed`."""
        for side in self.sides:
            side.worker.retriable, side.worker.crowded = True, crowded
        try:
            yield
        except Disturbed:
            # What killed one side may have killed the idle one too, which the last try must not meet.
            for side in self.sides:
                if side.worker.has_died:
                    side.worker.stop()
            raise
        finally:
            for side in self.sides:
                side.worker.retriable = side.worker.crowded = False

    def cancel(self) -> None:
        for side in self.sides:
            side.worker.cancel()

    def stop(self) -> None:
        for side in self.sides:
            side.worker.stop()

    def close(self) -> None:
        self.stop()
        self._scratch.cleanup()
