"""A Dask worker's part in one run: its own environments and pairs, and the two tasks that use them."""

import os
import socket
import subprocess
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

from distributed import get_worker

from compat.errors import HarnessError
from compat.investigate.checks import RUN_CHECKS
from compat.results.job import JobResult
from compat.runs import output
from compat.runs.cluster import messages, upload
from compat.runs.cluster.messages import Brief, Offer, Order
from compat.runs.local import Job, try_job
from compat.runs.models import model_job, room_for
from compat.runs.pairs import pair_count
from compat.sides import memory
from compat.sides.device import choose_device
from compat.sides.pair import Environments, Sides

_stations: dict[str, "_Station"] = {}


def join(message: bytes, files: bytes) -> bytes:
    def offer() -> Offer:
        brief = messages.decode(message, Brief)
        if brief.code != messages.code_digest():
            raise HarnessError("it has another version of compat; install the same one on every machine")
        tasks = get_worker().state.tasks
        station = _stations[brief.key] = _Station()

        def close_with_the_run() -> None:
            # Dask cannot interrupt a task, but it forgets this one when the harness goes, even by SIGKILL.
            while brief.key in tasks:
                time.sleep(0.2)
            del _stations[brief.key]
            station.close()

        try:
            return station.open(brief, files)
        finally:
            threading.Thread(target=close_with_the_run, daemon=True).start()

    return messages.reply(offer)


def work(message: bytes) -> bytes:
    order = messages.decode(message, Order)
    # A worker that was restarted under its old address has no station.
    return messages.reply(lambda: _stations[order.key].work(order) if order.key in _stations else None)


class _Station:
    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="compat-")
        self._root = Path(self._scratch.name)
        self._change = threading.Condition()
        self._idle: list[tuple[str, Sides]] = []
        self._busy: set[Sides] = set()
        self._closed = False

    def open(self, brief: Brief, files: bytes) -> Offer:
        upload.unpack(files, self._root)
        (folder := Path(upload.moved(brief.folder, self._root))).mkdir(parents=True, exist_ok=True)
        asked = brief.settings
        here = {wheel: upload.moved(wheel, self._root) for wheel in upload.wheels(asked)}
        candidate, reference = (here.get(spec, spec) for spec in (asked.candidate, asked.reference))
        environments = self._environments = Environments(
            replace(asked, candidate=candidate, reference=reference), folder
        )
        device, note = choose_device(asked.device, environments.reference, environments.candidate, asked.flags)
        environments.settings = replace(environments.settings, device=device)
        gpus = _gpus() if device == "cuda" else ()
        pairs = len(gpus) or pair_count(None, memory.cores(), device)

        sides = self._new_pair(gpu := gpus[0] if gpus else "")
        self._idle.append((gpu, sides))
        sides.start()
        header = output.header_for(environments, *(side.worker.greeting for side in sides.both))
        self._room = room_for(sides)
        if gpus:
            sides.stop()  # That GPU may go to another worker of this machine.
        return Offer(replace(header, device_note=note), socket.gethostname(), gpus, pairs, memory.available())

    def work(self, order: Order) -> JobResult | None:
        sides = self._take(order.gpu, alone=not order.crowded)
        try:
            entries = [upload.moved_entry(each, self._root) for each in order.entries]
            job = model_job(sides, entries, self._room) if entries else Job(order.name, RUN_CHECKS[order.name])
            return try_job(replace(job, last_try=order.last_try), sides, order.crowded)
        finally:
            with self._change:
                self._busy.remove(sides)
                self._idle.append((order.gpu, sides))
                self._change.notify_all()

    def close(self) -> None:
        with self._change:
            self._closed = True
            for sides in self._busy:
                sides.cancel()
            self._change.wait_for(lambda: not self._busy)
        for _, sides in self._idle:
            sides.close()
        if self._idle:
            self._environments.cache.trim()
        self._scratch.cleanup()

    def _take(self, gpu: str, alone: bool) -> Sides:
        with self._change:
            if self._closed:
                raise HarnessError("the run is over")
            sides = next((sides for its, sides in self._idle if its == gpu), None) or self._new_pair(gpu)
            self._idle = [pair for pair in self._idle if pair[1] is not sides]
            for _, other in self._idle if alone else ():
                other.stop()
            self._busy.add(sides)
        return sides

    def _new_pair(self, gpu: str) -> Sides:
        return Sides(self._environments, {"CUDA_VISIBLE_DEVICES": gpu} if gpu else {})


def _gpus() -> tuple[str, ...]:
    """By UUID where that is known, since each worker of a machine may number them in its own way."""
    query = ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"]
    try:
        present = subprocess.run(query, capture_output=True, text=True, check=True).stdout.split()
    except (OSError, subprocess.CalledProcessError):
        present = []
    if not (visible := os.environ.get("CUDA_VISIBLE_DEVICES")):
        return tuple(present or ["0"])
    numbered = {str(index): uuid for index, uuid in enumerate(present)}
    return tuple(numbered.get(name.strip(), name.strip()) for name in visible.split(","))
