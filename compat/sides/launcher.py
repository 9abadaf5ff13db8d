"""The harness's end of a side's interpreter, which either forks one worker after another or is the worker itself."""

import contextlib
import os
import select
import signal
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO

import compat
from compat.environments import Interpreter
from compat.protocol import last_call
from compat.sides.confinement import confined

PACKAGE = Path(compat.__file__).parent

_OUTPUT_KEPT = 1 << 16
_KILL_SECONDS = 10.0


class Launcher:
    def __init__(
        self,
        interpreter: Interpreter,
        device: str,
        environ: Mapping[str, str],
        folder: Path,
        writable: Sequence[Path] = (),
        wrap: Callable[[list[str]], list[str]] = list,
    ) -> None:
        """If any paths are `writable`, the processes can change nothing else. `wrap` makes the command."""
        self._control, their_control = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._lifeline, their_lifeline = socket.socketpair()
        self._last_call = _file_in_memory()
        self._reports: list[int] = []
        """A forked worker's id, and then its exit status."""
        shared = their_control.fileno(), self._last_call.fileno(), their_lifeline.fileno()
        arguments = [interpreter.framework, device, interpreter.sources, interpreter.support or "", *shared]
        last_call.clear(self._last_call.fileno())

        def start() -> subprocess.Popen[bytes]:
            return subprocess.Popen(
                wrap([*map(str, [interpreter.python, PACKAGE / "worker" / "main.py", *arguments])]),
                env=environ,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=shared,
                start_new_session=True,
            )

        with their_control, their_lifeline:
            self._popen = confined(start, writable) if writable else start()
        assert self._popen.stdout is not None
        self.output = _Tail(self._popen.stdout)

    @property
    def is_alive(self) -> bool:
        return self._popen.poll() is None

    def start_worker(self) -> socket.socket:
        """The connection to it."""
        self._reports = []
        last_call.clear(self._last_call.fileno())
        ours, theirs = socket.socketpair()
        with theirs, contextlib.suppress(ConnectionError):  # The first request then finds it lost.
            socket.send_fds(self._control, [b"."], [theirs.fileno()])
        return ours

    @property
    def worker_id(self) -> int:
        self._read_reports()
        return self._reports[0] if self._reports else self._popen.pid

    def worker_status(self, seconds: float = 0.0) -> int | None:
        """None if it has not ended within that time."""
        deadline = time.monotonic() + seconds
        while True:
            self._read_reports()
            status = self._reports[1] if len(self._reports) > 1 else self._popen.poll()
            if status is not None or time.monotonic() >= deadline:
                return status
            time.sleep(0.002)

    def last_call(self) -> tuple[str, str]:
        return last_call.read(self._last_call.fileno())

    def end_worker(self) -> None:
        """With all that it started."""
        worker = self.worker_id
        _kill_group(worker)
        if worker == self._popen.pid or self.worker_status(_KILL_SECONDS) is None or not self.is_alive:
            self._end()

    def close(self) -> None:
        self._end()
        for each in (self._control, self._last_call):
            each.close()

    def _end(self) -> None:
        if self.is_alive:
            _kill_group(self._popen.pid)
        self._popen.wait()
        self._lifeline.close()

    def _read_reports(self) -> None:
        with contextlib.suppress(OSError):
            while report := self._control.recv(32, socket.MSG_DONTWAIT):
                self._reports.append(int(report))


class _Tail:
    """The end of what the processes print."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._kept, self._lock = stream, bytearray(), threading.Lock()
        os.set_blocking(stream.fileno(), False)
        threading.Thread(target=self._follow, daemon=True).start()

    def take(self) -> str:
        """What came since the last time."""
        self._read()
        with self._lock:
            kept, self._kept = self._kept, bytearray()
        return kept.decode(errors="replace")

    def _follow(self) -> None:
        readable = select.poll()
        readable.register(self._stream, select.POLLIN)
        while not self._stream.closed:
            readable.poll(1000)
            self._read()

    def _read(self) -> None:
        with self._lock, contextlib.suppress(BlockingIOError):
            if self._stream.closed or not (chunk := os.read(self._stream.fileno(), 1 << 20)):
                self._stream.close()
                return
            self._kept += chunk
            del self._kept[:-_OUTPUT_KEPT]


def _kill_group(leader: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def _file_in_memory() -> IO[bytes]:
    """On a full disk, the failure to write the last call would look like the failure of a call."""
    if hasattr(os, "memfd_create"):  # Some portable builds of Python lack it.
        return os.fdopen(os.memfd_create("last_call"), "r+b")
    return tempfile.TemporaryFile()
