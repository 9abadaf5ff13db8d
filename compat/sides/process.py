"""One side's worker process, which is replaced whenever it dies or hangs."""

import contextlib
import os
import select
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

import msgspec
import psutil

import compat
from compat.environments import Interpreter, explain_start_failure
from compat.errors import HarnessError
from compat.frameworks import framework_class
from compat.protocol import requests, wire
from compat.protocol.last_call import LastCall
from compat.protocol.recording import Greeting
from compat.protocol.requests import Argument, Reply, Request
from compat.protocol.stops import Stop, StopReason
from compat.sides import memory

PACKAGE = Path(compat.__file__).parent

_START_SECONDS = 300.0
_EXIT_SECONDS = 30.0
_POLL_SECONDS = 0.1
_OUTPUT_KEPT = 1 << 16
# No framework sends itself these, so they say nothing about the call that was in progress.
_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
WORKER_VARIABLES = {
    # Processes share the cores, and more threads would make the two sides' times unequal.
    **dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
    # Code that walks a set must walk it alike on both sides.
    "PYTHONHASHSEED": "0",
    # Freed memory stays in the process until `trim`: taking it back from the kernel costs as much as the arithmetic.
    "GLIBC_TUNABLES": f"glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold={1 << 40}",
}


class Lost(Exception):
    """The worker died, hung or outgrew the memory during a request."""

    def __init__(self, stop: Stop, output: str) -> None:
        super().__init__(stop.message)
        self.stop, self.output = stop, output


class Disturbed(Exception):
    """The worker was lost for a reason that may lie outside its job, which deserves another try."""


class Cancelled(Exception):
    pass


class Worker:
    def __init__(
        self, interpreter: Interpreter, device: str, flags: Mapping[str, str], scratch: Path, folder: Path | None = None
    ) -> None:
        self.folder = folder or Path.cwd()
        self.retriable = False
        """Whether a kill from outside raises `Disturbed`, and not `Lost`."""
        self.crowded = False
        """Whether running out of memory does too, since other jobs share it."""
        self.framework = framework_class(interpreter.framework)
        self._interpreter, self._device = interpreter, device
        own = self.framework.variables | dict.fromkeys(self.framework.log_folder_variables, str(scratch))
        self.environ = own | interpreter.environ({**WORKER_VARIABLES, **flags})
        self._process: _Process | None = None
        self._greeting: Greeting | None = None
        self._cancelled = False

    def start(self) -> None:
        """Begin the import, without waiting for it."""
        if self._cancelled:
            raise Cancelled
        if self._process is None:
            self._process = _Process(self._interpreter, self._device, self.environ, self.folder)

    @property
    def greeting(self) -> Greeting:
        return self._greeting or self.ready()

    @property
    def has_died(self) -> bool:
        return self._process is not None and self._process.popen.poll() is not None

    def ready(self) -> Greeting:
        if self._process is None or not self._process.greeted or self._greeting is None:
            try:
                self._greeting = self._greet(again=True)
            except Lost as lost:
                said = lost.stop.message if lost.stop.exhausted else lost.output or lost.stop.message
                raise HarnessError(explain_start_failure(self._interpreter, said)) from None
        return self._greeting

    def _greet(self, again: bool) -> Greeting:
        self.start()
        assert self._process is not None
        try:
            greeting = self._exchange(requests.GREET, None, _START_SECONDS)
        except Lost as lost:
            if again and lost.stop.reason is StopReason.MEMORY:
                return self._greet(again=False)
            raise
        self._process.greeted = True
        return greeting

    def ask(self, request: Request[Argument, Reply], argument: Argument, seconds: float) -> Reply:
        self.ready()
        assert self._process is not None
        self._process.output.clear()
        return self._exchange(request, argument, seconds)

    def _exchange(self, request: Request[Argument, Reply], argument: Argument, seconds: float) -> Reply:
        process = self._process
        assert process is not None
        deadline, line = time.monotonic() + seconds, bytearray()
        unsent = memoryview(wire.encode([request.name, argument]) + b"\n")
        while not line.endswith(b"\n"):
            # Sending is on the clock too: a worker that has stopped reading would block it for ever.
            readable, writable, _ = select.select(
                [process.replies], [process.requests] * bool(unsent), [], _POLL_SECONDS
            )
            if readable:
                if not (chunk := os.read(process.replies, 1 << 20)):
                    raise self._lose(StopReason.ABORTS)
                line += chunk
            elif writable:
                try:
                    unsent = unsent[os.write(process.requests, unsent) :]
                except BrokenPipeError:
                    raise self._lose(StopReason.ABORTS) from None
            elif self._cancelled or process.popen.poll() is not None:
                raise self._lose(StopReason.ABORTS)
            elif time.monotonic() > deadline:
                raise self._lose(StopReason.TIME, "ran out of time")
            elif memory.is_short() and (held := self.resident_bytes()) > memory.need(0):
                raise self._lose(StopReason.MEMORY, f"ran out of memory at {memory.gib(held)}")
        return msgspec.json.decode(line, type=request.reply, strict=False)

    def _lose(self, reason: StopReason, message: str = "") -> Exception:
        process = self._process
        assert process is not None
        api, where = process.last_call.read()
        status = None
        if not message and not self._cancelled:
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = process.popen.wait(_EXIT_SECONDS)
        self.stop()
        if self._cancelled:
            return Cancelled()
        output = process.output.decode(errors="replace")
        if status is not None and -status in _FROM_OUTSIDE:
            message = f"was killed by {signal.Signals(-status).name} from outside, perhaps for want of memory"
            return Disturbed(message) if self.retriable else Lost(Stop(StopReason.MEMORY, "", message), output)
        if reason is StopReason.MEMORY and self.crowded:
            return Disturbed(message)
        if message:
            return Lost(Stop(reason, api, message, where), output)
        crash = self.framework.crash_line.search(output)
        # The reason for a missing kernel or a failed allocation can stand below the first line.
        reason = self.framework.stop(reason, api, output[crash.start() :] if crash else "").reason
        message = self.framework.stop(reason, api, crash[1] if crash else _ending(status)).message
        return Lost(Stop(reason, api, message, where), output)

    def resident_bytes(self) -> int:
        """Without the framework's own files, which the machine can drop."""
        if self._process is not None:
            with contextlib.suppress(psutil.Error):
                use = psutil.Process(self._process.popen.pid).memory_info()
                return int(use.rss - use.shared)
        return 0

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.end()

    def cancel(self) -> None:
        """From any thread: the request in progress, and every later one, raises `Cancelled`."""
        self._cancelled = True


def _ending(status: int | None) -> str:
    if status is None:
        return "the process closed its connection"
    names = {-each.value: each.name for each in signal.Signals}
    return f"the process was ended by {names[status]}" if status in names else f"the process exited with {status}"


def _file_in_memory() -> int:
    if hasattr(os, "memfd_create"):  # Some portable builds of Python lack it.
        return os.memfd_create("last_call")
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())


class _Process:
    def __init__(self, interpreter: Interpreter, device: str, environ: Mapping[str, str], folder: Path) -> None:
        (their_requests, self.requests), (self.replies, their_replies) = os.pipe(), os.pipe()
        os.set_blocking(self.requests, False)
        their_lifeline, self._lifeline = os.pipe()
        # In memory: on a full disk, the failure to write it would look like the failure of a call.
        self._last_call_file = _file_in_memory()
        self.last_call = LastCall(self._last_call_file)
        shared = their_requests, their_replies, self._last_call_file, their_lifeline
        arguments = [interpreter.framework, device, interpreter.sources, interpreter.support or "", *shared]
        self.popen = subprocess.Popen(
            [interpreter.python, PACKAGE / "worker" / "main.py", *map(str, arguments)],
            env=environ,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=shared,
            start_new_session=True,
        )
        for descriptor in (their_requests, their_replies, their_lifeline):
            os.close(descriptor)
        self.greeted = False
        self.output = bytearray()
        self._reader = threading.Thread(target=self._keep_tail, args=[self.popen.stdout], daemon=True)
        self._reader.start()

    def _keep_tail(self, stream: IO[Any]) -> None:
        with stream:
            while chunk := os.read(stream.fileno(), _OUTPUT_KEPT):
                self.output += chunk
                del self.output[:-_OUTPUT_KEPT]

    def end(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.wait()
        self._reader.join(2)
        for descriptor in (self.requests, self.replies, self._last_call_file, self._lifeline):
            os.close(descriptor)
