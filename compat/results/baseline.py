"""What a gate compares with: the verdicts and findings of an earlier run, and the small file that keeps them."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from compat.errors import InputError
from compat.results.document import convert, write_atomically
from compat.results.outcomes import Answer, Subject, SubjectKind, outcomes, unfinished
from compat.results.schema import FORMAT, Reach, Run, Verdict
from compat.results.settings import describe, differences, settings
from compat.results.store import read_unless_profile, results_path, run_from


@dataclass(frozen=True)
class Baseline:
    candidate: str = ""
    flags: dict[str, str] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    outcomes: dict[Subject, Answer] = field(default_factory=dict)
    findings: dict[str, Reach] = field(default_factory=dict)
    run: Run | None = None
    """Set where the baseline is a run. A file holds no times, which would change each of its lines at each update."""


class _Entry(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    check: str = ""
    verdict: Verdict
    bridged: Verdict | None = None
    findings: tuple[str, ...] = ()


class _Known(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    reach: Reach = Reach.ORDINARY


class _Origin(msgspec.Struct, forbid_unknown_fields=True):
    candidate: str
    flags: dict[str, str]
    settings: dict[str, str]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    baseline: _Origin
    models: list[_Entry]
    operators: list[_Entry]
    checks: list[_Entry]
    findings: list[_Known]


def baseline_of(run: Run) -> Baseline:
    answers = {s: Answer(o.verdict, tuple(sorted(set(o.findings))), o.bridged) for s, o in outcomes(run).items()}
    findings = {finding.id: finding.reach for finding in run.findings}
    return Baseline(describe(run.run.candidate), run.run.flags, settings(run.run), answers, findings, run)


def read_baseline(path: Path) -> Baseline:
    """Reads a baseline file, a run's folder or its results.json."""
    document, path = read_unless_profile(path), results_path(path)
    if "run" in document:
        run = run_from(document, path)
        if reason := unfinished(run):
            raise InputError(f"{path} cannot be a baseline, because that run is unfinished: {reason}")
        return baseline_of(run)
    file = convert(document, _File, path, "a baseline")
    sections: dict[SubjectKind, list[_Entry]] = {"model": file.models, "operator": file.operators, "check": file.checks}
    answers = [
        (Subject(kind, entry.name, entry.check), Answer(entry.verdict, entry.findings, entry.bridged))
        for kind, entries in sections.items()
        for entry in entries
    ]
    if not answers:
        raise InputError(f"{path} is an empty baseline: delete it, and write it again with --update")
    subject, times = Counter(subject for subject, _ in answers).most_common(1)[0]
    if times > 1:
        raise InputError(f"{path} lists {str(subject)!r} {times} times: keep one line")
    findings = {known.id: known.reach for known in file.findings}
    return Baseline(file.baseline.candidate, file.baseline.flags, file.baseline.settings, dict(answers), findings)


def refuse_incomparable(old: Baseline, run: Run) -> None:
    if difference := differences(old.settings, settings(run.run)):
        raise InputError(f"the baseline and the run cannot be compared: they differ in {difference}")


def limited(old: Baseline, run: Run, names: Collection[str]) -> Baseline:
    """The part of `old` about these names and all that the run holds. Every finding stays known."""
    wanted = {("operator" if run.run.command == "ops" else "model", name) for name in (*names, *run.run.planned)}
    wanted |= {(subject.kind, subject.name) for subject in outcomes(run)}
    answers = {s: o for s, o in old.outcomes.items() if s.kind == "check" or (s.kind, s.name) in wanted}
    return replace(old, outcomes=answers)


def updated(old: Baseline, run: Run, names: Collection[str] | None) -> Baseline:
    """The run's own baseline. Where the run covers only `names`, the rest of `old` stays."""
    new = baseline_of(run)
    if names is None:
        return new
    part = limited(old, run, names).outcomes
    others = {subject: outcome for subject, outcome in old.outcomes.items() if subject not in part}
    gone = _held(part.values()) - _held(others.values())
    findings = {id: reach for id, reach in old.findings.items() if id not in gone}
    for id, reach in new.findings.items():
        findings[id] = min(reach, findings.get(id, reach), key=list(Reach).index)
    return replace(new, settings=old.settings | new.settings, outcomes=others | new.outcomes, findings=findings)


def write_baseline(baseline: Baseline, path: Path) -> None:
    """JSON, so that a truncated file cannot be read, with an entry to a line, so that its diff is the review."""

    def line(value: object) -> str:
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)

    def section(title: str, entries: Iterable[object]) -> str:
        return f'"{title}": [' + ",".join(f"\n  {line(entry)}" for entry in entries) + "\n]"

    def entries(kind: SubjectKind) -> list[_Entry]:
        return [
            _Entry(name=s.name, check=s.check, verdict=o.verdict, bridged=o.bridged, findings=o.findings)
            for s, o in sorted(baseline.outcomes.items())
            if s.kind == kind
        ]

    origin = _Origin(baseline.candidate, dict(sorted(baseline.flags.items())), baseline.settings)
    parts = [
        f'"format": {FORMAT}',
        f'"baseline": {line(origin)}',
        section("models", entries("model")),
        section("operators", entries("operator")),
        section("checks", entries("check")),
        section("findings", [_Known(id, reach) for id, reach in sorted(baseline.findings.items())]),
    ]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path.resolve(), ("{\n" + ",\n".join(parts) + "\n}\n").encode(errors="replace"))
    except (FileExistsError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _held(answers: Iterable[Answer]) -> set[str]:
    return {id for outcome in answers for id in outcome.findings}
