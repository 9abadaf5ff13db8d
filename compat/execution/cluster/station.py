"""A Dask worker's part in one run: its own environments and lanes, and the two tasks that use them."""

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
from compat.execution import campaign, memory
from compat.execution.checks import RUN_CHECKS
from compat.execution.cluster import messages, parcel
from compat.execution.cluster.messages import Brief, Offer, Order
from compat.execution.device import choose_device
from compat.execution.lane import Bench, Lane
from compat.execution.models import model_job, room_for
from compat.execution.part import Part
from compat.execution.scheduler import Job, try_job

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
        self._idle: list[tuple[str, Lane]] = []
        self._busy: set[Lane] = set()
        self._closed = False

    def open(self, brief: Brief, files: bytes) -> Offer:
        parcel.unpack(files, self._root)
        (folder := Path(parcel.moved(brief.folder, self._root))).mkdir(parents=True, exist_ok=True)
        asked = brief.settings
        here = {wheel: parcel.moved(wheel, self._root) for wheel in parcel.wheels(asked)}
        candidate, reference = (here.get(spec, spec) for spec in (asked.candidate, asked.reference))
        bench = self._bench = Bench(replace(asked, candidate=candidate, reference=reference), folder)
        device, note = choose_device(asked.device, bench.reference, bench.candidate, asked.flags)
        bench.settings = replace(bench.settings, device=device)
        gpus = _gpus() if device == "cuda" else ()
        lanes = len(gpus) or campaign.lane_count(None, memory.cores(), device)

        lane = self._new_lane(gpu := gpus[0] if gpus else "")
        self._idle.append((gpu, lane))
        lane.start()
        header = campaign.header_for(bench, *(side.worker.greeting for side in lane.sides))
        self._room = room_for(lane)
        if gpus:
            lane.stop()  # That GPU may go to another worker of this machine.
        return Offer(replace(header, device_note=note), socket.gethostname(), gpus, lanes, memory.available())

    def work(self, order: Order) -> Part | None:
        lane = self._take(order.gpu, alone=not order.crowded)
        try:
            entries = [parcel.moved_entry(each, self._root) for each in order.entries]
            job = model_job(lane, entries, self._room) if entries else Job(order.name, RUN_CHECKS[order.name])
            return try_job(replace(job, last_try=order.last_try), lane, order.crowded)
        finally:
            with self._change:
                self._busy.remove(lane)
                self._idle.append((order.gpu, lane))
                self._change.notify_all()

    def close(self) -> None:
        with self._change:
            self._closed = True
            for lane in self._busy:
                lane.cancel()
            self._change.wait_for(lambda: not self._busy)
        for _, lane in self._idle:
            lane.close()
        if self._idle:
            self._bench.cache.trim()
        self._scratch.cleanup()

    def _take(self, gpu: str, alone: bool) -> Lane:
        with self._change:
            if self._closed:
                raise HarnessError("the run is over")
            lane = next((lane for its, lane in self._idle if its == gpu), None) or self._new_lane(gpu)
            self._idle = [pair for pair in self._idle if pair[1] is not lane]
            for _, other in self._idle if alone else ():
                other.stop()
            self._busy.add(lane)
        return lane

    def _new_lane(self, gpu: str) -> Lane:
        return Lane(self._bench, {"CUDA_VISIBLE_DEVICES": gpu} if gpu else {})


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
