"""Runs jobs on lanes: the longest first, as many at once as there are lanes and memory for."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace

from compat.execution import memory
from compat.execution.lane import Lane
from compat.execution.part import Part
from compat.execution.process import Disturbed


@dataclass(frozen=True)
class Job:
    name: str
    work: Callable[[Lane], Part]
    cost: float = 1.0
    need: int = 0
    """Bytes."""
    last_try: bool = False


def try_job(job: Job, lane: Lane, crowded: bool) -> Part | None:
    """None if a worker was killed, or ran out of memory that it shared: the job must run again, alone."""
    if job.last_try:
        return job.work(lane)
    try:
        with lane.first_try(crowded):
            return job.work(lane)
    except Disturbed:
        return None


def run_jobs(jobs: Sequence[Job], lanes: Sequence[Lane], room: int) -> Generator[tuple[Job, Part], None, None]:
    """Yields each result as it comes. A job that needs more than `room` runs alone."""
    waiting, idle = sorted(jobs, key=lambda job: -job.cost), list(reversed(lanes))
    running: dict[Future[Part | None], tuple[Job, Lane]] = {}
    with ThreadPoolExecutor(len(lanes)) as threads:
        try:
            while waiting or running:
                free = room - sum(job.need for job, _ in running.values())
                job = next((each for each in waiting if each.need <= free or not running), None) if idle else None
                if job is not None:
                    waiting.remove(job)
                    lane = idle.pop()
                    if job.need + len(idle) * memory.LANE > free:
                        for other in idle:
                            other.stop()
                    running[threads.submit(try_job, job, lane, len(lanes) > 1 and job.need <= room)] = job, lane
                    continue
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    job, lane = running.pop(future)
                    idle.append(lane)
                    if (part := future.result()) is None:
                        waiting.append(replace(job, need=max(room, 0) + 1, last_try=True))
                    else:
                        yield job, part
        finally:
            for _, lane in running.values():
                lane.cancel()
