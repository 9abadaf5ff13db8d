"""What a run with `--within` has trained, replayed and left out, in the words of its report and of the gate."""

from compat.render import cells
from compat.render.cells import Table
from compat.render.text import count, some
from compat.results.schema import Run, Within


def coverage(run: Run) -> str:
    """Returns an empty text for a run of its whole list."""
    if (within := run.run.within) is None:
        return ""
    parts = [
        f"With --within {within.seconds:g}, this run trained {count(len(run.models), 'model')}.",
        f"{count(len(within.replayed), 'other')} only had calls replayed, and none of those is a pass."
        * bool(within.replayed),
        f"Neither trained nor replayed: {some(list(within.left_out))}." * bool(within.left_out),
        _shares(within) * bool(within.operators),
        "These shares are of all the shards together." * (run.run.shard_count > len(run.run.shards)),
    ]
    return " ".join(filter(None, parts))


def _shares(within: Within) -> str:
    def share(part: int, whole: int) -> str:
        return f"{part:,} ({100 * part // max(whole, 1)}%)"

    return (
        f"Of the {within.operators:,} operators that the models call, "
        f"training covers {share(within.trained_operators, within.operators)}, "
        f"and training with replays {share(within.checked_operators, within.operators)}. "
        f"Of their {within.calls:,} distinct calls, {share(within.checked_calls, within.calls)} were chosen."
    )


def untrained_table(run: Run) -> Table:
    within = run.run.within or Within(0)
    groups = {"only its calls were replayed": within.replayed, "neither trained nor replayed": within.left_out}
    rows = [
        {"Model": cells.name(name), "What ran": cells.text(what)} for what, names in groups.items() for name in names
    ]
    return Table("Models that were not trained", rows, folded=True)
