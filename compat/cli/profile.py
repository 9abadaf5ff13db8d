"""`compat profile`."""

from typing import Any

import click

from compat.cli.options import Choices, model_options, side_options
from compat.errors import InputError
lazy from compat.render.profile import print_profile, write_profile_reports
lazy from compat.render.text import plain
lazy from compat.results.profile import claim_for_profile
lazy from compat.runs.commands import run_profile

_THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS")


@click.command()
@model_options
@side_options
def profile(**options: Any) -> None:
    """Time the calls of the models' training step on both sides, and rank them by the time lost.

    One call runs at a time, on one thread, whatever --jobs says. Use a quiet machine.
    """

    choices = Choices(options)
    entries = choices.entries()
    for name in _THREADS:
        if choices.flags.get(name, "1") != "1":
            raise InputError(f"--env {name}: a profile gives each side one thread, and this would change only one")
    claim_for_profile(choices.folder)
    environments, device_note = choices.environments()
    measured = run_profile(
        environments, entries, choices.folder, device_note, lambda line: click.echo(plain(line), err=True)
    )
    write_profile_reports(measured, choices.folder)
    print_profile(measured)
    click.echo(f"The profile is in {choices.folder}", err=True)
    raise SystemExit(0 if measured.complete else 1)
