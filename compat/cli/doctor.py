"""`compat doctor`."""

from pathlib import Path

import click

from compat.cli.options import candidate_option, reference_option
from compat.errors import HarnessError
from compat.frameworks import DEFAULT_CANDIDATE, DEFAULT_REFERENCE
lazy from compat.config import load_config
lazy from compat.environments.diagnosis import Health, diagnose


@click.command()
@candidate_option
@reference_option
def doctor(candidate: str | None, reference: str | None) -> None:
    """Check interpreters, GPU and disk, and say how to mend them. Builds nothing."""

    config = load_config(Path.cwd())
    if candidate is None:
        candidate = config.candidate or DEFAULT_CANDIDATE
    if reference is None:
        reference = config.reference or DEFAULT_REFERENCE
    failed = []
    for check in diagnose(candidate, reference, config.libraries, config.env):
        click.echo(f"{check.state.value:<7}{check.subject:<15}{check.text}")
        if check.state is Health.FAILED:
            failed.append(check.subject)
    if failed:
        raise HarnessError(f"mend before a run: {', '.join(failed)}")
