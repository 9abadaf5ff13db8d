"""`report.md`: the answer and the fix list on the first screen, the passes folded away."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from compat.render import cells
from compat.render.cells import Table
from compat.render.markdown import COMMENT_LIMIT, escape, page
from compat.render.summary import conditions, headline, older_method
from compat.render.tables import MODELS, all_tables, is_pass
from compat.render.text import plain
from compat.render.within import coverage
from compat.render.zoo import family_table, first_causes, suite_table
from compat.results.merge import passed
from compat.results.outcomes import missing_shards, unfinished
from compat.results.schema import Run


def markdown_report(run: Run, plots: Mapping[str, str] | None = None, limit: int | None = COMMENT_LIMIT) -> str:
    """`plots`, by model, is given for a report that is written into the run's folder."""
    if run.recheck:
        advice = "This answers only for the findings and models below."
    elif not passed(run):
        advice = "**Do not merge**, unless `compat gate` shows that all of this was known."
    elif missing_shards(run):
        advice = "Nothing in this shard stands against merging. The other shards have their own results."
    else:
        advice = "Nothing here stands against merging."
    facts = "\n".join(f"- **{label}:** {escape(line)}" for label, line in conditions(run).items())
    settings = f"<details><summary>Settings</summary>\n\n{facts}\n\n</details>"
    tables = [part for table in all_tables(run) for part in _fold_passes(table)]
    top = [f"## {escape(headline(run))}", advice]
    if (by_suite := suite_table(run)).rows:
        # The table of families accounts for every model, so the full rows can give way.
        tables = [replace(each, folded=True) if each.title == MODELS else each for each in tables]
        tables.insert(1, family_table(run))
        causes = "\n".join(f"1. {escape(plain(line))}" for _, line in first_causes(run))
        top = [top[0], page([], [by_suite], "", None).strip(), *[f"### What to fix first\n\n{causes}"] * bool(causes)]
    top[1:1] = filter(None, [older_method(run), escape(plain(coverage(run)))])
    if reason := unfinished(run):
        top.insert(1, f"**Unfinished:** {escape(plain(reason))}.")
    rest = "All are in `report-full.md` and `index.html`, in the run's folder."
    return page(top, [*tables, _curves(run, plots or {})], rest, limit, links=plots is not None, bottom=[settings])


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
