"""What a set-up tells the user, on stderr: plain lines, and a spinner under them on a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.filesize import decimal
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    _console.print(f"Setting up {title}")
    columns = SpinnerColumn(), TextColumn("working"), TimeElapsedColumn()
    with Progress(*columns, console=_console, transient=True, disable=not _console.is_terminal) as spinner:
        spinner.add_task(title, total=None)
        yield


def report(line: str) -> None:
    _console.print(f"  {line}")


def report_size(folder: Path) -> None:
    report(f"Ready: {decimal(sum(path.lstat().st_size for path in folder.rglob('*')))} in {folder}")
