"""Which job starts next and where, on one machine or many. A node is this process, or a worker of a Dask cluster.

Dask cannot choose this for a cluster: it does not know that the workers of a machine share its memory and GPUs.
"""

import time
from collections import Counter
from collections.abc import Collection, Generator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from typing import Protocol

from compat.results.job import JobResult
from compat.runs.job import Job

POLL_SECONDS = 0.2
_MOST_DEATHS = 3


@dataclass(frozen=True)
class Capacity:
    """How many jobs a node runs at once, and what its machine has for all of its nodes together."""

    threads: int
    pairs: int
    room: int
    """Bytes."""
    machine: str = ""
    gpus: tuple[str, ...] = ()


@dataclass(frozen=True)
class Placement:
    job: Job
    node: str = ""
    gpu: str = ""
    crowded: bool = False
    """Whether other jobs may share its memory."""
    spare: int = 0
    """The bytes that no job needs."""


class NodeDied(Exception):
    pass


class Nodes(Protocol):
    def capacities(self) -> Mapping[str, Capacity]:
        """Of the nodes that are there now."""

    def work(self, placement: Placement) -> JobResult | None:
        """Called in a thread of its own. None if the job was disturbed, and must run again alone."""

    def cancel(self) -> None:
        """Make every `work` in progress end."""


def pairs_of(nodes: Nodes) -> int:
    """Returns how many jobs can run at once."""
    return sum({each.machine: each.pairs for each in nodes.capacities().values()}.values()) or 1


def place(waiting: Sequence[Job], running: Collection[Placement], nodes: Mapping[str, Capacity]) -> Placement | None:
    """The first job that fits, on the least busy node. One that fits nowhere gets a machine to itself."""
    load = Counter(each.node for each in running)
    for node, capacity in sorted(nodes.items(), key=lambda item: load[item[0]]):
        neighbours = [each for each in running if each.node in nodes and nodes[each.node].machine == capacity.machine]
        gpus = [gpu for gpu in capacity.gpus if gpu not in {each.gpu for each in neighbours}]
        if load[node] >= capacity.threads or (not gpus if capacity.gpus else len(neighbours) >= capacity.pairs):
            continue
        room = capacity.room
        free = room - sum(each.job.need(room) for each in neighbours)
        if job := next((each for each in waiting if each.need(room) <= free or not neighbours), None):
            crowded = capacity.pairs > 1 and job.need(room) <= room
            return Placement(job, node, gpus[0] if gpus else "", crowded, max(0, free - job.need(room)))
    return None


def run_jobs(jobs: Sequence[Job], nodes: Nodes, most: int | None = None) -> Generator[tuple[Job, JobResult]]:
    """The longest first, and at most `most` at once. Yields each result as it comes."""
    waiting, most = sorted(jobs, key=lambda job: -job.cost), most or len(jobs) or 1
    running: dict[Future[JobResult | None], Placement] = {}
    deaths: Counter[str] = Counter()
    with ThreadPoolExecutor(most) as threads:
        try:
            while waiting or running:
                capacities = nodes.capacities()
                while len(running) < most and (placement := place(waiting, running.values(), capacities)):
                    waiting.remove(placement.job)
                    running[threads.submit(nodes.work, placement)] = placement
                if not running:
                    time.sleep(POLL_SECONDS)
                for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                    job = running.pop(future).job
                    if isinstance(future.exception(), NodeDied):
                        deaths[job.name] += 1
                        if deaths[job.name] < _MOST_DEATHS:
                            waiting.append(job)
                        else:
                            yield job, job.given_up(f"{_MOST_DEATHS} of the cluster's workers died while they ran it")
                    elif (result := future.result()) is None:
                        waiting.append(replace(job, last_try=True))
                    else:
                        yield job, result
        finally:
            if running:
                nodes.cancel()
