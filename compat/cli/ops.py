from typing import Any

import click

from compat.cli.options import Choices, publish, side_options
from compat.cli.writes_run import WritesRun


@click.command(cls=WritesRun)
@click.option("--match", multiple=True, metavar="PATTERN", help="A glob, or a part of the names. Takes commas.")
@side_options
def ops(**options: Any) -> None:
    """Compare operators on PyTorch's own test samples, and write the operator table."""
    from compat.runs.commands import run_operators

    choices = Choices(options)
    environments, device_note = choices.environments()
    patterns = [each.strip() for text in options["match"] for each in text.split(",") if each.strip()]
    publish(run_operators(environments, patterns, choices.folder, choices.get("jobs"), device_note), choices.folder)
