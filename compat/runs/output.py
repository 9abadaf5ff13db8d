"""A whole run: its header, and its results on disk after every job."""

import contextlib
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from compat.environments import Interpreter, identify_build
from compat.errors import HarnessError, InputError
from compat.frameworks import VARIABLE_PREFIXES
from compat.judge import limits
from compat.protocol.recording import Greeting
from compat.results import store
from compat.results.job import JobResult
from compat.results.merge import absorb
from compat.results.schema import FORMAT, BuildInfo, Header, Run
from compat.results.settings import describe, differences, settings
from compat.runs.job import Job
from compat.runs.progress import Progress
from compat.sides.pair import Environments


def inherited_flags() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(VARIABLE_PREFIXES)}


def _build(interpreter: Interpreter, greeting: Greeting) -> BuildInfo:
    return BuildInfo(greeting.framework, greeting.version, greeting.python, identify_build(interpreter, greeting))


def header_for(environments: Environments, reference: Greeting, candidate: Greeting) -> Header:
    asked = environments.settings
    return Header(
        candidate=_build(environments.candidate, candidate),
        reference=_build(environments.reference, reference),
        device=asked.device,
        seed=asked.seed,
        steps=asked.steps,
        checks=asked.checks,
        limits=limits.STATED,
        flags=dict(sorted({**inherited_flags(), **asked.flags}.items())),
        libraries=dict(environments.reference.libraries),
        started=datetime.now(timezone.utc).isoformat(timespec="seconds"),
    )


def begin(header: Header, folder: Path, resume: bool) -> Run:
    """The run so far: what an interrupted one finished, or nothing."""
    resume = resume and store.results_path(folder).is_file()
    run = _resumed(store.read_run(folder), header) if resume else Run(FORMAT, header, (), (), ())
    with _writing(folder):
        store.claim_folder(folder, keep=resume)
        store.write_run(run, folder)
    return run


@contextlib.contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HarnessError(f"cannot write in {folder}: {error.strerror}; mend that, and go on with --resume") from None


def mismatch(one: Header, other: Header) -> str:
    """Empty where their rows may stand in one table."""

    def terms(each: Header) -> dict[str, str]:
        return {
            "candidate": describe(each.candidate),
            "candidate's build": each.candidate.build[:8] or "unknown",
            "checks": ",".join(each.checks) or "none",
            "flags": " ".join(f"{name}={value}" for name, value in each.flags.items()) or "none",
            "shard": f"{each.shards[0]}/{each.shard_count}",
            **settings(each),
        }

    return differences(terms(one), terms(other))


def _resumed(earlier: Run, header: Header) -> Run:
    if difference := mismatch(earlier.run, header):
        raise InputError(
            f"--resume: the earlier run differs in {difference}; run without --resume, or choose another --out"
        )
    if dropped := {model.name for model in earlier.models} - set(header.planned):
        raise InputError(f"--resume: the earlier run has other models, such as {min(dropped)}")
    for name in (model.name for model in earlier.models):
        if earlier.run.definitions.get(name) not in (None, header.definitions.get(name)):
            raise InputError(f"--resume: the file or recipe of {name} has changed since its row; run without --resume")
    return replace(earlier, run=replace(header, started=earlier.run.started, seconds=earlier.run.seconds))


def collect(run: Run, jobs: Sequence[Job], results: Iterator[tuple[Job, JobResult]], folder: Path) -> Run:
    started, before = time.monotonic(), run.run.seconds
    written: dict[tuple[str, str], str] = {}
    with Progress(len(jobs), sum(job.cost for job in jobs)) as progress:
        for job, part in results:
            run = replace(run, run=replace(run.run, seconds=round(before + time.monotonic() - started, 1)))
            with _writing(folder):
                run = _add(run, part, folder, written)
            progress.advance(job.cost, f"{job.name}: {_verdict(job, part, run)}")
    run = replace(run, run=replace(run.run, finished=True))
    with _writing(folder):
        store.write_run(run, folder)
    return run


def _add(run: Run, part: JobResult, folder: Path, written: dict[tuple[str, str], str]) -> Run:
    for pair in part.scripts.items():
        written[pair] = written.get(pair) or store.write_reproducer(folder, *pair)
    for name, text in part.logs.items():
        store.log_path(folder, name).write_text(text, encoding="utf-8")
    findings = [replace(each, repro=written.get((each.id, part.scripts.get(each.id, "")))) for each in part.findings]
    run = replace(absorb(run, part.models, part.operators, findings), checks={**run.checks, **part.checks})
    store.write_run(run, folder)
    return run


def _verdict(job: Job, part: JobResult, run: Run) -> str:
    verdicts = [model.verdict for model in part.models] + [check.verdict for check in part.checks.values()]
    verdicts += [row.verdict for row in run.operators if row.api == job.name]
    return verdicts[0].value if verdicts else "done"
