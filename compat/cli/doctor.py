"""`compat doctor`."""

from pathlib import Path

import click

from compat.errors import HarnessError

_FORMS = "oneflow==0.9.0, oneflow==0.8.0, torch, a wheel, or a Python interpreter"


@click.command()
@click.option("--candidate", metavar="SPEC", help=f"{_FORMS}.  [default: oneflow==0.9.0]")
@click.option("--reference", metavar="SPEC", help="In the same forms.  [default: torch]")
def doctor(candidate: str | None, reference: str | None) -> None:
    """Check interpreters, GPU and disk, and say how to mend them. Builds nothing."""
    from compat.config import load_config
    from compat.environments import DEFAULT_CANDIDATE, DEFAULT_REFERENCE
    from compat.environments.diagnosis import Health, diagnose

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
