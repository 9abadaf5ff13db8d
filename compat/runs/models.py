"""The run of a list of models."""

import contextlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from compat.catalog import Entry
from compat.investigate.checks import RUN_CHECKS
from compat.investigate.model import compare_model, replay_only
from compat.results.job import JobResult
from compat.results.schema import Header, Run
from compat.runs import output
from compat.runs.local import Job, run_jobs
from compat.runs.pairs import open_pairs, pair_count
from compat.sides import memory
from compat.sides.pair import Environments, Sides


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

    def models_due(self, run: Run) -> list[list[Entry]]:
        """Names that differ only in their pretrained weights are one model here, and are trained once."""
        done = {model.name for model in run.models}
        groups: dict[str, list[Entry]] = {}
        for entry in self.entries:
            if entry.name not in done:
                groups.setdefault(repr((entry.recipe, "port" in run.run.checks and entry.port)), []).append(entry)
        return list(groups.values())

    def checks_due(self, run: Run) -> list[str]:
        """One shard answers for all."""
        return [name for name in run.run.checks if name in RUN_CHECKS and name not in run.checks and self.shard[0] == 1]


def run_models(environments: Environments, plan: Plan) -> Run:
    count = pair_count(plan.jobs, len(plan.entries), environments.settings.device)
    with open_pairs(environments, count) as pairs:
        header = output.header_for(environments, *(side.worker.greeting for side in pairs[0].both))
        run = output.begin(plan.describe(header), plan.folder, plan.resume)
        room = room_for(pairs[0])
        jobs = [model_job(pairs[0], entries, room) for entries in plan.models_due(run)]
        jobs += [Job(name, RUN_CHECKS[name]) for name in plan.checks_due(run)]
        with contextlib.closing(run_jobs(jobs, pairs, room)) as results:
            return output.collect(run, jobs, results, plan.folder)


def room_for(sides: Sides) -> int:
    gpus = [size for side in sides.both if (size := side.worker.greeting.gpu_bytes)]
    return max(0, min([memory.available(), *gpus]))


def model_job(sides: Sides, entries: Sequence[Entry], room: int) -> Job:
    sides.next_model()
    first = entries[0]
    inputs = first.recipe.batch * math.prod(first.recipe.shapes[0])
    values = inputs + (first.parameters or sides.reference.count_parameters(first.recipe))
    need = memory.need(values) + memory.need(0)

    def work(sides: Sides) -> JobResult:
        if need <= room:
            part = compare_model(sides, first)
        else:
            cause = f"needs about {memory.gib(need)} of memory, and {memory.gib(room)} is free"
            part = replay_only(sides, first, cause, lambda values: memory.need(values) <= room)
        return replace(
            part, models=tuple(replace(part.models[0], name=each.name, source=each.origin) for each in entries)
        )

    names = ", ".join(each.name for each in entries)
    # The calls of a model that does not fit may take all the room that there is.
    return Job(names, work, first.cost, memory.pair_need(values)) if need <= room else Job(names, work, 1.0, room)
