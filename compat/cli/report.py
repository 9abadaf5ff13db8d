"""`compat report`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from compat.results.schema import Run


@click.command()
@click.argument("paths", metavar="RUN...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "csv", "json", "junit", "html"]),
    help="What to print.  [default: md, or nothing with --out]",
)
@click.option(
    "--table",
    type=click.Choice(["models", "operators"]),
    help="Which table --format csv prints.  [default: models, or operators where there are no models]",
)
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Write the run, in every format, here.")
@click.pass_context
def report(
    context: click.Context, paths: tuple[Path, ...], form: str | None, table: str | None, out: Path | None
) -> None:
    """Merge runs or shards, and print or write their tables.

    Each RUN is a run's folder or its results.json. As for `compat run`, the exit status is 1 unless all passed.
    """
    from compat.render.summary import headline
    from compat.results.merge import merge_runs, passed
    from compat.results.outcomes import unfinished
    from compat.results.store import read_reproducers, read_run, results_path

    if table and form != "csv":
        raise click.UsageError("--table goes with --format csv")
    runs = [read_run(path) for path in paths]
    merged = merge_runs(runs)
    folders = [results_path(path).parent for path in paths]
    scripts: dict[str, str] = {}
    for run, folder in zip(runs, folders, strict=True):
        scripts |= read_reproducers(run, folder)
    if out:
        # A folder that is itself one of the runs keeps its logs, and is whole at every moment.
        in_place = any(out.resolve() == folder.resolve() for folder in folders)
        _write(merged, scripts, out, in_place)
        click.echo(f"{headline(merged)}. Written to {out}", err=True)
    if form or not out:
        # Bytes, because these formats are UTF-8 whatever the locale.
        click.echo(_formatted(merged, scripts, form or "md", table).encode(errors="replace"), nl=False)
    if reason := unfinished(merged):
        click.echo(f"compat: the run is unfinished: {reason}", err=True)
    context.exit(0 if passed(merged) else 1)


def _write(run: "Run", scripts: dict[str, str], out: Path, in_place: bool) -> None:
    from compat.render import write_reports
    from compat.results.store import claim_folder, write_run_with_reproducers

    claim_folder(out, keep=in_place)
    write_reports(write_run_with_reproducers(run, scripts, out), out)


def _formatted(run: "Run", scripts: dict[str, str], form: str, table: str | None) -> str:
    from compat.render import junit, report, spreadsheet, webpage
    from compat.results.store import encode_run

    if form == "csv":
        models = table == "models" if table else bool(run.models)
        return spreadsheet.models_csv(run) if models else spreadsheet.operators_csv(run)
    if form == "json":
        return encode_run(run).decode()
    if form == "junit":
        return junit.junit_xml(run)
    return webpage.html_page(run, scripts) if form == "html" else report.markdown_report(run)
