"""Splitting a run over machines that do not talk to each other."""

from collections.abc import Sequence

from compat.catalog.entry import Entry
from compat.errors import InputError


def shard(entries: Sequence[Entry], index: int, count: int) -> list[Entry]:
    """Part `index` (from 1) of `count` parts of about equal cost, whatever the order of `entries`."""
    if not 1 <= index <= count:
        raise InputError(f"there is no shard {index}/{count}: give I/N with I from 1 to N")
    # The names of one model stay together, so that it trains once.
    costs = {entry.model: entry.cost for entry in sorted(entries, key=lambda entry: (-entry.cost, entry.name))}
    loads = [0.0] * min(count, len(costs))
    chosen = set()
    for model, cost in costs.items():
        lightest = loads.index(min(loads))
        loads[lightest] += cost
        if lightest == index - 1:
            chosen.add(model)
    return [entry for entry in entries if entry.model in chosen]
