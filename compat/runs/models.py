"""The run of a list of models."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from compat.catalog import Entry
from compat.results.schema import Header, Run
from compat.runs import dependencies, output
from compat.runs.job import Job
from compat.runs.pairs import open_pairs, pair_count
from compat.runs.placement import run_jobs
from compat.runs.work import check_jobs, counted
from compat.sides.pair import Environments


@dataclass(frozen=True)
class Plan:
    entries: Sequence[Entry]
    folder: Path
    jobs: int | None = None
    resume: bool = False
    shard: tuple[int, int] = (1, 1)
    batch: int | None = None
    input: str | None = None
    device_note: str = ""

    def describe(self, header: Header) -> Header:
        return replace(
            header,
            planned=tuple(entry.name for entry in self.entries),
            definitions={entry.name: entry.definition() for entry in self.entries},
            shards=self.shard[:1],
            shard_count=self.shard[1],
            batch=self.batch,
            input=self.input,
            device_note=self.device_note or header.device_note,
        )

    def begin(self, header: Header) -> Run:
        if self.resume:
            dependencies.refuse_changed(self.entries, self.folder)
        return output.begin(self.describe(header), self.folder, self.resume)

    def jobs_due(self, run: Run) -> list[Job]:
        """Names that differ only in their pretrained weights are one model here, and are trained once."""
        done = {model.name for model in run.models}
        groups: dict[str, list[Entry]] = {}
        for entry in self.entries:
            if entry.name not in done:
                groups.setdefault(repr((entry.recipe, "port" in run.run.checks and entry.port)), []).append(entry)
        # One shard answers a check for all.
        checks = [name for name in run.run.checks if name not in run.checks and self.shard[0] == 1]
        return [Job.for_model(*group) for group in groups.values()] + check_jobs(checks)


def run_models(environments: Environments, plan: Plan) -> Run:
    count = min(plan.jobs or pair_count(environments.settings.device), len(plan.entries) or 1)
    with open_pairs(environments, count) as pairs:
        run = plan.begin(pairs.header)
        jobs = [counted(job, pairs.first) for job in plan.jobs_due(run)]
        with contextlib.closing(run_jobs(jobs, pairs)) as results:
            return output.collect(run, jobs, results, plan.folder)
