"""What `compat recheck` does: an earlier run's findings, and the models that they stop, on a new build."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from compat.results import store
from compat.results.job import JobResult
from compat.results.recheck import Retry, conclude
from compat.results.schema import FixState, Recheck, Rechecked, Run
from compat.runs import output
from compat.runs.job import Job, JobKind
from compat.runs.pairs import open_pairs, pair_count
from compat.runs.placement import run_jobs
from compat.runs.plan import Plan
from compat.runs.work import counted
from compat.sides.pair import Environments


def run_recheck(environments: Environments, earlier: Run, retries: Sequence[Retry], plan: Plan) -> Run:
    asked = sorted((finding for retry in retries for finding in retry.asked), key=lambda each: each.id)
    count = min(plan.jobs or pair_count(), len(retries) + len(plan.entries))
    done: list[JobResult] = []

    def noted(results: Iterator[tuple[Job, JobResult]]) -> Iterator[tuple[Job, JobResult]]:
        for job, result in results:
            done.append(result)
            yield job, result

    with open_pairs(environments, count) as pairs:
        header = replace(plan.describe(pairs.header), command=earlier.run.command)
        swept = tuple(retry.api for retry in retries if retry.swept)
        header = replace(header, planned=swept) if header.command == "ops" else replace(header, swept=swept)
        unanswered = Recheck({each.id: Rechecked(FixState.UNANSWERED, "the recheck was stopped") for each in asked})
        run = replace(output.begin(header, plan.folder, resume=False), recheck=unanswered)
        jobs = [counted(job, pairs.first) for job in plan.jobs_due(run)]
        jobs += [Job(JobKind.RECHECK, retry.api, retry=retry) for retry in retries]
        with contextlib.closing(run_jobs(jobs, pairs)) as results:
            run = output.collect(run, jobs, noted(results), plan.folder)
    run = replace(run, recheck=conclude(earlier, run, asked, done))
    store.write_run(run, plan.folder)
    return run
