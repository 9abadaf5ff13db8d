"""Runs jobs on pairs: the longest first, as many at once as there are pairs and memory for."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace

from compat.results.job import JobResult
from compat.sides import memory
from compat.sides.pair import Sides
from compat.sides.process import Disturbed


@dataclass(frozen=True)
class Job:
    name: str
    work: Callable[[Sides], JobResult]
    cost: float = 1.0
    need: int = 0
    """Bytes."""
    last_try: bool = False


def try_job(job: Job, sides: Sides, crowded: bool) -> JobResult | None:
    """None if a worker was killed, or ran out of memory that it shared: the job must run again, alone."""
    if job.last_try:
        return job.work(sides)
    try:
        with sides.first_try(crowded):
            return job.work(sides)
    except Disturbed:
        return None


def run_jobs(jobs: Sequence[Job], pairs: Sequence[Sides], room: int) -> Generator[tuple[Job, JobResult], None, None]:
    """Yields each result as it comes. A job that needs more than `room` runs alone."""
    waiting, idle = sorted(jobs, key=lambda job: -job.cost), list(reversed(pairs))
    running: dict[Future[JobResult | None], tuple[Job, Sides]] = {}
    with ThreadPoolExecutor(len(pairs)) as threads:
        try:
            while waiting or running:
                free = room - sum(job.need for job, _ in running.values())
                job = next((each for each in waiting if each.need <= free or not running), None) if idle else None
                if job is not None:
                    waiting.remove(job)
                    sides = idle.pop()
                    if job.need + len(idle) * memory.PAIR > free:
                        for other in idle:
                            other.stop()
                    running[threads.submit(try_job, job, sides, len(pairs) > 1 and job.need <= room)] = job, sides
                    continue
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    job, sides = running.pop(future)
                    idle.append(sides)
                    if (part := future.result()) is None:
                        waiting.append(replace(job, need=max(room, 0) + 1, last_try=True))
                    else:
                        yield job, part
        finally:
            for _, sides in running.values():
                sides.cancel()
