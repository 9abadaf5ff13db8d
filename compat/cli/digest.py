"""`compat digest`."""

from pathlib import Path

import click


@click.command()
@click.argument("paths", metavar="RUN...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--all", "everything", is_flag=True, help="List the old causes too, even if nothing changed.")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Also write digest.md and passes.png here.")
def digest(paths: tuple[Path, ...], everything: bool, out: Path | None) -> None:
    """Say what is new, fixed, flaky and still failing over a series of runs, as Markdown.

    Each RUN is a run's folder or its results.json. They are taken in the order in which they started.
    """
    from compat.render.digest import digest_markdown
    from compat.results.folder import DIGEST_FILES, own_files, refuse_foreign, write_own
    from compat.results.history import history
    from compat.results.store import read_run

    series = history([read_run(path) for path in paths])
    if out:
        from compat.render.plots import passes_plot

        text, plot = DIGEST_FILES
        refuse_foreign(out, DIGEST_FILES, own_files(out))
        write_own(out, plot, passes_plot(series.runs))
        write_own(out, text, digest_markdown(series, plot, everything))
    click.echo(digest_markdown(series, everything=everything).encode(errors="replace"), nl=False)
