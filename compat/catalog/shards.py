"""Splitting a run over machines that do not talk to each other."""

from collections.abc import Mapping, Sequence

from compat.catalog.entry import Entry
from compat.errors import InputError


def shard(entries: Sequence[Entry], index: int, count: int) -> list[Entry]:
    """Part `index` (from 1) of `count` parts of about equal cost, whatever the order of `entries`."""
    # The names of one model stay together, so that it trains once.
    costs = {entry.model: entry.cost for entry in sorted(entries, key=lambda entry: (-entry.cost, entry.name))}
    chosen = dealt(costs, index, count)
    return [entry for entry in entries if entry.model in chosen]


def dealt(costs: Mapping[str, float], index: int, count: int) -> set[str]:
    """Returns the names that part `index` gets, when each in turn, the costliest first, goes to the lightest part."""
    if not 1 <= index <= count:
        raise InputError(f"there is no shard {index}/{count}: give I/N with I from 1 to N")
    loads = [0.0] * min(count, len(costs))
    chosen = set()
    for name in sorted(costs, key=lambda name: -costs[name]):
        lightest = loads.index(min(loads))
        loads[lightest] += costs[name]
        if lightest == index - 1:
            chosen.add(name)
    return chosen
