"""What a gate compares with: the verdicts and findings of an earlier run."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from compat.errors import InputError
from compat.results.baseline_file import Contents, decode_baseline, encode_baseline
from compat.results.document import write_atomically
from compat.results.known import known_of, renewed
from compat.results.old_ids import lacks_symptom, renames
from compat.results.outcomes import ANSWERS, Answer, Subject, no_answer, noun, outcomes
from compat.results.schema import Run
from compat.results.settings import describe, differences, options_for, settings, short_build
from compat.results.store import read_unless_profile, results_path, run_from


@dataclass(frozen=True)
class Baseline(Contents):
    run: Run | None = field(default=None, compare=False)
    """Set where the baseline is a run. A file holds no times, which would change each of its lines at each update."""


def baseline_of(run: Run) -> Baseline:
    header = run.run
    answers = {s: replace(o, findings=tuple(sorted(set(o.findings))), cause="") for s, o in outcomes(run).items()}
    return Baseline(
        candidate=describe(header.candidate),
        build=short_build(header.candidate),
        date=header.started[:10],
        flags=header.flags,
        settings=settings(header),
        migrated=header.migrated,
        first_format=header.first_format,
        outcomes=answers,
        findings={finding.id: known_of(finding) for finding in run.findings},
        tried=_tried(run, {finding.api for finding in run.findings} | {r.api for r in run.operators if r.findings}),
        run=run,
    )


def read_baseline(path: Path) -> Baseline:
    """Reads a baseline file, a run's folder or its results.json."""
    document, path = read_unless_profile(path), results_path(path)
    if "run" in document:
        run = run_from(document, path)
        if reason := no_answer(run):
            raise InputError(f"{path} cannot be a baseline, because that run is unfinished: {reason}")
        baseline = baseline_of(run)
    else:
        baseline = Baseline(**vars(decode_baseline(document, path)))
    if not any(answer.verdict in ANSWERS for answer in baseline.outcomes.values()):
        raise InputError(f"{path} is an empty baseline, with no answered row: delete it, and write one with --update")
    return baseline


def write_baseline(baseline: Baseline, path: Path, stored: Baseline | None) -> None:
    """`stored` is what the file holds now."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path.resolve(), encode_baseline(baseline, stored or Baseline()).encode(errors="replace"))
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def refuse_incomparable(old: Baseline | None, run: Run) -> None:
    header = run.run
    candidate = describe(header.candidate)
    if old is None:
        if candidate == describe(header.reference):
            raise InputError(f"the run's candidate is its reference, {candidate}, which proves nothing about a release")
    elif header.candidate.framework != old.candidate.partition(" ")[0]:
        raise InputError(f"the run's candidate is {candidate}, another framework than the baseline's {old.candidate}")
    elif difference := differences({"shims": "off"} | old.settings, settings(header)):
        options = options_for(old.settings, settings(header))
        mend = f". To get the baseline's, run again with: {options}" if options else ""
        raise InputError(f"the baseline and the run cannot be compared: they differ in {difference}{mend}")


def in_terms_of(old: Baseline, run: Run) -> tuple[Baseline, dict[str, str]]:
    """With the run's ids in place of those of format 1, and by each old id the one that took its place."""
    dated = {id: known for id, known in old.findings.items() if old.migrated or lacks_symptom(id)}
    names = renames(dated, run.findings, old.candidate == describe(run.run.candidate))
    findings = {names[id]: old.findings[id] for id in names} | {i: k for i, k in old.findings.items() if i not in names}
    answers = {
        subject: replace(answer, findings=tuple(sorted({names.get(id, id) for id in answer.findings})))
        for subject, answer in old.outcomes.items()
    }
    return replace(old, outcomes=answers, findings=findings), names


def limited(old: Baseline, run: Run, names: Collection[str]) -> Baseline:
    """The part of `old` about these names and all that the run holds. Every finding stays known."""
    wanted = {Subject(noun(run), name) for name in (*names, *run.run.planned)}
    wanted |= {replace(subject, check="") for subject in outcomes(run) if subject.kind == "model"}
    own = outcomes(run).keys()
    # The first shard alone runs the checks that belong to no model.
    checks = {subject.name for subject in old.outcomes if subject.kind == "check" and 1 in run.run.shards}

    def belongs(subject: Subject) -> bool:
        check = subject.name if subject.kind == "check" else subject.check
        return subject in own or replace(subject, check="") in wanted or (subject.kind != "model" and check in checks)

    return replace(old, outcomes={subject: answer for subject, answer in old.outcomes.items() if belongs(subject)})


def updated(old: Baseline, run: Run, names: Collection[str] | None) -> Baseline:
    """The run's own baseline. Where the run covers only `names`, the rest of `old` stays."""
    new = baseline_of(run)
    if run.run.within and old.outcomes:
        names = run.run.planned
    if names is None:
        return new
    old, _ = in_terms_of(old, run)
    part = limited(old, run, names).outcomes
    others = {subject: outcome for subject, outcome in old.outcomes.items() if subject not in part}
    gone = _held(part.values()) - _held(others.values()) - new.findings.keys()
    calls = {digest for row in run.operators for digest in row.calls}
    kept = {id: renewed(known, new.findings.get(id), calls) for id, known in old.findings.items()}
    findings = new.findings | {id: known for id, known in kept.items() if id not in gone or known.calls}
    tried = _tried(run, old.tried.keys() | new.tried.keys())
    return replace(
        new,
        settings=old.settings | new.settings,
        outcomes=others | new.outcomes,
        findings=findings,
        tried=old.tried | {api: digests | old.tried.get(api, frozenset()) for api, digests in tried.items()},
    )


def _tried(run: Run, apis: Collection[str]) -> dict[str, frozenset[str]]:
    tried: dict[str, frozenset[str]] = {}
    for row in run.operators:
        if row.calls and row.api in apis:
            tried[row.api] = tried.get(row.api, frozenset()).union(row.calls)
    return tried


def _held(answers: Iterable[Answer]) -> set[str]:
    return {id for outcome in answers for id in outcome.findings}
