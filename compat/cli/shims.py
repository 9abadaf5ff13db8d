"""`compat shims`."""

from pathlib import Path

import click

lazy from compat.environments.shims_package import write_wheel
lazy from compat.shims.table import Role, all_shims


@click.command()
@click.argument("pattern", required=False)
@click.option(
    "--wheel",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the wheel compat_shims there.",
)
def shims(pattern: str | None, wheel: Path | None) -> None:
    """List the shims with the findings that each answers, or write them as a wheel.

    PATTERN is a part of an API's name. A build of OneFlow gets only the shims that it needs.
    """

    if wheel:
        click.echo(write_wheel(wheel))
        return
    listed = [shim for shim in all_shims() if any((pattern or "").lower() in api.lower() for api in shim.answered)]
    for role in Role:
        if group := sorted((shim for shim in listed if shim.role is role), key=lambda shim: shim.apis):
            answers = f" It answers its APIs' findings of the kinds {', '.join(group[0].kinds)}." * bool(group[0].kinds)
            click.secho(f"Each of these {role.value}.{answers}", bold=True)
            click.echo("".join(f"  {', '.join(shim.answered)}\n" for shim in group))
    apis = {api for shim in listed for api in shim.answered}
    click.echo(f"{len(listed):,} shims for {len(apis):,} APIs")
