"""A whole run: its header, and its results on disk after every job."""

import contextlib
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from compat.environments import Interpreter, identify_build
from compat.errors import HarnessError, InputError
from compat.frameworks import VARIABLE_PREFIXES
from compat.protocol import limits
from compat.protocol.recording import Greeting
from compat.results import claim, store
from compat.results.job import JobResult
from compat.results.merge import absorb, all_checks
from compat.results.privacy import cleaned_flags, inherited_value
from compat.results.schema import FORMAT, BuildInfo, Header, Run, same_form
from compat.results.settings import mismatch, redefined
from compat.runs import dependencies
from compat.runs.job import Job, JobKind
from compat.runs.placement import Nodes, pairs_of, run_jobs
from compat.runs.progress import Progress
from compat.sides.pair import Environments

_SAVE_SECONDS = 10.0


def inherited_flags() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name.startswith(VARIABLE_PREFIXES)}


def stated_flags(asked: Mapping[str, str]) -> dict[str, str]:
    """The candidate's variables, as the results may show them."""
    inherited = {name: inherited_value(value) for name, value in inherited_flags().items()}
    return cleaned_flags({**inherited, **asked})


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
        pretrained=asked.pretrained,
        shims=bool(asked.shims),
        limits=limits.STATED,
        flags=stated_flags(asked.flags),
        libraries=dict(environments.reference.libraries),
        started=datetime.now(UTC).isoformat(timespec="seconds"),
    )


def begin(header: Header, folder: Path, resume: bool) -> Run:
    """The run so far: what an interrupted one finished, or nothing."""
    earlier = claim.latest_results(folder) if resume else None
    run = _resumed(store.read_run(earlier), header) if earlier else Run(FORMAT, header, (), (), ())
    with _writing(folder):
        store.claim_folder(folder, keep=earlier == folder)
        if earlier and earlier != folder:
            claim.bring_back(folder)
        store.write_run(run, folder)
    return run


@contextlib.contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HarnessError(f"cannot write in {folder}: {error.strerror}; mend that, and go on with --resume") from None


def _resumed(earlier: Run, header: Header) -> Run:
    shards = [f"{each.shards[0]}/{each.shard_count}" for each in (earlier.run, header)]
    other_shard = "" if shards[0] == shards[1] else f"shard ({' and '.join(shards)})"
    if difference := mismatch(earlier.run, header) or other_shard:
        raise InputError(
            f"--resume: the earlier run differs in {difference}; run without --resume, or choose another --out"
        )
    if others := sorted(earlier.run.libraries.keys() ^ header.libraries.keys()):
        raise InputError(f"--resume: only one of the runs has --with {others[0]}; run without --resume")
    done = {same_form(model.name) for model in earlier.models}
    if dropped := done - set(map(same_form, header.planned)):
        raise InputError(f"--resume: the earlier run has other models, such as {min(dropped)}")
    for name in redefined(header, earlier.run):
        if same_form(name) in done:
            raise InputError(f"--resume: the file or recipe of {name} has changed since its row; run without --resume")
    kept = {same_form(name): digest for name, digest in earlier.run.definitions.items() if same_form(name) in done}
    definitions = {name: kept.get(same_form(name), digest) for name, digest in header.definitions.items()}
    header = replace(header, definitions=definitions)
    return replace(earlier, run=replace(header, started=earlier.run.started, seconds=earlier.run.seconds))


def run_all(run: Run, jobs: Sequence[Job], nodes: Nodes, folder: Path, most: int | None = None) -> Run:
    """Runs the jobs, at most `most` at once, and adds each result to the run."""
    with contextlib.closing(run_jobs(jobs, nodes, most)) as results:
        return collect(run, jobs, results, folder, most or pairs_of(nodes))


def collect(
    run: Run, jobs: Sequence[Job], results: Iterator[tuple[Job, JobResult]], folder: Path, at_once: int = 1
) -> Run:
    started, before = time.monotonic(), run.run.seconds
    written: dict[tuple[str, str], str] = {}
    saved = started
    with Progress(len(jobs), sum(job.cost for job in jobs), at_once) as progress:
        for job, result in results:
            run = replace(run, run=replace(run.run, seconds=round(before + time.monotonic() - started, 1)))
            if result.crashed:
                run = replace(run, run=replace(run.run, crashed=(*run.run.crashed, job.name)))
            with _writing(folder):
                run = _add(run, result, folder, written)
                # A sweep has a thousand short jobs, and writing all its results takes longer than most of them.
                if job.kind in (JobKind.MODEL, JobKind.CHECK) or time.monotonic() - saved > _SAVE_SECONDS:
                    store.write_run(run, folder)
                    saved = time.monotonic()
            progress.advance(job.cost, f"{job.name}: {_verdict(job, result, run)}")
    run = replace(run, run=replace(run.run, finished=True))
    with _writing(folder):
        store.write_run(run, folder)
        claim.drop_previous(folder)
    return run


def _add(run: Run, result: JobResult, folder: Path, written: dict[tuple[str, str], str]) -> Run:
    for pair in result.scripts.items():
        written[pair] = written.get(pair) or store.write_reproducer(folder, *pair)
    for name, text in result.logs.items():
        store.log_path(folder, name).write_text(text, encoding="utf-8")
    run = dependencies.record(run, result, folder)
    findings = [
        replace(each, repro=written.get((each.id, result.scripts.get(each.id, "")))) for each in result.findings
    ]
    checks = all_checks([run.checks, result.checks])
    return replace(absorb(run, result.models, result.operators, findings), checks=checks)


def _verdict(job: Job, result: JobResult, run: Run) -> str:
    if run.recheck:  # A row may fail for what was not asked about, so the answer comes only at the end.
        return "tried"
    verdicts = [model.verdict for model in result.models] + [check.verdict for check in result.checks.values()]
    verdicts += [row.verdict for row in run.operators if row.api == job.name]
    return verdicts[0].value if verdicts else "done"
