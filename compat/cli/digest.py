"""`compat digest`."""

from pathlib import Path

import click

lazy from compat.render.digest import digest_markdown
lazy from compat.render.markdown import COMMENT_LIMIT
lazy from compat.render.plots import passes_plot
lazy from compat.render.ratios import ratios_markdown
lazy from compat.results.claim import latest_results
lazy from compat.results.folder import DIGEST_FILES, own_files, refuse_foreign, remove_own, write_own
lazy from compat.results.history import history
lazy from compat.results.profile import find_profile
lazy from compat.results.ratios import ratio_history
lazy from compat.results.store import read_run, read_start


@click.command()
@click.argument("paths", metavar="RUN...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--all", "everything", is_flag=True, help="List the old causes too, even if nothing changed.")
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Also write digest.md and passes.png here.")
def digest(paths: tuple[Path, ...], everything: bool, out: Path | None) -> None:
    """Say what is new, fixed, flaky and still failing over a series of runs, as Markdown.

    Each RUN is the folder of a run or a profile, or its JSON file. They are taken in the order in which they started.
    Of profiles, it shows the ratios that moved by more than their spread.
    """

    found = [(path, find_profile(path)) for path in paths]
    profiles = [profile for _, profile in found if profile]
    runs = [(path, read_start(path)) for path, profile in found if not profile or latest_results(path)]
    if all(start.started for _, start in runs):
        runs.sort(key=lambda each: each[1].started)
    newer = [path for path, start in runs if not start.migrated]
    current = read_run(newer[0]) if 0 < len(newer) < len(runs) else None
    series = history((read_run(path) for path, _ in runs), current) if runs else None
    ratios = ratios_markdown(ratio_history(profiles), COMMENT_LIMIT // (3 if runs else 1)) if profiles else ""

    def markdown(plot: str | None = None) -> str:
        causes = digest_markdown(series, plot, everything, COMMENT_LIMIT - len(ratios.encode())) if series else ""
        return "\n".join(filter(None, (causes, ratios)))

    if out:
        text, plot = DIGEST_FILES
        refuse_foreign(out, DIGEST_FILES, own_files(out))
        if series:
            write_own(out, plot, passes_plot(series))
        else:
            remove_own(out, [plot])
        write_own(out, text, markdown(plot))
    click.echo(markdown().encode(errors="replace"), nl=False)
