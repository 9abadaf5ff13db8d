"""`compat run --within`: the plan and the jobs for the part of a suite that covers most in the time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from compat.catalog import by_model, shard
from compat.catalog.shards import dealt
from compat.protocol.calls import CallSite
from compat.results.schema import Within
from compat.runs.job import Job, JobKind
from compat.runs.pairs import Pairs
from compat.runs.placement import pairs_of
from compat.runs.plan import Plan
from compat.runs.progress import Progress
from compat.runs.selection import Recorded, Selection, replay_cost, select
from compat.runs.work import recorded_calls
from compat.sides.pair import Sides

_SECONDS_A_JOB = 5.0


def narrowed(plan: Plan, seconds: float, pairs: Pairs) -> Plan:
    """Takes a plan for the whole list, and returns that for this shard's part of the choice."""
    suite = _recorded([Job.for_model(*names) for names in by_model(plan.entries)], pairs)
    selection = select(suite, seconds)
    names = {entry.name for model in selection.trained for entry in model.job.entries}
    replays = list(_replay_jobs(selection.replayed))
    mine = dealt({job.name: job.cost for job in replays}, *plan.shard)
    return replace(
        plan,
        entries=shard([entry for entry in plan.entries if entry.name in names], *plan.shard),
        replays=[job for job in replays if job.name in mine],
        within=_account(suite, selection, seconds),
    )


def _recorded(jobs: Sequence[Job], pairs: Pairs) -> list[Recorded]:
    def record(sides: Sides, job: Job) -> Recorded:
        return Recorded(job, () if job.entries[0].is_script else recorded_calls(sides, job.entries[0]))

    suite = []
    with Progress(len(jobs), len(jobs), pairs_of(pairs), quiet="Reading the calls of the suite's models") as progress:
        for model in pairs.for_each(record, jobs):
            suite.append(model)
            progress.advance(1, model.job.name)
    return suite


def _replay_jobs(sites: Iterable[CallSite]) -> Iterator[Job]:
    """The calls of one operator stay together, since they share their small forms and their faults."""
    parts: list[list[CallSite]] = []
    spent = _SECONDS_A_JOB
    for site in sorted(sites, key=lambda site: site.api):
        if spent >= _SECONDS_A_JOB:
            parts, spent = [*parts, []], 0.0
        parts[-1].append(site)
        spent += replay_cost(site)
    for number, part in enumerate(parts, 1):
        apis = " to ".join(dict.fromkeys((part[0].api, part[-1].api)))
        yield Job(
            JobKind.REPLAYS, f"calls, part {number} ({apis})", sites=tuple(part), seconds=sum(map(replay_cost, part))
        )


def _account(suite: Sequence[Recorded], selection: Selection, seconds: float) -> Within:
    def names(models: Iterable[Recorded]) -> tuple[str, ...]:
        return tuple(sorted(entry.name for model in models for entry in model.job.entries))

    trained = {model.job.name for model in selection.trained}
    others = [model for model in suite if model.job.name not in trained]
    in_training = [site for model in selection.trained for site in model.sites]
    checked, every = [*in_training, *selection.replayed], [site for model in suite for site in model.sites]
    return Within(
        seconds,
        replayed=names(model for model in others if model.sites),
        left_out=names(model for model in others if not model.sites),
        operators=len({site.api for site in every}),
        trained_operators=len({site.api for site in in_training}),
        checked_operators=len({site.api for site in checked}),
        calls=len({site.call.key for site in every if site.call}),
        checked_calls=len({site.call.key for site in checked if site.call}),
    )
