"""The two ways in which a command fails without a verdict. Each message is one line that names the cause."""


class CompatError(Exception):
    exit_status: int


class InputError(CompatError):
    """A wrong call or file: the user can mend it by typing something else."""

    exit_status = 2


class HarnessError(CompatError):
    """The harness or an environment failed."""

    exit_status = 3
