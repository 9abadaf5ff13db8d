"""The cluster's workers as they come and go, and which of them can serve the run."""

import contextlib
import time
import uuid
from concurrent.futures import CancelledError
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from distributed import KilledWorker

from compat.errors import CompatError, HarnessError
from compat.protocol import wire
from compat.results.schema import Header
from compat.runs import output
from compat.runs.cluster import messages, node
from compat.runs.cluster.messages import Brief, Offer, Order
from compat.runs.cluster.placement import Post
from compat.sides.settings import Settings

POLL_SECONDS = 0.2


class Roster:
    def __init__(self, client: Any, settings: Settings, files: bytes) -> None:
        self._client, self._settings, self._files = client, settings, files
        self._joined: dict[str, Any] = {}
        """Dask's futures, by the worker's address. To drop one is to dismiss its worker."""
        self._refused: dict[str, CompatError] = {}
        self._last_seen = time.monotonic()
        self._header: Header | None = None
        self.posts: dict[str, Post] = {}

    def header(self) -> Header:
        """Waits for the workers that are there now. The run is on GPUs if one of them can be."""
        while self._header is None:
            self.update()
            if self.posts and len(self.posts) == len(self._joined):
                headers = [post.offer.header for _, post in sorted(self.posts.items())]
                self._header = max(headers, key=lambda header: header.device == "cuda")
                self._settings = replace(self._settings, device=self._header.device)
            time.sleep(POLL_SECONDS)
        return self._header

    def update(self) -> None:
        present = self._present()
        for address, future in list(self._joined.items()):
            if address not in present or future.status in ("cancelled", "lost"):
                self.dismiss(address)
        for address in present.keys() - self._joined.keys() - self._refused.keys():
            self._invite(address)
        for address, future in list(self._joined.items()):
            try:
                if address not in self.posts and future.done():
                    self._admit(address, future, present[address])
                if address in self.posts and self._header:
                    self._check(address, self._header)
            except CompatError as error:
                self._refuse(address, error)
        if self._joined:
            self._last_seen = time.monotonic()
        elif present and present.keys() <= self._refused.keys():
            raise self._refused[min(present)]
        elif time.monotonic() - self._last_seen > self._settings.timeout:
            raise HarnessError(f"--cluster: it has had no worker for {self._settings.timeout:g} s")

    def submit(self, address: str, order: Order) -> Any:
        message = wire.encode(replace(order, key=self._joined[address].key))
        return self._client.submit(node.work, message, workers=[address], pure=False)

    def dismiss(self, address: str) -> None:
        self.posts.pop(address, None)
        if (future := self._joined.pop(address, None)) is not None:
            future.cancel()

    def _refuse(self, address: str, error: CompatError) -> None:
        self.dismiss(address)
        self._refused[address] = error
        if self._joined:
            click.echo(f"Going on without {error}", err=True)

    def _present(self) -> dict[str, int]:
        """The threads of each worker."""
        # A client that loses its scheduler sets that attribute to None.
        with contextlib.suppress(OSError, AttributeError):
            if self._client.status == "running":
                return dict(self._client.nthreads())
        raise HarnessError("--cluster: the scheduler is gone; --resume goes on from the finished models")

    def _invite(self, address: str) -> None:
        key = f"compat-join-{uuid.uuid4().hex}"
        brief = wire.encode(Brief(key, messages.code_digest(), self._settings, str(Path.cwd())))
        try:
            files = self._client.scatter(self._files, workers=[address], hash=False, direct=False)
        except (OSError, TimeoutError, KeyError):
            return  # It has just left.
        self._joined[address] = self._client.submit(node.join, brief, files, key=key, workers=[address])

    def _admit(self, address: str, future: Any, threads: int) -> None:
        if (message := result_of(future, address)) is None:
            self.dismiss(address)
        elif offer := messages.read_reply(message, Offer, address):
            self.posts[address] = Post(offer, threads)

    def _check(self, address: str, header: Header) -> None:
        theirs = self.posts[address].offer.header
        # A build's digest is of the files on one machine.
        theirs = replace(theirs, candidate=replace(theirs.candidate, build=header.candidate.build))
        if difference := output.mismatch(header, theirs):
            raise HarnessError(f"{address}: the run and it differ in {difference}")


def result_of(future: Any, address: str) -> bytes | None:
    """Of a future that is done. None if its worker has gone."""
    # Our tasks raise nothing, so it is Dask that could not run it.
    if future.status == "error":
        if isinstance(error := future.exception(), KilledWorker):
            return None
        raise HarnessError(f"{address}: {error!r}; compat must be installed on the scheduler and on every worker")
    try:
        return bytes(future.result(timeout=60))
    except (OSError, TimeoutError, CancelledError):
        return None
