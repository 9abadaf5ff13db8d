from dataclasses import replace
from importlib.util import find_spec
from typing import Any

import click

from compat.cli.options import MOST_STEPS, Choices, model_options, publish, shims_option, side_options
from compat.cli.writes_run import WritesRun
from compat.errors import HarnessError, InputError
lazy from compat.catalog import shard
lazy from compat.judge.checks import chosen_checks
lazy from compat.runs.commands import run_models
lazy from compat.runs.plan import Plan


@click.command(cls=WritesRun)
@model_options
@click.option("--script", multiple=True, metavar="'FILE ARGS'", help="A whole training script, with its arguments.")
@side_options
@shims_option
@click.option(
    "--try-shims/--no-try-shims",
    default=None,
    envvar="COMPAT_TRY_SHIMS",
    help="Run what fails again, with the shims (default: do, unless --within is given).",
)
@click.option("--steps", type=click.IntRange(1, MOST_STEPS), metavar="N", help="Training steps (default 3).")
@click.option(
    "--checks", multiple=True, metavar="LIST", help="Also: converge, graph, optimizers, second-order, port, or all."
)
@click.option("--pretrained", is_flag=True, help="Start from the published weights, which the reference downloads.")
@click.option("--resume", is_flag=True, help="Keep the models that an interrupted run in --out finished.")
@click.option("--shard", metavar="I/N", help="Run the I-th of N parts of about equal cost.")
@click.option(
    "--within",
    type=click.IntRange(1, 10**6),
    metavar="SECONDS",
    help="Replay the calls of all the models, and train those that cover most in about this time on two cores.",
)
@click.option("--cluster", metavar="ADDRESS", help="Run the jobs on the workers of this Dask scheduler.")
@click.option("--fresh-reference", is_flag=True, help="Time the reference now, as the gate needs to judge slowdowns.")
def run(**options: Any) -> None:
    """Train models and scripts on both frameworks, compare them, and write the tables."""

    within = options["within"]
    choices = Choices(options | {"try_shims": not within if options["try_shims"] is None else options["try_shims"]})
    whole = choices.entries()
    entries = whole if within else shard(whole, *choices.shard)
    checks = chosen_checks(choices.get("checks", ()))
    shape = choices.input and "x".join(map(str, choices.input))
    plan = Plan(
        entries,
        choices.folder,
        choices.get("jobs"),
        options["resume"],
        choices.shard,
        choices.get("batch"),
        shape or None,
        whole=[entry.name for entry in whole],
    )
    if address := choices.get("cluster"):
        if within:
            raise InputError(
                "--within reads the reference's recordings on this machine: use --shard, and not --cluster"
            )
        if not find_spec("distributed"):
            raise HarnessError("--cluster needs Dask: install compat with its extra, as compat[cluster]")
        from compat.runs.cluster.client import run_on_cluster  # Only here, since Dask is optional.

        results = run_on_cluster(address, choices.settings(checks), plan)
    else:
        environments, device_note = choices.environments(checks)
        results = run_models(environments, replace(plan, device_note=device_note), within)
    publish(results, choices.folder)
