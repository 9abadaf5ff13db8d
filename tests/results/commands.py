"""Calls the command line in this process."""

from click.testing import CliRunner, Result

from compat.cli import main


def compat(*arguments: object) -> Result:
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def refusal(result: Result) -> str:
    """The one line with which a wrong call or file was refused."""
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1), result.output
    return result.stderr
