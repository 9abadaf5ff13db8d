"""How far a run is: a bar on a terminal, and plain lines in a log."""

import time
from datetime import timedelta
from types import TracebackType

from rich import progress
from rich.console import Console


class Progress:
    def __init__(self, count: int, cost: float) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._count, self._cost = count, cost
        self._done, self._spent, self._started = 0, 0.0, time.monotonic()
        columns = progress.SpinnerColumn(), progress.BarColumn(), progress.TextColumn("{task.description}")
        self._bar = progress.Progress(
            *columns, console=self._console, transient=True, disable=not self._console.is_terminal
        )
        self._task = self._bar.add_task(f"0/{count}", total=cost)

    def __enter__(self) -> Progress:
        self._bar.start()
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._bar.live.stop()

    def advance(self, cost: float, line: str) -> None:
        self._done, self._spent = self._done + 1, self._spent + cost
        left = (time.monotonic() - self._started) * max(0.0, self._cost / self._spent - 1)
        remaining = f", about {timedelta(seconds=round(left))} left" if self._done < self._count else ""
        self._bar.update(self._task, advance=cost, description=f"{self._done}/{self._count}{remaining}")
        self._console.print(f"[{self._done}/{self._count}] {line}{'' if self._console.is_terminal else remaining}")
