"""A reference and a candidate that work on one job at a time. A run has one sides for each of its `--jobs`."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from compat.environments import home, prepare_pair
from compat.sides.cache import Cache
from compat.sides.client import Client
from compat.sides.process import Disturbed, Worker
from compat.sides.reference import Reference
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
    def __init__(self, environments: Environments, variables: dict[str, str] | None = None) -> None:
        """`variables` are for both sides, such as which GPU is theirs."""
        self.environments = environments
        self.settings = settings = environments.settings
        self._scratch = tempfile.TemporaryDirectory(prefix="compat-")
        self.scratch = Path(self._scratch.name)
        variables, places = variables or {}, (self.scratch, environments.folder)
        reference = Worker(environments.reference, settings.device, variables, *places)
        candidate = Worker(environments.candidate, settings.device, {**variables, **settings.flags}, *places)
        self.reference = Reference(
            reference, settings.timeout, environments.cache, settings.device, environments.reference.sources
        )
        self.candidate = Client(candidate, settings.timeout)

    @property
    def both(self) -> tuple[Client, Client]:
        return self.reference, self.candidate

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

    def cancel(self) -> None:
        for side in self.both:
            side.worker.cancel()

    def stop(self) -> None:
        for side in self.both:
            side.worker.close()

    def close(self) -> None:
        self.stop()
        self._scratch.cleanup()
