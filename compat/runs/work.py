"""One job on one pair of workers. This is the only place where a run calls `investigate`."""

import contextlib
import errno
import os
import re
import traceback
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from compat.catalog import Entry
from compat.catalog.scripts import secrets_of
from compat.errors import CompatError
from compat.investigate.calls.replay import Known
from compat.investigate.model import compare_model, replay_only
from compat.investigate.model_calls import calls_of, compare_calls, replay_calls
from compat.investigate.profile.model import with_model
from compat.investigate.recheck import retry_findings
from compat.investigate.script import compare_script
from compat.investigate.sweep.operator import compare_operator
from compat.investigate.sweep.optimizers import compare_optimizers
from compat.judge.checks import optimizers
from compat.protocol.calls import CallSite
from compat.results.job import JobResult
from compat.results.privacy import cleaned_result, cleaned_rows
from compat.results.profile import Profile, ProfiledModel
from compat.results.secrets import secrets_among, secrets_in
from compat.results.usage import with_usage
from compat.runs import dependencies
from compat.runs.job import Job, JobKind
from compat.runs.shim_trials import with_trials
from compat.sides import memory
from compat.sides.pair import Environments, Sides
from compat.sides.process import Cancelled, Disturbed

_KNOWN: WeakKeyDictionary[Environments, defaultdict[str, Known]] = WeakKeyDictionary()


def check_jobs(checks: Iterable[str]) -> list[Job]:
    """For those of the checks that run once, and not for each model."""
    return [Job(JobKind.CHECK, name) for name in checks if name == optimizers.NAME]


def counted(job: Job, sides: Sides) -> Job:
    if job.kind is not JobKind.MODEL or job.parameters is not None:
        return job
    sides.next_model()
    try:
        return replace(job, parameters=sides.reference.count_parameters(job.entries[0].recipe))
    except Exception as error:
        _recover(sides, error)
        return job


def recorded_calls(sides: Sides, entry: Entry) -> tuple[CallSite, ...]:
    try:
        return calls_of(sides, entry)
    except Exception as error:
        _recover(sides, error)
        return ()


def try_job(job: Job, sides: Sides, room: int, crowded: bool = False) -> JobResult | None:
    """None if a worker was killed, or ran out of memory that it shared: the job must run again, alone."""
    try:
        with contextlib.nullcontext() if job.last_try else sides.first_try(crowded):
            result = _located(_perform(job, sides, room), sides)
        if job.kind in (JobKind.MODEL, JobKind.CALLS, JobKind.REPLAYS):
            operators, findings = with_usage(result.models, result.operators, result.findings)
            result = replace(result, operators=operators, findings=findings)
    except Disturbed:
        return None
    except Exception as error:
        given_up = job.given_up(_recover(sides, error))
        result = replace(
            given_up, crashed=True, logs={job.entries[0].name if job.entries else job.name: traceback.format_exc()}
        )
    return cleaned_result(result, _secrets(sides, job.entries))


def profile_model(sides: Sides, profile: Profile, entry: Entry) -> Profile:
    try:
        return cleaned_rows(with_model(sides, profile, entry), _secrets(sides, [entry]))
    except Exception as error:
        return replace(profile, models=(*profile.models, ProfiledModel(entry.name, "", _recover(sides, error))))


def _secrets(sides: Sides, entries: Sequence[Entry]) -> set[str]:
    """Returns the values that the variables, the recipes and the user's source keep under such names as `token`."""
    recipes = [entry.recipe for entry in entries if entry.recipe.location]
    sources = [*(repr(recipe.arguments) for recipe in recipes), *dependencies.sources(sides, recipes)]
    return secrets_among(os.environ | sides.settings.flags).union(*map(secrets_in, sources), *map(secrets_of, entries))


def _perform(job: Job, sides: Sides, room: int) -> JobResult:
    if job.kind is JobKind.CHECK:
        return compare_optimizers(sides, _known(sides))
    if job.kind is JobKind.OPERATOR:
        return compare_operator(sides, job.name, _known(sides))
    if job.kind is JobKind.CALLS:
        return compare_calls(sides, job.entries, _known(sides), job.patterns, lambda n: memory.need(n) <= room)
    if job.kind is JobKind.REPLAYS:
        return replay_calls(sides, job.sites, _known(sides), lambda n: memory.need(n) <= room)
    if job.retry is not None:
        return retry_findings(sides, job.retry, _known(sides))
    return _model_result(counted(job, sides), sides, room)


def _located(result: JobResult, sides: Sides) -> JobResult:
    apis = {each.api for each in result.findings if re.fullmatch(r"torch(\.\w+)+", each.api)}
    places = _known(sides).locations
    places |= sides.candidate.locate(tuple(apis - places.keys()))
    return replace(result, findings=tuple(replace(each, location=places.get(each.api, "")) for each in result.findings))


def _model_result(job: Job, sides: Sides, room: int) -> JobResult:
    dependencies.forget(sides)
    result = replace(_compared(job, sides, room), dependencies=dependencies.gather(sides, job.entries[0]))
    return with_trials(result, sides, lambda shimmed: _compared(job, shimmed, room))


def _compared(job: Job, sides: Sides, room: int) -> JobResult:
    if job.entries[0].is_script:
        return compare_script(sides, job.entries[0], _known(sides))
    if (need := job.least_need(float64=False)) <= room:
        fits = job.fits_float64(room)
        entries = [replace(each, recipe=replace(each.recipe, fits_float64=fits)) for each in job.entries]
        return compare_model(sides, entries, _known(sides))
    reason = f"needs about {memory.gib(need)} of memory, and {memory.gib(room)} is free"
    return replay_only(sides, job.entries, _known(sides), reason, lambda values: memory.need(values) <= room)


def _known(sides: Sides) -> Known:
    """The pairs of one run share it, as far as their candidates have the same shims."""
    return _KNOWN.setdefault(sides.environments, defaultdict(Known))[sides.settings.shims]


def _recover(sides: Sides, error: Exception) -> str:
    """A fault in compat costs only the job that met it. Returns the reason for that job's row."""
    disk_is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    if disk_is_full or isinstance(error, (CompatError, Cancelled, Disturbed)):
        raise error
    sides.stop()
    return f"compat itself failed on it, with {type(error).__name__}"
