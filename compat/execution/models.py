"""The run of a list of models."""

import contextlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from compat.catalog import Entry
from compat.execution import campaign, memory
from compat.execution.checks import RUN_CHECKS
from compat.execution.comparison import compare, replay_only
from compat.execution.lane import Bench, Lane
from compat.execution.part import Part
from compat.execution.scheduler import Job, run_jobs
from compat.results.schema import ModelRow, Run, Verdict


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


def run_models(bench: Bench, plan: Plan) -> Run:
    count = campaign.lane_count(plan.jobs, len(plan.entries), bench.settings.device)
    with campaign.open_lanes(bench, count) as lanes:
        greetings = [side.worker.greeting for side in lanes[0].sides]
        header = replace(
            campaign.header_for(bench, *greetings),
            planned=tuple(entry.name for entry in plan.entries),
            shards=plan.shard[:1],
            shard_count=plan.shard[1],
            batch=plan.batch,
            input=plan.input,
            device_note=plan.device_note,
        )
        run = campaign.begin(header, plan.folder, plan.resume)
        done = {model.name for model in run.models}
        room = min(memory.available(), *(each.gpu_bytes or memory.available() for each in greetings))
        jobs = [
            _job(lanes[0], each, room)
            for each in _alike((e for e in plan.entries if e.name not in done), header.checks)
        ]
        # One shard answers for all.
        due = [name for name in header.checks if name in RUN_CHECKS and name not in run.checks and plan.shard[0] == 1]
        jobs += [Job(name, RUN_CHECKS[name]) for name in due]
        with contextlib.closing(run_jobs(jobs, lanes, room)) as results:
            return campaign.collect(run, jobs, results, plan.folder)


def _alike(entries: Iterable[Entry], checks: Sequence[str]) -> Iterable[list[Entry]]:
    """Names that differ only in their pretrained weights are one model here, and are trained once."""
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(repr((entry.recipe, "port" in checks and entry.port)), []).append(entry)
    return groups.values()


def _job(lane: Lane, entries: list[Entry], room: int) -> Job:
    lane.next_model()
    first = entries[0]
    parameters = first.parameters or lane.reference.count_parameters(first.recipe)
    fits = memory.need(parameters) + memory.need(0) <= room

    def work(lane: Lane) -> Part:
        part = compare(lane, first) if fits else _too_large(lane, first, memory.need(parameters), room)
        return replace(
            part, models=tuple(replace(part.models[0], name=each.name, source=each.origin) for each in entries)
        )

    names = ", ".join(each.name for each in entries)
    return Job(names, work, first.cost if fits else 1.0, memory.lane_need(parameters if fits else 0))


def _too_large(lane: Lane, entry: Entry, need: int, room: int) -> Part:
    cause = f"needs about {memory.gib(need)} of memory, and {memory.gib(room)} is free"
    part = replay_only(lane, entry, room)
    operators = tuple(sorted({row.api for row in part.operators}))
    return replace(
        part,
        models=(ModelRow(entry.name, Verdict.INCONCLUSIVE, source=entry.origin, cause=cause, operators=operators),),
    )
