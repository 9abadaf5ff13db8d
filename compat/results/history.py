"""A series of runs, by cause: what is new, fixed, flaky, or still failing and since when."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from itertools import groupby, pairwise

from compat.errors import InputError
from compat.results.baseline import baseline_of, in_terms_of
from compat.results.gate import Decision, Rules, decide
from compat.results.outcomes import ANSWERS, FAULTS, Answer, Subject, outcomes, unfinished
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
class History:
    runs: list[Run]
    causes: list[Cause]
    unchanged_since: int
    """The position of the first run that has the same results as all that follow it."""
    recovered: list[Subject]
    lost: list[Subject]
    """Against the run before the latest: what passes again, even if its cause lives on, and what is now absent."""
    gate: Decision | None
    """What the gate says of the latest run against the one before."""


def history(runs: Sequence[Run]) -> History:
    ordered = sorted(runs, key=lambda run: run.run.started) if all(run.run.started for run in runs) else list(runs)
    # A long series outlives a seed or a reference version, but another device has other faults.
    kept = [
        {"command": run.run.command, "device": run.run.device, "framework": run.run.candidate.framework}
        for run in ordered
    ]
    for one, other in pairwise(kept):
        if difference := differences(one, other):
            raise InputError(f"these runs are not one series: they differ in {difference}")
    decisions = [decide(run, baseline_of(old), Rules(date.min, one_shard=True)) for old, run in pairwise(ordered)]
    current = next((run for run in ordered if not run.run.migrated), None)
    renames = [in_terms_of(baseline_of(run), current)[1] if current and run.run.migrated else {} for run in ordered]
    answers = [outcomes(run) for run in ordered]
    sightings = [
        {names.get(key, key): seen for key, seen in _sightings(run, answered).items()}
        for run, answered, names in zip(ordered, answers, renames, strict=True)
    ]
    keys = sorted({key for seen in sightings for key in seen})
    causes = [_cause([seen.get(key) for seen in sightings], ordered, answers) for key in keys]
    states = [
        ({s: o.verdict for s, o in answered.items()}, {key: s.subjects for key, s in seen.items()}, unfinished(run))
        for run, answered, seen in zip(ordered, answers, sightings, strict=True)
    ]
    changes = [position for position, (one, other) in enumerate(pairwise(states), 1) if one != other]
    changes += [position for position, decision in enumerate(decisions, 1) if decision.worse]
    before, now = answers[-2:][0], answers[-1]
    passing = {subject for subject, outcome in now.items() if outcome.verdict is Verdict.PASS}
    return History(
        runs=ordered,
        causes=sorted(causes, key=lambda cause: -len(cause.latest.subjects)),
        unchanged_since=max(changes, default=0),
        recovered=[s for s in before if s in passing and before[s].verdict is not Verdict.PASS],
        lost=[subject for subject in before if subject not in now],
        gate=decisions[-1] if decisions else None,
    )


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


def _cause(
    sightings: Sequence[Sighting | None], runs: Sequence[Run], answers: Sequence[Mapping[Subject, Answer]]
) -> Cause:
    seen = [(position, sighting) for position, sighting in enumerate(sightings) if sighting]
    first, latest = seen[0]
    present: list[bool | None] = []
    for sighting, answered in zip(sightings, answers, strict=True):
        latest = sighting or latest
        looked_for = all(s in answered and answered[s].verdict in ANSWERS for s in latest.witnesses)
        present.append(True if sighting else False if looked_for else None)
    spread_to = latest.subjects - seen[-2][1].subjects if present[-1] and seen[1:] else frozenset()
    spells = sum(value for value, _ in groupby(value for value in present if value is not None))
    gone = next((position for position in range(seen[-1][0], len(runs)) if present[position] is False), None)
    since = first
    if spells > 1:
        state = Trend.FLAKY
    elif gone is not None:
        state, since = Trend.FIXED if gone == len(runs) - 1 else Trend.FIXED_EARLIER, gone
    elif not present[-1]:
        state = Trend.NOT_MEASURED
    elif 0 < first == len(runs) - 1:
        state = Trend.NEW
    else:
        state = Trend.SPREAD if spread_to else Trend.STILL_FAILING
    return Cause(latest, state, runs[since].run, tuple(present), spread_to)
