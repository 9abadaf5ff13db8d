"""`compat report`."""

from collections.abc import Sequence
from pathlib import Path

import click

from compat.errors import InputError
lazy from compat.render import junit, spreadsheet, tasks, unittest_module, webpage, write_reports
lazy from compat.render.report import markdown_report
lazy from compat.render.summary import headline
lazy from compat.results.claim import drop_previous, locked, set_aside
lazy from compat.results.folder import PREVIOUS
lazy from compat.results.merge import beside_shims, merge_runs, passed
lazy from compat.results.outcomes import unfinished
lazy from compat.results.schema import Run
lazy from compat.results.store import (
    absent_reproducers,
    claim_folder,
    encode_run,
    read_reproducers,
    read_run,
    results_path,
    write_run_with_reproducers,
)


@click.command()
@click.argument("paths", metavar="RUN...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--format",
    "form",
    type=click.Choice(["md", "csv", "json", "junit", "html", "tasks", "unittest"]),
    help="What to print.  [default: md, or nothing with --out]",
)
@click.option(
    "--table",
    type=click.Choice(["models", "operators", "findings"]),
    help="Which table --format csv prints.  [default: models, or operators where there are no models]",
)
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Write the run, in every format, here.")
@click.option(
    "--with-shims",
    "shimmed",
    metavar="RUN",
    type=click.Path(path_type=Path),
    help="A run with --shims, whose verdicts to show beside these.",
)
@click.pass_context
def report(
    context: click.Context,
    paths: tuple[Path, ...],
    form: str | None,
    table: str | None,
    out: Path | None,
    shimmed: Path | None,
) -> None:
    """Merge runs or shards, and print or write their tables.

    Each RUN is a run's folder or its results.json. As for `compat run`, the exit status is 1 unless all passed.
    """

    if table and form != "csv":
        raise click.UsageError("--table goes with --format csv")
    merged, scripts = _write(paths, shimmed, out) if out else _merged(paths, shimmed)
    if form or not out:
        # Bytes, because these formats are UTF-8 whatever the locale.
        click.echo(_formatted(merged, scripts, form or "md", table).encode(errors="replace"), nl=False)
    is_lost = any(finding.repro and finding.repro not in scripts for finding in merged.findings)
    if (form == "unittest" or (is_lost and (out or form in ("tasks", "html")))) and (
        absent := absent_reproducers(merged.findings, scripts)
    ):
        click.echo(f"Note: {absent}", err=True)
    if reason := unfinished(merged):
        click.echo(f"compat: the run is unfinished: {reason}", err=True)
    context.exit(0 if passed(merged) else 1)


def _merged(paths: Sequence[Path], shimmed: Path | None) -> tuple[Run, dict[str, str]]:

    runs = [read_run(path) for path in paths]
    scripts: dict[str, str] = {}
    for run, path in zip(runs, paths, strict=True):
        scripts |= read_reproducers(run, results_path(path).parent)
    merged = merge_runs(runs)
    return beside_shims(merged, read_run(shimmed)) if shimmed else merged, scripts


def _write(paths: Sequence[Path], shimmed: Path | None, out: Path) -> tuple[Run, dict[str, str]]:

    # A folder that is itself one of the runs keeps its logs, and is whole at every moment.
    in_place = any(out.resolve() == results_path(path).parent.resolve() for path in paths)
    with locked(out):
        try:
            merged, scripts = _merged(paths, shimmed)
            claim_folder(out, keep=in_place)
        except InputError:
            # An earlier merge must not pass for this one. A mistyped path moves nothing.
            if not in_place and all(path.exists() or (path.parent / PREVIOUS).exists() for path in paths):
                set_aside(out)
            raise
        write_reports(write_run_with_reproducers(merged, scripts, out), out)
        if not in_place and merged.run.finished:
            drop_previous(out)
    click.echo(f"{headline(merged)}. Written to {out}", err=True)
    return merged, scripts


def _formatted(run: Run, scripts: dict[str, str], form: str, table: str | None) -> str:

    if form == "tasks":
        return tasks.tasks_markdown(run, scripts)
    if form == "unittest":
        return unittest_module.unittest_module(run, scripts)
    if table == "findings":
        return spreadsheet.findings_csv(run)
    if form == "csv":
        models = table == "models" if table else bool(run.models)
        return spreadsheet.models_csv(run) if models else spreadsheet.operators_csv(run)
    if form == "json":
        return encode_run(run).decode()
    if form == "junit":
        return junit.junit_xml(run)
    return webpage.html_page(run, scripts) if form == "html" else markdown_report(run)
