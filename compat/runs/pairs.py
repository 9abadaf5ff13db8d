"""A node's pairs of workers, each of which does one job at a time."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from compat.errors import HarnessError
from compat.results.job import JobResult
from compat.runs import output
from compat.runs.placement import Capacity, Placement
from compat.runs.work import try_job
from compat.sides import memory
from compat.sides.pair import Environments, Sides


def pair_count() -> int:
    """On a GPU, placement then runs only as many jobs as the card holds."""
    return max(1, min(memory.cores(), memory.available() // memory.PAIR))


@contextmanager
def open_pairs(environments: Environments, count: int, timed: bool = False) -> Iterator[Pairs]:
    if not timed:
        # The workers inherit it. A tiny call costs much less when their threads do not interrupt each other.
        with suppress(AttributeError, OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    pairs = Pairs(environments)
    try:
        pairs.start([""] * count)
        yield pairs
    finally:
        pairs.close()


class Pairs:
    def __init__(self, environments: Environments) -> None:
        self._environments = environments
        self._change = threading.Condition()
        self._gpus: dict[Sides, str] = {}
        """Every pair, with the GPU that it is confined to."""
        self._cores: dict[Sides, list[int]] = {}
        self._busy: set[Sides] = set()
        self._cancelled = False

    def start(self, gpus: Sequence[str]) -> None:
        """One pair for each name, which may be empty. All import at once, and this waits for the first."""
        cores = sorted(os.sched_getaffinity(0))
        for index, gpu in enumerate(gpus):
            self._cores[sides := self._add(gpu)] = cores[index :: len(gpus)] if len(gpus) <= len(cores) else cores
            with self._on_its_cores(sides):
                sides.start()
        self.first = next(iter(self._gpus))
        greetings = [side.worker.greeting for side in self.first.both]
        self.header = output.header_for(self._environments, *greetings)
        room = max(0, min([memory.available(), *(each.gpu_bytes for each in greetings if each.gpu_bytes)]))
        self._capacity = Capacity(len(gpus), len(gpus), room)

    @contextmanager
    def _on_its_cores(self, sides: Sides) -> Iterator[None]:
        """The workers that this thread starts inherit them.

        OneFlow's threads hand each call on to each other, and one that waits behind another job holds up the rest.
        """
        before = os.sched_getaffinity(0)
        os.sched_setaffinity(0, self._cores.get(sides, before))
        try:
            yield
        finally:
            os.sched_setaffinity(0, before)

    def capacities(self) -> dict[str, Capacity]:
        return {"": self._capacity}

    def work(self, placement: Placement) -> JobResult | None:
        with self._change:
            if self._cancelled:
                raise HarnessError("the run is over")
            idle = [each for each in self._gpus if each not in self._busy]
            sides = next((each for each in idle if self._gpus[each] == placement.gpu), None) or self._add(placement.gpu)
            others = [each for each in idle if each is not sides]
            if len(others) * memory.PAIR > placement.spare:
                for other in others:
                    other.stop()
            self._busy.add(sides)
        try:
            with self._on_its_cores(sides):
                return try_job(placement.job, sides, self._capacity.room, placement.crowded)
        finally:
            with self._change:
                self._busy.remove(sides)
                self._change.notify_all()

    def for_each[T, R](self, ask: Callable[[Sides, T], R], items: Iterable[T]) -> Iterator[R]:
        """Spreads small questions over the pairs, before any job has started. The answers keep their order."""
        idle = SimpleQueue[Sides]()
        for sides in self._gpus:
            idle.put(sides)

        def answer(item: T) -> R:
            sides = idle.get()
            try:
                with self._on_its_cores(sides):
                    return ask(sides, item)
            finally:
                idle.put(sides)

        with ThreadPoolExecutor(len(self._gpus)) as threads:
            try:
                yield from threads.map(answer, items)
            except BaseException:
                for sides in self._gpus:
                    sides.cancel()
                raise

    def cancel(self) -> None:
        with self._change:
            self._cancelled = True
            for sides in self._busy:
                sides.cancel()
            self._change.wait_for(lambda: not self._busy)

    def close(self) -> None:
        self.cancel()
        for sides in self._gpus:
            sides.close()
        self._environments.cache.trim()

    def _add(self, gpu: str) -> Sides:
        sides = Sides(self._environments, {"CUDA_VISIBLE_DEVICES": gpu} if gpu else {})
        self._gpus[sides] = gpu
        return sides
