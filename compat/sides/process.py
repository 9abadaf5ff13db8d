"""One side's worker process, which is replaced whenever it dies or hangs."""

import contextlib
import platform
import secrets
import signal
import socket
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import msgspec
import psutil

from compat.environments import Interpreter, explain_start_failure
from compat.errors import HarnessError
from compat.frameworks import framework_class
from compat.protocol import requests, wire
from compat.protocol.recording import Greeting
from compat.protocol.requests import Argument, Reply, Request
from compat.protocol.stops import Stop, StopReason
from compat.sides import memory
from compat.sides.launcher import Launcher

_START_SECONDS = 300.0
_EXIT_SECONDS = 30.0
_POLL_SECONDS = 0.1
# No framework sends itself these, so they say nothing about the call that was in progress.
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGINT", "SIGHUP")
# Taking memory from the kernel costs as much as the arithmetic. So it comes in huge pages, for which all threads must
# share one heap, and once freed it stays in the process until `trim`.
_MALLOC = {"hugetlb": 1, "arena_max": 1, "top_pad": 1 << 26, "mmap_max": 0, "trim_threshold": 1 << 40}
WORKER_VARIABLES = {
    # Processes share the cores, and more threads would make the two sides' times unequal.
    **dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
    # Code that walks a set must walk it alike on both sides.
    "PYTHONHASHSEED": "0",
    "GLIBC_TUNABLES": ":".join(f"glibc.malloc.{name}={value}" for name, value in _MALLOC.items()),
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
        self,
        interpreter: Interpreter,
        device: str,
        flags: Mapping[str, str],
        scratch: Path,
        folder: Path | None = None,
        confined: bool = False,
    ) -> None:
        if platform.system() != "Linux":
            raise HarnessError(
                f"unsupported platform: compat runs models only on Linux, and this is {platform.system()}"
            )
        self.folder = folder or Path.cwd()
        self.retriable = False
        """Whether a kill from outside raises `Disturbed`, and not `Lost`."""
        self.crowded = False
        """Whether running out of memory does too, since other jobs share it."""
        self.framework = framework_class(interpreter.framework)
        self._interpreter, self._device = interpreter, device
        own = self.framework.variables | dict.fromkeys(self.framework.log_folder_variables, str(scratch))
        self.environ = own | interpreter.environ({**WORKER_VARIABLES, **flags})
        self._writable: list[Path] = []
        if confined:
            self.environ["TMPDIR"] = str(scratch)
            self._writable = [scratch, *device_files(device)]
        self.wrap: Callable[[list[str]], list[str]] = list
        """Makes the command that starts the interpreter."""
        self._launcher: Launcher | None = None
        self._connection: socket.socket | None = None
        self._greeted = False
        self._greeting: Greeting | None = None
        self._cancelled = False

    def start(self) -> None:
        """Begin the import, without waiting for it."""
        if self._cancelled:
            raise Cancelled
        if self._connection is None:
            if self._launcher is None or not self._launcher.is_alive:
                self.close()
                self._launcher = Launcher(
                    self._interpreter, self._device, self.environ, self.folder, self._writable, self.wrap
                )
            self._connection, self._greeted = self._launcher.start_worker(), False
            self._connection.settimeout(_POLL_SECONDS)

    @property
    def process_id(self) -> int | None:
        return self._launcher.worker_id if self._launcher and self._connection else None

    @property
    def greeting(self) -> Greeting:
        return self._greeting or self.ready()

    @property
    def has_died(self) -> bool:
        return bool(self._launcher and self._connection and self._launcher.worker_status() is not None)

    def ready(self) -> Greeting:
        if self._connection is None or not self._greeted or self._greeting is None:
            try:
                self._greeting = self._greet(again=True)
            except Lost as lost:
                said = lost.stop.message if lost.stop.exhausted else lost.output or lost.stop.message
                raise HarnessError(explain_start_failure(self._interpreter, said)) from None
        return self._greeting

    def _greet(self, again: bool) -> Greeting:
        self.start()
        try:
            greeting = self._exchange(requests.GREET, None, _START_SECONDS)
        except Lost as lost:
            if again and lost.stop.reason is StopReason.MEMORY:
                return self._greet(again=False)
            raise
        self._greeted = True
        return greeting

    def ask(self, request: Request[Argument, Reply], argument: Argument, seconds: float) -> Reply:
        self.ready()
        assert self._launcher is not None
        self._launcher.output.take()
        return self._exchange(request, argument, seconds)

    def _exchange(self, request: Request[Argument, Reply], argument: Argument, seconds: float) -> Reply:
        assert self._connection is not None
        # The reply must begin with the tag, so that nothing that a model writes there can pass for it.
        deadline, tag, line = time.monotonic() + seconds, secrets.token_hex(8), bytearray()
        unsent = memoryview(wire.encode([tag, request.name, argument]) + b"\n")
        while tag.encode().startswith(line[: len(tag)]):
            try:
                # Sending is on the clock too: a worker that has stopped reading would block it for ever.
                while unsent:
                    unsent = unsent[self._connection.send(unsent) :]
                line += (chunk := self._connection.recv(1 << 20))
            except TimeoutError:
                self._check_on_it(deadline)
                continue
            except ConnectionError:
                chunk = b""
            if not chunk:
                raise self._lose(StopReason.ABORTS)
            if b"\n" in chunk:
                break
        if line.startswith(tag.encode()):
            with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError):
                return msgspec.json.decode(line[len(tag) :], type=request.reply, strict=False)
        raise self._lose(StopReason.ABORTS, "the process garbled its connection to compat")

    def _check_on_it(self, deadline: float) -> None:
        if self._cancelled or self.has_died:
            raise self._lose(StopReason.ABORTS)
        if time.monotonic() > deadline:
            raise self._lose(StopReason.TIME, "ran out of time")
        if memory.is_short() and (held := self.resident_bytes()) > memory.need(0):
            raise self._lose(StopReason.MEMORY, f"ran out of memory at {memory.gib(held)}")

    def _lose(self, reason: StopReason, message: str = "") -> Exception:
        launcher = self._launcher
        assert launcher is not None
        # No call of the framework garbles the connection.
        api, where = ("", "") if message and reason is StopReason.ABORTS else launcher.last_call()
        status = None if message or self._cancelled else launcher.worker_status(_EXIT_SECONDS)
        self.stop()
        if self._cancelled:
            return Cancelled()
        output = launcher.output.take()
        if _signal_name(status) in _FROM_OUTSIDE:
            message = f"was killed by {_signal_name(status)} from outside, perhaps for want of memory"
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

    def take_output(self) -> str:
        """Returns the end of what the worker has printed since its last request began."""
        return self._launcher.output.take() if self._launcher else ""

    def resident_bytes(self) -> int:
        """Without the framework's own files, which the machine can drop."""
        if (process := self.process_id) is not None:
            with contextlib.suppress(psutil.Error):
                use = psutil.Process(process).memory_info()
                return int(use.rss - use.shared)
        return 0

    def stop(self) -> None:
        """The next request starts another."""
        connection, self._connection = self._connection, None
        if connection is not None and self._launcher is not None:
            self._launcher.end_worker()
            connection.close()

    def close(self) -> None:
        """Like `stop`, and also gives up the import that the next one would have started from."""
        self.stop()
        launcher, self._launcher = self._launcher, None
        if launcher is not None:
            launcher.close()

    def cancel(self) -> None:
        """From any thread: the request in progress, and every later one, raises `Cancelled`."""
        self._cancelled = True


def device_files(device: str) -> list[Path]:
    """CUDA writes to the card's device files, and names its threads under /proc."""
    return [*Path("/dev").glob("nvidia*"), Path("/proc")] if device == "cuda" else []


def _ending(status: int | None) -> str:
    if status is None:
        return "the process closed its connection"
    name = _signal_name(status)
    return f"the process was ended by {name}" if name else f"the process exited with {status}"


def _signal_name(status: int | None) -> str | None:
    return next((each.name for each in signal.Signals if -each.value == status), None)
