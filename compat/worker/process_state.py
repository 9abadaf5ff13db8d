"""What a model can leave behind in its process, to the cost of the next model."""

import os
import signal
import sys
import threading

_forks: list[None] = []


def _count_forks(event: str, args: object) -> None:
    if event in ("os.fork", "os.forkpty"):
        _forks.append(None)


sys.addaudithook(_count_forks)


def process_state() -> tuple[object, ...]:
    """Equal before and after a model that left no process, thread or timer running, and the output as it was."""
    streams = [(id(each), getattr(each, "closed", None)) for each in (sys.stdout, sys.stderr)]
    timer_runs = any(signal.getitimer(signal.ITIMER_REAL))
    return len(_forks), threading.active_count(), timer_runs, streams, _file_of(1), _file_of(2)


def _file_of(descriptor: int) -> int | None:
    try:
        return os.fstat(descriptor).st_ino
    except OSError:
        return None
