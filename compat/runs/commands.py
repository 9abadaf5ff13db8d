"""What `compat run`, `ops` and `profile` do on this machine."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from compat.catalog import Entry, by_model
from compat.errors import InputError
from compat.investigate.machinery.probes import machinery_names
from compat.protocol import requests
from compat.protocol.names import matches
from compat.results.profile import Profile, write_profile
from compat.results.schema import FORMAT, Run
from compat.runs import output
from compat.runs.job import Job, JobKind
from compat.runs.pairs import open_pairs, pair_count
from compat.runs.plan import Plan
from compat.runs.within import narrowed
from compat.runs.work import counted, profile_model
from compat.sides import memory
from compat.sides.pair import Environments


def run_models(environments: Environments, plan: Plan, within: float | None = None) -> Run:
    """With `within`, the plan has the whole list, and is cut into shards only once the choice is made."""
    count = min(plan.jobs or pair_count(), len(plan.entries) or 1)
    with open_pairs(environments, count) as pairs:
        plan = narrowed(plan, within, pairs) if within else plan
        run = plan.begin(pairs.header)
        jobs = [counted(job, pairs.first) for job in plan.jobs_due(run)]
        return output.run_all(run, jobs, pairs, plan.folder)


def run_operators(environments: Environments, patterns: Sequence[str], plan: Plan) -> Run:
    """On the calls of the plan's models, or without any on PyTorch's samples and their variations."""
    count = min(plan.jobs or pair_count(), memory.cores())
    with open_pairs(environments, count) as pairs:
        header = replace(pairs.header, command="ops", input=plan.input, device_note=plan.device_note)
        if plan.entries:
            models = (Job.for_model(*names) for names in by_model(plan.entries))
            jobs = [replace(each, kind=JobKind.CALLS, patterns=(*patterns,)) for each in models]
        else:
            names = _matching(
                [*pairs.first.reference.look_up(requests.OPERATOR_NAMES, None), *machinery_names()], patterns
            )
            header = replace(header, planned=tuple(names), libraries={})
            jobs = [Job(JobKind.OPERATOR, name) for name in names]
        run = output.begin(header, plan.folder, resume=False)
        return output.run_all(run, jobs, pairs, plan.folder)


def run_profile(
    environments: Environments, entries: Sequence[Entry], folder: Path, device_note: str, say: Callable[[str], None]
) -> Profile:
    started = time.monotonic()
    with open_pairs(environments, 1, timed=True) as pairs:
        planned = tuple(entry.name for entry in entries)
        header = replace(pairs.header, command="profile", steps=1, planned=planned, device_note=device_note)
        profile = Profile(FORMAT, header)
        for number, entry in enumerate(entries, 1):
            say(f"[{number}/{len(entries)}] timing the calls of {entry.name}")
            profile = profile_model(pairs.first, profile, entry)
            seconds, finished = round(time.monotonic() - started, 1), number == len(entries)
            profile = replace(profile, profile=replace(profile.profile, seconds=seconds, finished=finished))
            write_profile(profile, folder)
    return profile


def _matching(names: Sequence[str], patterns: Sequence[str]) -> list[str]:
    chosen: set[str] = set()
    for pattern in patterns or ["*"]:
        if not (found := [name for name in names if matches(name, pattern)]):
            near = get_close_matches(f"torch.{pattern.removeprefix('torch.')}", names, n=3)
            raise InputError(f"no operator matches {pattern!r}" + (f"; nearest: {', '.join(near)}" if near else ""))
        chosen.update(found)
    return sorted(chosen)
