"""`report.md`: the answer and the fix list on the first screen, the passes folded away."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from compat.render import cells
from compat.render.cells import Table
from compat.render.markdown import COMMENT_LIMIT, escape, page
from compat.render.summary import conditions, headline
from compat.render.tables import all_tables, is_pass
from compat.results.merge import passed
from compat.results.outcomes import missing_shards
from compat.results.schema import Run


def markdown_report(run: Run, plots: Mapping[str, str] | None = None, limit: int | None = COMMENT_LIMIT) -> str:
    """`plots`, by model, is given for a report that is written into the run's folder."""
    if not passed(run):
        advice = "**Do not merge**, unless `compat gate` shows that all of this was known."
    elif missing_shards(run):
        advice = "Nothing in this shard stands against merging. The other shards have their own results."
    else:
        advice = "Nothing here stands against merging."
    facts = "\n".join(f"- **{label}:** {escape(line)}" for label, line in conditions(run).items())
    tables = [part for table in all_tables(run) for part in _fold_passes(table)]
    tables.append(_curves(run, plots or {}))
    rest = "All are in `report-full.md` and `index.html`, in the run's folder."
    return page([f"## {escape(headline(run))}", advice, facts], tables, rest, limit, links=plots is not None)


def _fold_passes(table: Table) -> Iterator[Table]:
    yield replace(table, rows=[row for row in table.rows if not is_pass(row)])
    yield replace(table, title=f"{table.title}: passes", rows=list(filter(is_pass, table.rows)), folded=True)


def _curves(run: Run, plots: Mapping[str, str]) -> Table:
    rows = [
        {
            "Model": cells.name(model.name),
            "First divergence": cells.text(model.divergence),
            **({"Loss curves": cells.file(plots.get(model.name))} if plots else {}),
        }
        for model in run.models
        if model.divergence or model.name in plots
    ]
    names = {model.name for model in run.models}
    rows += [
        {"Model": cells.name(subject), "First divergence": cells.text(""), "Loss curves": cells.file(plot)}
        for subject, plot in plots.items()
        if subject not in names  # It is a check's.
    ]
    return Table("Divergences and loss curves", rows, folded=True)
