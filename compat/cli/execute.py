"""`compat exec`."""

import os
from pathlib import Path
from typing import Any

import click

from compat.cli.options import Choices, candidate_option, env_option, with_option
from compat.errors import InputError
from compat.frameworks import framework_class
lazy from compat.environments import prepare, prepare_pair, shims_package


@click.command("exec", context_settings={"allow_interspersed_args": False})
@candidate_option
@with_option
@env_option
@click.argument("script", type=click.Path())
@click.argument("arguments", metavar="[ARGS]...", nargs=-1, type=click.UNPROCESSED)
def execute(script: str, arguments: tuple[str, ...], **options: Any) -> None:
    """Run a PyTorch script for real on the candidate, with the swap and the shims.

    The output and the exit status are the script's. Unlike `run --script`, it writes the script's files.
    """

    if not Path(script).is_file():
        raise InputError(f"there is no script {script}")
    settings = Choices(options).settings()
    if settings.packages:  # They are resolved for both sides, so that a script gets the versions that it was judged on.
        _, side = prepare_pair(
            settings.reference, settings.candidate, settings.libraries, settings.flags, settings.packages
        )
    else:
        side = prepare(settings.candidate, settings.libraries, settings.flags)
    variables = side.environ(settings.flags)
    folders = side.packages, shims_package.import_folder(side), variables.get("PYTHONPATH"), side.support
    variables["PYTHONPATH"] = os.pathsep.join(str(folder) for folder in folders if folder)
    through = ["-m", shims_package.NAME] * framework_class(side.framework).has_shims
    os.execve(side.python, [str(side.python), *through, script, *arguments], variables)
