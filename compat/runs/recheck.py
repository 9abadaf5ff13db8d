"""What `compat recheck` does: an earlier run's findings, and the models that they stop, on a new build."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from compat.errors import InputError
from compat.frameworks import FRAMEWORKS
from compat.results import store
from compat.results.job import JobResult
from compat.results.recheck import Retry, conclude
from compat.results.schema import BuildInfo, FixState, Recheck, Rechecked, Run
from compat.results.settings import describe
from compat.runs import output
from compat.runs.job import Job, JobKind
from compat.runs.pairs import open_pairs, pair_count
from compat.runs.placement import run_jobs
from compat.runs.plan import Plan
from compat.runs.work import counted
from compat.sides.pair import Environments


def run_recheck(environments: Environments, earlier: Run, retries: Sequence[Retry], plan: Plan, is_named: bool) -> Run:
    """`is_named` says whether the user has named the build to try."""
    asked = sorted((finding for retry in retries for finding in retry.asked), key=lambda each: each.id)
    count = min(plan.jobs or pair_count(), len(retries) + len(plan.entries))
    done: list[JobResult] = []

    def noted(results: Iterator[tuple[Job, JobResult]]) -> Iterator[tuple[Job, JobResult]]:
        for job, result in results:
            done.append(result)
            yield job, result

    with open_pairs(environments, count) as pairs:
        header = replace(plan.describe(pairs.header), command=earlier.run.command)
        if not is_named:
            _refuse_unrelated(earlier.run.candidate, header.candidate)
        swept = tuple(retry.api for retry in retries if retry.swept)
        header = replace(header, planned=swept) if header.command == "ops" else replace(header, swept=swept)
        unanswered = Recheck({each.id: Rechecked(FixState.UNANSWERED, "the recheck was stopped") for each in asked})
        run = replace(output.begin(header, plan.folder, resume=False), recheck=unanswered)
        jobs = [counted(job, pairs.first) for job in plan.jobs_due(run)]
        jobs += [Job(JobKind.RECHECK, retry.api, retry=retry) for retry in retries]
        with contextlib.closing(run_jobs(jobs, pairs)) as results:
            run = output.collect(run, jobs, noted(results), plan.folder, count)
    run = replace(run, recheck=conclude(earlier, run, asked, done))
    store.write_run(run, plan.folder)
    return run


def _refuse_unrelated(earlier: BuildInfo, default: BuildInfo) -> None:
    """The default can follow an earlier release. It says nothing about the fault of a build of the user's own."""
    releases = {pins.version for pins in FRAMEWORKS[default.framework].releases.pinned}
    if earlier.build != default.build and (earlier.version == default.version or earlier.version not in releases):
        raise InputError(
            f"the run was of another build than the released {describe(default)}: name yours with --candidate"
        )
