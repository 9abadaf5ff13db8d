"""`compat gate`."""

import math
from datetime import UTC, datetime
from pathlib import Path

import click

from compat.errors import InputError
lazy from compat.catalog import suite_names
lazy from compat.config import load_config
lazy from compat.render.gate import gate_markdown
lazy from compat.results.baseline import Baseline, read_baseline, refuse_incomparable, updated, write_baseline
lazy from compat.results.gate import Rules, decide
lazy from compat.results.schema import same_form
lazy from compat.results.store import read_run


def _finite(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):  # it would pass every comparison, the range's too
        raise click.BadParameter("nan is not a number")
    return value


@click.command()
@click.argument("path", metavar="RUN", type=click.Path(path_type=Path))
@click.option("--baseline", metavar="OLD", type=click.Path(path_type=Path), help="A baseline file, or another run.")
@click.option("--update", is_flag=True, help="Accept RUN: write it to the baseline file.")
@click.option("--suite", metavar="NAME", help="RUN answers only for this suite's part of the baseline.")
@click.option("--one-shard", is_flag=True, help="RUN is one shard, and answers only for its own part of the baseline.")
@click.option("--require-clean", is_flag=True, help="Fail on every finding that has no waiver, known or not.")
@click.option(
    "--budget",
    metavar="SECONDS",
    type=click.FloatRange(min=0, min_open=True),
    callback=_finite,
    help="Fail the models that took longer.",
)
@click.option(
    "--max-slowdown",
    metavar="FACTOR",
    type=click.FloatRange(min=1),
    callback=_finite,
    default=3.0,
    show_default=True,
    help="Fail the models whose step time, relative to the reference's, grew by more.",
)
@click.pass_context
def gate(
    context: click.Context,
    path: Path,
    baseline: Path | None,
    update: bool,
    suite: str | None,
    one_shard: bool,
    require_clean: bool,
    budget: float | None,
    max_slowdown: float,
) -> None:
    """Say go or no-go: print what changed, as Markdown, and exit with 1 on a regression.

    RUN is a run's folder or its results.json. Waivers come from compat.toml.
    """

    if baseline is None and (update or not require_clean):
        raise click.UsageError("--baseline is needed, except for --require-clean alone")
    if update and (require_clean or budget):
        raise click.UsageError("--update accepts a run as it is: use --require-clean and --budget without it")
    config = load_config(Path.cwd())
    run = read_run(path)
    names = None if suite is None else suite_names(suite, config, Path.cwd())
    if names is not None and run.run.command == "ops":
        raise InputError(f"--suite names models, and {path} is a run of operators")
    if (one_shard and run.run.shard_count > 1) or (run.recheck and names is None):
        names = []
    today = datetime.now(UTC).date()
    rules = Rules(today, config.waivers, names, one_shard, require_clean, budget, max_slowdown)
    if baseline and not update and not baseline.exists():
        raise InputError(f"the baseline {baseline} does not exist: check the path, or write it with --update")
    old = read_baseline(baseline) if baseline and baseline.exists() else None
    if old or not update:
        refuse_incomparable(old, run)
    decision = decide(run, old, rules)
    if update and baseline:
        if old and old.run:
            raise InputError(f"{baseline} is a run, which --update does not overwrite: name a baseline file")
        if reason := decision.unfinished:
            raise InputError(f"{path} cannot be a baseline, because it is unfinished: {reason}")
        held = [*(model.name for model in run.models), *(run.run.within.untrained if run.run.within else ())]
        if lacking := sorted(set(map(same_form, names or ())) - set(map(same_form, held))):
            raise InputError(f"{path} is not a run of the suite {suite}: it lacks {lacking[0]}")
        write_baseline(updated(old or Baseline(), run, names), baseline, old)
    click.echo(gate_markdown(decision, run, old, str(baseline) if update else "").encode(errors="replace"), nl=False)
    context.exit(0 if update or decision.go else 1)
