"""How far a run is: a bar on a terminal, and plain lines in a log."""

import time
from datetime import timedelta
from types import TracebackType

from rich import progress
from rich.console import Console

_QUIET_SECONDS = 10.0
_TRUSTED_SHARE = 0.1


def seconds_left(cost: float, spent: float, elapsed: float, pairs: int) -> float:
    """At first the stored costs are taken at their word. The pace of the run so far takes over as it goes on."""
    trusted = _TRUSTED_SHARE * cost
    return max(0.0, cost - spent) * (elapsed + trusted / pairs) / (spent + trusted)


class Progress:
    def __init__(self, count: int, cost: float, pairs: int, quiet: str = "") -> None:
        """`cost` is the expected seconds of all the jobs. A `quiet` text stands for their lines, now and then."""
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._count, self._cost, self._pairs, self._quiet = count, cost, pairs, quiet
        self._done, self._spent = 0, 0.0
        self._started = self._printed = time.monotonic()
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
        now, self._done, self._spent = time.monotonic(), self._done + 1, self._spent + cost
        left = seconds_left(self._cost, self._spent, now - self._started, self._pairs)
        remaining = f", about {timedelta(seconds=round(left))} left" if self._done < self._count else ""
        self._bar.update(self._task, advance=cost, description=f"{self._done}/{self._count}{remaining}")
        if not self._quiet or now - self._printed > _QUIET_SECONDS:
            self._printed, line = now, self._quiet or line
            self._console.print(f"[{self._done}/{self._count}] {line}{'' if self._console.is_terminal else remaining}")
