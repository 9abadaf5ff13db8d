"""A series of runs, by cause: what is new, fixed, flaky, or still failing and since when."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from itertools import groupby

from compat.errors import InputError
from compat.results.baseline import baseline_of, in_terms_of
from compat.results.gate import Decision, Rules, decide
from compat.results.outcomes import ANSWERS, FAULTS, Answer, Subject, main_verdicts, noun, outcomes, unfinished
from compat.results.schema import Finding, Header, Run, Verdict
from compat.results.settings import differences


class Trend(Enum):
    NEW = "new"
    SPREAD = "spread"
    FIXED = "fixed"
    FIXED_EARLIER = "fixed earlier"
    FLAKY = "flaky"
    STILL_FAILING = "still failing"
    NOT_MEASURED = "not measured"


@dataclass(frozen=True)
class Sighting:
    """One cause in one run: a finding, or else a verdict with its reason."""

    finding: Finding | None
    outcome: Answer | None
    subjects: frozenset[Subject]
    witnesses: frozenset[Subject]
    """What a later run must answer before the cause counts as gone."""


@dataclass(frozen=True)
class Cause:
    latest: Sighting
    state: Trend
    since: Header
    """The run in which it was first seen, or where it is fixed, first gone."""
    present: tuple[bool | None, ...]
    """For each run; None where the run could not have shown it."""
    spread_to: frozenset[Subject]

    @property
    def of_reference(self) -> bool:
        return self.latest.outcome is not None and self.latest.outcome.verdict is Verdict.INVALID


@dataclass(frozen=True)
class Point:
    """All that is kept of a run once the next has been read."""

    header: Header
    passes: int
    total: int
    unfinished: str


@dataclass(frozen=True)
class History:
    points: list[Point]
    noun: str
    causes: list[Cause]
    unchanged_since: int
    """The position of the first run that has the same results as all that follow it."""
    recovered: list[Subject]
    lost: list[Subject]
    """Against the run before the latest: what passes again, even if its cause lives on, and what is now absent."""
    gate: Decision | None
    """What the gate says of the latest run against the one before."""


@dataclass
class _Record:
    """One cause, over the runs so far."""

    latest: Sighting
    present: list[bool | None]
    subjects_before: frozenset[Subject] | None = None
    """In the sighting before the latest."""


def history(runs: Iterable[Run], current: Run | None = None) -> History:
    """`runs` come oldest first, and only two are held at a time. Ids of format 1 are read as in `current`."""
    points: list[Point] = []
    records: dict[str, _Record] = {}
    answered: list[frozenset[Subject]] = []
    previous = decision = None
    state: object = None
    before: Mapping[Subject, Answer] = {}
    now: Mapping[Subject, Answer] = {}
    unchanged_since = 0
    for position, run in enumerate(runs):
        before, now = now, outcomes(run)
        names = in_terms_of(baseline_of(run), current)[1] if current and run.run.migrated else {}
        seen = {names.get(key, key): sighting for key, sighting in _sightings(run, now).items()}
        own = frozenset(subject for subject, outcome in now.items() if outcome.verdict in ANSWERS)
        answered.append(answered[-1] if answered and own == answered[-1] else own)
        _note(records, seen, answered)
        earlier = state
        state = _verdicts(now), {key: each.subjects for key, each in seen.items()}, unfinished(run)
        if previous is not None:
            _refuse_other_series(previous.run, run.run)
            rules = Rules(date.min, names=[] if run.recheck else None, one_shard=True)
            decision = decide(run, baseline_of(previous), rules)
            unchanged_since = position if decision.worse or state != earlier else unchanged_since
        verdicts = list(main_verdicts(run).values())
        header = replace(run.run, planned=(), swept=(), definitions={})
        points.append(Point(header, verdicts.count(Verdict.PASS), len(verdicts), unfinished(run)))
        previous = run
    assert previous is not None
    passing = {subject for subject, outcome in now.items() if outcome.verdict is Verdict.PASS}
    causes = [_cause(records[key], points) for key in sorted(records)]
    return History(
        points=points,
        noun=noun(previous),
        causes=sorted(causes, key=lambda cause: -len(cause.latest.subjects)),
        unchanged_since=unchanged_since,
        recovered=[s for s in before if s in passing and before[s].verdict is not Verdict.PASS],
        lost=[subject for subject in before if subject not in now],
        gate=decision,
    )


def _verdicts(answers: Mapping[Subject, Answer]) -> dict[Subject, Verdict]:
    return {subject: outcome.verdict for subject, outcome in answers.items()}


def _refuse_other_series(one: Header, other: Header) -> None:
    """A long series outlives a seed or a reference version, but another device has other faults."""
    kept = ({"command": h.command, "device": h.device, "framework": h.candidate.framework} for h in (one, other))
    if difference := differences(*kept):
        raise InputError(f"these runs are not one series: they differ in {difference}")


def _note(records: dict[str, _Record], seen: Mapping[str, Sighting], answered: Sequence[frozenset[Subject]]) -> None:
    """`answered` has what each run answered, this one last."""
    for key, record in records.items():
        if key not in seen:
            record.present.append(False if record.latest.witnesses <= answered[-1] else None)
    for key, sighting in seen.items():
        if known := records.get(key):
            records[key] = _Record(sighting, [*known.present, True], known.latest.subjects)
        else:
            earlier = (False if sighting.witnesses <= each else None for each in answered[:-1])
            records[key] = _Record(sighting, [*earlier, True])


def _sightings(run: Run, answers: Mapping[Subject, Answer]) -> dict[str, Sighting]:
    findings = {finding.id: finding for finding in run.findings}
    holders, users, reasons = defaultdict(set), defaultdict(set), defaultdict(list)
    for subject, outcome in answers.items():
        if outcome.verdict is Verdict.PASS:
            continue
        for id in outcome.findings:
            holders[id].add(subject)
        if outcome.verdict not in FAULTS or findings.keys().isdisjoint(outcome.findings):
            # Seconds, bytes and addresses in a message change from night to night; the cause does not.
            words = re.sub(r"\b0x[0-9a-f]+|\b\d[\d.,e+-]*", "N", outcome.cause)
            reasons[f"{outcome.verdict.value} {words}"].append(subject)
    answered = frozenset(subject for subject, outcome in answers.items() if outcome.verdict in ANSWERS)
    for model in run.models:
        for api in model.operators if model.verdict in ANSWERS else ():
            users[api].add(Subject("model", model.name))
    seen = {
        id: Sighting(finding, None, frozenset(holders[id]), frozenset(holders[id] or users[finding.api] or answered))
        for id, finding in findings.items()
    }
    return seen | {key: Sighting(None, answers[s[0]], frozenset(s), frozenset(s)) for key, s in reasons.items()}


def _cause(record: _Record, points: Sequence[Point]) -> Cause:
    latest, present = record.latest, record.present
    seen = [position for position, value in enumerate(present) if value]
    first, spread_to = seen[0], frozenset[Subject]()
    if present[-1] and record.subjects_before is not None:
        spread_to = latest.subjects - record.subjects_before
    spells = sum(value for value, _ in groupby(value for value in present if value is not None))
    gone = next((position for position in range(seen[-1], len(points)) if present[position] is False), None)
    since = first
    if spells > 1:
        state = Trend.FLAKY
    elif gone is not None:
        state, since = Trend.FIXED if gone == len(points) - 1 else Trend.FIXED_EARLIER, gone
    elif not present[-1]:
        state = Trend.NOT_MEASURED
    elif 0 < first == len(points) - 1:
        state = Trend.NEW
    else:
        state = Trend.SPREAD if spread_to else Trend.STILL_FAILING
    return Cause(latest, state, points[since].header, tuple(present), spread_to)
