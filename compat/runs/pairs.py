"""The pairs of worker processes that a run uses on one machine."""

import contextlib
from collections.abc import Iterator

from compat.sides import memory
from compat.sides.pair import Environments, Sides


@contextlib.contextmanager
def open_pairs(environments: Environments, count: int) -> Iterator[list[Sides]]:
    pairs = [Sides(environments) for _ in range(count)]
    try:
        for sides in pairs:
            sides.start()
        yield pairs
    finally:
        for sides in pairs:
            sides.close()
        environments.cache.trim()


def pair_count(wanted: int | None, jobs: int, device: str) -> int:
    """On a GPU one job at a time, since its memory is small and its timings would mix."""
    fitting = 1 if device == "cuda" else min(memory.cores(), memory.available() // memory.PAIR)
    return max(1, min(wanted or fitting, jobs))
