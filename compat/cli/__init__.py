"""The command line: arguments in, a call, an exit status.

The commands import lazily, so that `--help` answers at once.
"""

import sys
from typing import Any

import click

from compat.cli.digest import digest
from compat.cli.doctor import doctor
from compat.cli.execute import execute
from compat.cli.gate import gate
from compat.cli.listing import list_models
from compat.cli.ops import ops
from compat.cli.profile import profile
from compat.cli.recheck import recheck
from compat.cli.report import report
from compat.cli.run import run
from compat.cli.selftest import selftest
from compat.cli.shims import shims
from compat.errors import CompatError, HarnessError

INTERRUPTED = 130


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            message, status = error.format_message(), error.exit_code
        except CompatError as error:
            message, status = str(error), error.exit_status
        except OSError as error:
            message, status = str(error), HarnessError.exit_status
        except KeyboardInterrupt:
            message, status = "interrupted", INTERRUPTED
        except click.exceptions.Exit, click.Abort:
            raise
        except Exception:
            # Python's own status for a crash is 1, which would read as a verdict.
            sys.excepthook(*sys.exc_info())
            message, status = "this is a fault in compat itself", HarnessError.exit_status
        click.echo(f"compat: {message}", err=True)
        sys.exit(status)


@click.group(cls=_Commands)
@click.version_option(package_name="compat")
def main() -> None:
    """Find where PyTorch models do not train the same under `import oneflow as torch`."""


main.add_command(run)
main.add_command(execute)
main.add_command(shims)
main.add_command(ops)
main.add_command(recheck)
main.add_command(selftest)
main.add_command(profile)
main.add_command(doctor)
main.add_command(list_models)
main.add_command(report)
main.add_command(gate)
main.add_command(digest)
