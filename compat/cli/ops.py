from typing import Any

import click

from compat.cli.options import Choices, model_options, publish, shims_option, side_options
from compat.cli.writes_run import WritesRun
lazy from compat.runs.commands import run_operators
lazy from compat.runs.plan import Plan


@click.command(cls=WritesRun)
@click.option("--match", multiple=True, metavar="PATTERN", help="A glob, or a part of the names. Takes commas.")
@model_options
@side_options
@shims_option
def ops(**options: Any) -> None:
    """Write the operator table: for all of PyTorch's public names, or for the calls of some models."""

    of_models = bool(options["models"] or options["suite"])
    if options["batch"]:
        raise click.UsageError("--batch goes with compat run: ops records the calls of as few samples as it can")
    if not of_models and (options.pop("packages") or options["input"]):
        raise click.UsageError("--input and --with go with --models or --suite")
    choices = Choices(options)
    entries = choices.entries() if of_models else []
    environments, device_note = choices.environments()
    patterns = [each.strip() for text in options["match"] for each in text.split(",") if each.strip()]
    shape = "x".join(map(str, choices.input)) if entries and choices.input else None
    plan = Plan(entries, choices.folder, choices.get("jobs"), input=shape, device_note=device_note)
    publish(run_operators(environments, patterns, plan), choices.folder)
