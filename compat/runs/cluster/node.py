"""A Dask worker as a node of a run: the two tasks that it is sent, whose arguments and results are JSON."""

import contextlib
import os
import socket
import subprocess
import tempfile
import threading
import time
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
from distributed import get_worker

from compat.errors import HarnessError
from compat.protocol import wire
from compat.protocol.digests import tree_digest
from compat.results.schema import Header
from compat.runs.cluster import upload
from compat.runs.pairs import Pairs, pair_count
from compat.runs.placement import POLL_SECONDS, Capacity, NodeDied, Placement
from compat.sides import memory
from compat.sides.device import choose_device
from compat.sides.launcher import PACKAGE
from compat.sides.pair import Environments
from compat.sides.settings import Settings

_runs: dict[str, tuple[Pairs, Path]] = {}
"""By the key of the task that joined each: its pairs, and the root of its uploaded files."""


@dataclass(frozen=True)
class JoinRequest:
    """Asks a worker to become a node of the run."""

    key: str
    """Of the task that answers it. The worker serves the run for as long as Dask keeps that task."""
    code: str
    settings: Settings
    """Its device may still be `auto`."""
    folder: str
    """The harness's working folder."""


@dataclass(frozen=True)
class JoinReply:
    header: Header
    capacity: Capacity


def join(message: bytes, files: bytes) -> bytes:
    request = msgspec.json.decode(message, type=JoinRequest, strict=False)
    if request.code != tree_digest(PACKAGE):
        raise HarnessError("it has another version of compat; install the same one on every machine")
    tasks, cleanup = get_worker().state.tasks, contextlib.ExitStack()

    def close_with_the_run() -> None:
        # Dask cannot interrupt a task, but it forgets this one when the harness goes, even by SIGKILL.
        while request.key in tasks:
            time.sleep(POLL_SECONDS)
        _runs.pop(request.key, None)
        cleanup.close()

    try:
        return wire.encode(_set_up(request, files, cleanup))
    finally:
        threading.Thread(target=close_with_the_run, daemon=True).start()


def work(key: str, message: bytes) -> bytes:
    if key not in _runs:  # The worker was restarted under its old address.
        raise NodeDied
    (pairs, root), placement = _runs[key], msgspec.json.decode(message, type=Placement, strict=False)
    entries = tuple(upload.moved_entry(each, root) for each in placement.job.entries)
    return wire.encode(pairs.work(replace(placement, job=replace(placement.job, entries=entries))))


def _set_up(request: JoinRequest, files: bytes, cleanup: contextlib.ExitStack) -> JoinReply:
    root = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="compat-")))
    upload.unpack(files, root)
    (folder := Path(upload.moved(request.folder, root))).mkdir(parents=True, exist_ok=True)
    asked = request.settings
    here = {wheel: upload.moved(wheel, root) for wheel in upload.wheels(asked)}
    candidate, reference = (here.get(spec, spec) for spec in (asked.candidate, asked.reference))
    environments = Environments(replace(asked, candidate=candidate, reference=reference), folder)
    device, note = choose_device(asked.device, environments.reference, environments.candidate, asked.flags)
    environments.settings = replace(environments.settings, device=device)
    gpus = _gpus() if device == "cuda" else ()
    count = len(gpus) or pair_count()
    pairs = cleanup.enter_context(contextlib.closing(Pairs(environments)))
    pairs.start(gpus[:1] or [""])
    if gpus:
        pairs.first.stop()  # That GPU may go to another worker of this machine.
    _runs[request.key] = pairs, root
    capacity = Capacity(get_worker().state.nthreads, count, memory.available(), socket.gethostname(), gpus)
    return JoinReply(replace(pairs.header, device_note=note), capacity)


def _gpus() -> tuple[str, ...]:
    """By UUID where that is known, since each worker of a machine may number them in its own way."""
    query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
    try:
        present = subprocess.run(query, capture_output=True, text=True, check=True).stdout.split()
    except OSError, subprocess.CalledProcessError:
        present = []
    if not (visible := os.environ.get("CUDA_VISIBLE_DEVICES")):
        return tuple(present or ["0"])
    numbered = {str(index): uuid for index, uuid in enumerate(present)}
    return tuple(numbered.get(name.strip(), name.strip()) for name in visible.split(","))
