"""The cluster's workers as they come and go, and which of them can serve the run."""

import contextlib
import time
import uuid
from concurrent.futures import CancelledError
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import msgspec
from distributed import KilledWorker

from compat.errors import CompatError, HarnessError
from compat.protocol import wire
from compat.protocol.digests import tree_digest
from compat.results.job import JobResult
from compat.results.schema import Header
from compat.results.settings import mismatch
from compat.runs import dependencies
from compat.runs.cluster import node
from compat.runs.cluster.node import JoinReply, JoinRequest
from compat.runs.placement import POLL_SECONDS, Capacity, NodeDied, Placement
from compat.sides.launcher import PACKAGE
from compat.sides.settings import Settings


class ClusterNodes:
    def __init__(self, client: Any, settings: Settings, files: bytes, sent_at: float) -> None:
        self._client, self._settings, self._files, self._sent_at = client, settings, files, sent_at
        self._joins: dict[str, Any] = {}
        """Dask's futures, by the worker's address. A worker serves the run while Dask keeps its future."""
        self._replies: dict[str, JoinReply] = {}
        """By the key of the future."""
        self._refused: dict[str, CompatError] = {}
        self._last_seen = time.monotonic()
        self._header: Header | None = None

    def header(self) -> Header:
        """Waits for the workers that are there now. The run is on GPUs if one of them can be."""
        while not (ready := self._update()) or len(ready) < len(self._joins):
            time.sleep(POLL_SECONDS)
        self._header = max((ready[each].header for each in sorted(ready)), key=lambda each: each.device == "cuda")
        self._settings = replace(self._settings, device=self._header.device)
        return self._header

    def capacities(self) -> dict[str, Capacity]:
        return {address: reply.capacity for address, reply in self._update().items()}

    def work(self, placement: Placement) -> JobResult | None:
        if (join := self._joins.get(address := placement.node)) is None:
            raise NodeDied
        future = self._client.submit(node.work, join.key, wire.encode(placement), workers=[address], pure=False)
        while not future.done():
            if self._joins.get(address) is not join:
                future.release()
                raise NodeDied
            time.sleep(POLL_SECONDS)
        try:
            result: JobResult | None = _result_of(future, JobResult | None, address)
        except NodeDied:
            self._dismiss(address)
            raise
        if result is None or result.dependencies is None:
            return result
        originals = dependencies.as_sent(result.dependencies, placement.job.entries[0], self._sent_at)
        return replace(result, dependencies=originals)

    def cancel(self) -> None:
        self._joins.clear()

    def _update(self) -> dict[str, JoinReply]:
        """The workers that are ready."""
        present, ready = self._present(), {}
        for address in present - self._joins.keys() - self._refused.keys():
            self._invite(address)
        for address, join in list(self._joins.items()):
            try:
                if address not in present or join.status in ("cancelled", "lost"):
                    raise NodeDied
                if join.done():
                    ready[address] = self._checked_reply(address, join)
            except NodeDied:
                self._dismiss(address)
            except CompatError as error:
                self._dismiss(address)
                self._refused[address] = error
                if self._joins:
                    click.echo(f"Going on without {error}", err=True)
        if self._joins:
            self._last_seen = time.monotonic()
        elif present and present <= self._refused.keys():
            raise self._refused[min(present)]
        elif time.monotonic() - self._last_seen > self._settings.timeout:
            raise HarnessError(f"--cluster: it has had no worker for {self._settings.timeout:g} s")
        return ready

    def _dismiss(self, address: str) -> None:
        if (join := self._joins.pop(address, None)) is not None:
            join.cancel()

    def _present(self) -> set[str]:
        # A client that loses its scheduler sets that attribute to None.
        with contextlib.suppress(OSError, AttributeError):
            if self._client.status == "running":
                return set(self._client.nthreads())
        raise HarnessError("--cluster: the scheduler is gone; --resume goes on from the finished models")

    def _invite(self, address: str) -> None:
        key = f"compat-join-{uuid.uuid4().hex}"
        request = wire.encode(JoinRequest(key, tree_digest(PACKAGE), self._settings, str(Path.cwd())))
        try:
            files = self._client.scatter(self._files, workers=[address], hash=False, direct=False)
        except OSError, TimeoutError, KeyError:
            return  # It has just left.
        self._joins[address] = self._client.submit(node.join, request, files, key=key, workers=[address])

    def _checked_reply(self, address: str, join: Any) -> JoinReply:
        if join.key not in self._replies:
            self._replies[join.key] = _result_of(join, JoinReply, address)
        reply = self._replies[join.key]
        if self._header and (difference := mismatch(self._header, reply.header)):
            raise HarnessError(f"{address}: the run and it differ in {difference}")
        return reply


def _result_of(future: Any, kind: Any, address: str) -> Any:
    """Of a future that is done."""
    error = future.exception() if future.status == "error" else None
    if isinstance(error, CompatError):
        raise type(error)(f"{address}: {error}")
    if error and not isinstance(error, (KilledWorker, NodeDied)):
        raise HarnessError(f"{address}: {error!r}; is compat installed on the scheduler and on every worker?")
    try:
        return msgspec.json.decode(future.result(timeout=60), type=kind, strict=False)
    except KilledWorker, OSError, TimeoutError, CancelledError:
        raise NodeDied from None
