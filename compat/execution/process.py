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
from typing import IO, Any, TypeVar

import msgspec
import psutil

from compat import worker
from compat.environments import Interpreter, explain_start_failure
from compat.errors import HarnessError
from compat.execution import memory
from compat.worker import wire
from compat.worker.frameworks import framework_class
from compat.worker.recording import Greeting
from compat.worker.stops import Stop, Symptom
from compat.worker.trail import Trail

T = TypeVar("T")

_START_SECONDS = 300.0
_POLL_SECONDS = 0.1
_OUTPUT_KEPT = 1 << 16
_VARIABLES = {
    # Processes share the cores: more threads do not speed OneFlow up, and would make the two sides' times unequal.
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


class Cancelled(Exception):
    pass


class Worker:
    def __init__(self, interpreter: Interpreter, device: str, flags: Mapping[str, str], scratch: Path) -> None:
        self.framework = framework_class(interpreter.framework)
        self._interpreter, self._device = interpreter, device
        # OneFlow 0.8.0 would leave a folder of logs where the user stands.
        own = {**self.framework.variables, "GLOG_log_dir": str(scratch)}
        self.environ = own | interpreter.environ({**_VARIABLES, **flags})
        self._process: _Process | None = None
        self._greeting: Greeting | None = None
        self._cancelled = False

    def start(self) -> None:
        """Begin the import, without waiting for it."""
        if self._cancelled:
            raise Cancelled
        if self._process is None:
            self._process = _Process(self._interpreter, self._device, self.environ)

    @property
    def greeting(self) -> Greeting:
        return self._greeting or self.ready()

    def ready(self) -> Greeting:
        self.start()
        assert self._process is not None
        if not self._process.greeted or self._greeting is None:
            try:
                self._greeting = self._exchange("greet", None, Greeting, _START_SECONDS)
            except Lost as lost:
                raise HarnessError(explain_start_failure(self._interpreter, lost.output or lost.stop.message)) from None
            self._process.greeted = True
        return self._greeting

    def ask(self, request: str, argument: object, reply: type[T], seconds: float) -> T:
        self.ready()
        assert self._process is not None
        self._process.output.clear()
        return self._exchange(request, argument, reply, seconds)

    def _exchange(self, request: str, argument: object, reply: type[T], seconds: float) -> T:
        process = self._process
        assert process is not None
        deadline, line = time.monotonic() + seconds, bytearray()
        with contextlib.suppress(BrokenPipeError):
            process.requests.write(wire.encode([request, argument]) + b"\n")
            process.requests.flush()
        while not line.endswith(b"\n"):
            if select.select([process.replies], [], [], _POLL_SECONDS)[0]:
                if not (chunk := os.read(process.replies, 1 << 20)):
                    raise self._lose(Symptom.ABORTS)
                line += chunk
            elif self._cancelled or process.popen.poll() is not None:
                raise self._lose(Symptom.ABORTS)
            elif time.monotonic() > deadline:
                raise self._lose(Symptom.TIME, "ran out of time")
            elif memory.is_short() and (held := self.resident_bytes()) > memory.need(0):
                raise self._lose(Symptom.MEMORY, f"ran out of memory at {memory.gib(held)}")
        return msgspec.json.decode(line, type=reply, strict=False)

    def _lose(self, symptom: Symptom, message: str = "") -> Exception:
        process = self._process
        assert process is not None
        api, where = process.trail.read()
        if not message and not self._cancelled:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.popen.wait(5)
        self.stop()
        if self._cancelled:
            return Cancelled()
        output = process.output.decode(errors="replace")
        if message:
            return Lost(Stop(symptom, api, message, where), output)
        status = process.popen.returncode
        ending = (
            f"the process was ended by {signal.Signals(-status).name}"
            if status < 0
            else f"the process exited with {status}"
        )
        crash = self.framework.crash_line.search(output)
        # The reason for a missing kernel or a failed allocation can stand below the first line.
        symptom = self.framework.stop(symptom, api, output[crash.start() :] if crash else "").symptom
        return Lost(
            Stop(symptom, api, self.framework.stop(symptom, api, crash[0] if crash else ending).message, where), output
        )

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


class _Process:
    def __init__(self, interpreter: Interpreter, device: str, environ: Mapping[str, str]) -> None:
        (their_requests, requests), (self.replies, their_replies) = os.pipe(), os.pipe()
        their_lifeline, self._lifeline = os.pipe()
        self._trail_file = tempfile.TemporaryFile()  # noqa: SIM115 (closed in `end`)
        self.trail = Trail(self._trail_file.fileno())
        shared = their_requests, their_replies, self._trail_file.fileno(), their_lifeline
        arguments = [interpreter.framework, device, interpreter.sources, interpreter.support or "", *shared]
        self.popen = subprocess.Popen(
            [interpreter.python, Path(worker.__file__).with_name("main.py"), *map(str, arguments)],
            env=environ,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            pass_fds=shared,
            start_new_session=True,
        )
        for descriptor in (their_requests, their_replies, their_lifeline):
            os.close(descriptor)
        self.requests = os.fdopen(requests, "wb")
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
        with contextlib.suppress(BrokenPipeError):
            self.requests.close()
        self._trail_file.close()
        os.close(self.replies)
        os.close(self._lifeline)
