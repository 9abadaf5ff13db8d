"""The baseline as a file. It is JSON, so that a truncated one cannot be read, with an entry to a line for review."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from compat.errors import InputError
from compat.results.document import convert
from compat.results.known import BREAKING, Known
from compat.results.migration import kind_in, migrated_flags
from compat.results.outcomes import Answer, Subject, SubjectKind
from compat.results.privacy import cleaned_flags
from compat.results.schema import FORMAT, Reach, Symptom, Verdict
from compat.results.sizes import to_store


@dataclass(frozen=True)
class Contents:
    candidate: str = ""
    build: str = ""
    date: str = ""
    flags: dict[str, str] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)
    migrated: bool = False
    """Its results were first stored in format 1."""
    first_format: int = FORMAT
    outcomes: dict[Subject, Answer] = field(default_factory=dict)
    findings: dict[str, Known] = field(default_factory=dict)
    tried: dict[str, frozenset[str]] = field(default_factory=dict)
    """For each operator that has a finding, the digests of the calls that both sides answered."""


class _Line(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class _Origin(_Line, kw_only=True):
    candidate: str
    build: str = ""
    date: str = ""
    migrated: bool = False
    first_format: int = 2
    flags: dict[str, str]
    settings: dict[str, str]


class _Entry(_Line, kw_only=True):
    name: str
    check: str = ""
    verdict: Verdict
    train: Verdict | None = None
    eval: Verdict | None = None
    bridged: Verdict | None = None
    loss_delta: float | None = None
    gradient_delta: float | None = None
    findings: tuple[str, ...] = ()
    definition: str = ""
    covers: str = ""


class _Finding(_Line):
    id: str
    reach: Reach = Reach.ORDINARY
    symptom: Symptom | None = None
    delta: float | None = None
    calls: dict[str, float] = {}
    breaks: bool = False


class _Tried(_Line):
    api: str
    calls: str


class _File(_Line):
    format: int
    baseline: _Origin
    models: list[_Entry]
    operators: list[_Entry]
    checks: list[_Entry]
    findings: list[_Finding]
    tried: list[_Tried] = []


def decode_baseline(document: dict[str, Any], path: Path) -> Contents:
    file = convert(document, _File, path, "a baseline")
    sections: dict[SubjectKind, list[_Entry]] = {"model": file.models, "operator": file.operators, "check": file.checks}
    answers = [
        (
            Subject(kind, entry.name, entry.check),
            Answer(**_fields(entry, "name", "check", "covers"), covers=frozenset(entry.covers.split())),
        )
        for kind, entries in sections.items()
        for entry in entries
    ]
    for subject, times in Counter(subject for subject, _ in answers).most_common(1):
        if times > 1:
            raise InputError(f"{path} lists {str(subject)!r} {times} times: keep one line")
    contents = Contents(
        **_fields(file.baseline),
        outcomes=dict(answers),
        findings={line.id: Known(**_fields(line, "id")) for line in file.findings},
        tried={line.api: frozenset(line.calls.split()) for line in file.tried},
    )
    if file.format == 1:
        contents = replace(contents, migrated=True, flags=migrated_flags(contents.flags))
    if file.format < 3:
        findings = {id: replace(known, breaks=kind_in(id) in BREAKING) for id, known in contents.findings.items()}
        contents = replace(contents, findings=findings, first_format=1 if contents.migrated else 2)
    return replace(contents, flags=cleaned_flags(contents.flags))


def encode_baseline(contents: Contents, stored: Contents) -> str:
    """A run of the same build with the same results leaves the file as it is, its date included."""
    same_day = _text(replace(contents, date=stored.date), stored)
    return same_day if same_day == _text(stored, stored) else _text(contents, stored)


def _text(contents: Contents, stored: Contents) -> str:
    def line(value: object) -> str:
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)

    def section(title: str, entries: Iterable[object]) -> str:
        return f'"{title}": [' + ",".join(f"\n  {line(entry)}" for entry in entries) + "\n]"

    def entries(kind: SubjectKind) -> list[_Entry]:
        return [_entry(s, o, stored.outcomes.get(s)) for s, o in sorted(contents.outcomes.items()) if s.kind == kind]

    origin = _Origin(**{name: getattr(contents, name) for name in _Origin.__struct_fields__})
    findings = [
        _finding(id, known, stored.findings.get(id, Known())) for id, known in sorted(contents.findings.items())
    ]
    parts = [
        f'"format": {FORMAT}',
        f'"baseline": {line(origin)}',
        section("models", entries("model")),
        section("operators", entries("operator")),
        section("checks", entries("check")),
        section("findings", findings),
        section("tried", [_Tried(api, " ".join(sorted(calls))) for api, calls in sorted(contents.tried.items())]),
    ]
    return "{\n" + ",\n".join(parts) + "\n}\n"


def _entry(subject: Subject, answer: Answer, stored: Answer | None) -> _Entry:
    return _Entry(
        name=subject.name,
        check=subject.check,
        verdict=answer.verdict,
        train=answer.train,
        eval=answer.eval,
        bridged=answer.bridged,
        loss_delta=answer.loss_delta and to_store(answer.loss_delta, stored.loss_delta if stored else None),
        gradient_delta=answer.gradient_delta
        and to_store(answer.gradient_delta, stored.gradient_delta if stored else None),
        findings=answer.findings,
        definition=answer.definition,
        covers=" ".join(sorted(answer.covers)),
    )


def _finding(id: str, known: Known, stored: Known) -> _Finding:
    calls = {digest: to_store(amount, stored.calls.get(digest)) for digest, amount in sorted(known.calls.items())}
    return _Finding(
        id, known.reach, known.symptom, known.delta and to_store(known.delta, stored.delta), calls, known.breaks
    )


def _fields(line: _Line, *without: str) -> dict[str, Any]:
    return {name: value for name, value in msgspec.structs.asdict(line).items() if name not in without}
