import random
from typing import Any

import click

from compat.cli.options import Choices, side_options
lazy from compat.results.folder import SELFTEST_FILES, own_files, refuse_foreign, write_own
lazy from compat.selftest import report
lazy from compat.selftest.measure import measure
lazy from compat.selftest.plants import PLANTS

_QUICK_FAULTS = 6


@click.command()
@click.option("--quick", is_flag=True, help="A few faults, chosen by --seed, each at its target size alone.")
@side_options
def selftest(**options: Any) -> None:
    """Plant faults in the candidate; report how many are caught and blamed, and how many clean runs are accused."""

    choices = Choices(options)
    refuse_foreign(choices.folder, SELFTEST_FILES, own_files(choices.folder))
    environments, _ = choices.environments()
    faults = random.Random(environments.settings.seed).sample(PLANTS, _QUICK_FAULTS) if options["quick"] else PLANTS
    measured = measure(environments, faults, options["quick"], lambda line: click.echo(line, err=True))
    text, plot = SELFTEST_FILES
    write_own(choices.folder, plot, report.smallest_plot(measured))
    write_own(choices.folder, text, report.markdown(measured, plot))
    click.echo(report.markdown(measured), nl=False)
    raise SystemExit(0 if report.targets_met(measured) else 1)
