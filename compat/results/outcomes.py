"""A run as a flat list of questions and answers, so that exit status, gate, JUnit and digest count the same things."""

from dataclasses import dataclass
from typing import Literal

from compat.results.schema import CheckResult, Run, Verdict

FAULTS = (Verdict.WRONG, Verdict.BLOCKED)
ANSWERS = (Verdict.PASS, *FAULTS)
SECOND_ORDER = "second-order"

SubjectKind = Literal["model", "operator", "check"]


@dataclass(frozen=True, order=True)
class Subject:
    kind: SubjectKind
    name: str
    check: str = ""

    def __str__(self) -> str:
        if self.kind == "check":
            return f"[{self.name}]"
        return f"{self.name} [{self.check}]" if self.check else self.name


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    findings: tuple[str, ...] = ()
    bridged: Verdict | None = None
    cause: str = ""


def outcomes(run: Run) -> dict[Subject, Answer]:
    """The operators that models use are not among them: a finding that fails no model fails no run."""
    answers = {Subject("check", name): _of_check(check) for name, check in run.checks.items()}
    for model in run.models:
        answers[Subject("model", model.name)] = Answer(model.verdict, model.findings, model.bridged, model.cause)
        answers |= {Subject("model", model.name, name): _of_check(check) for name, check in model.checks.items()}
    second_order = {finding.id for finding in run.findings if finding.check == SECOND_ORDER}
    for row in run.operators:
        if row.check or run.run.command == "ops":
            answers[Subject("operator", row.api, row.check or "")] = Answer(row.verdict, row.findings, cause=row.note)
        if row.second_order:
            findings = tuple(id for id in row.findings if id in second_order)
            answers.setdefault(Subject("operator", row.api, SECOND_ORDER), Answer(row.second_order, findings))
    return dict(sorted(answers.items()))


def fails(subject: Subject, outcome: Answer) -> bool:
    return outcome.verdict in FAULTS if subject.kind == "operator" else outcome.verdict is not Verdict.PASS


def main_verdicts(run: Run) -> dict[str, Verdict]:
    """What the run was asked about: its models, or for `ops` its operators."""
    if run.run.command == "ops":
        return {row.api: row.verdict for row in run.operators if not row.check}
    return {model.name: model.verdict for model in run.models}


def noun(run: Run) -> Literal["model", "operator"]:
    return "operator" if run.run.command == "ops" else "model"


def not_run(run: Run) -> list[str]:
    done = main_verdicts(run)
    return [name for name in run.run.planned if name not in done]


def missing_shards(run: Run) -> list[str]:
    count = run.run.shard_count
    return [f"{index}/{count}" for index in range(1, count + 1) if index not in run.run.shards]


def unfinished(run: Run) -> str:
    """Why the run is not all that it set out to be; empty where it is. One shard can be finished by itself."""
    reasons = []
    if (shards := missing_shards(run)) and not run.run.finished:
        reasons.append(f"missing shard{'s' if len(shards) > 1 else ''} {', '.join(shards)}")
    if names := not_run(run):
        reasons.append(f"no result for {', '.join(names[:5])}" + (f" and {len(names) - 5} more" if names[5:] else ""))
    if not reasons and not run.run.finished:
        reasons.append("it was stopped before its end")
    # With more shards than models, a shard is rightly empty.
    if not reasons and not main_verdicts(run) and not run.checks and not missing_shards(run):
        reasons.append("it holds no results")
    return "; ".join(reasons)


def _of_check(check: CheckResult) -> Answer:
    return Answer(check.verdict, check.findings, cause=check.cause)
