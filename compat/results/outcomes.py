"""A run as a flat list of questions and answers, so that exit status, gate, JUnit and digest count the same things."""

from dataclasses import dataclass, replace
from typing import Literal

from compat.protocol import limits
from compat.results.schema import BEST_TO_WORST, Aspect, CheckResult, FixState, ModelRow, Reply, Run, Verdict, same_form
from compat.results.sizes import size

FAULTS = (Verdict.WRONG, Verdict.BLOCKED)
ANSWERS = (Verdict.PASS, *FAULTS)
SECOND_ORDER = "second-order"
REPLAYED_CALLS = "replayed calls"
"""The check that answers for the calls of the models that `--within` did not train."""

type SubjectKind = Literal["model", "operator", "check"]


@dataclass(frozen=True, order=True)
class Subject:
    kind: SubjectKind
    name: str
    check: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", same_form(self.name))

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
    train: Verdict | None = None
    eval: Verdict | None = None
    """The modes of a model that fails."""
    loss_delta: float | None = None
    gradient_delta: float | None = None
    """The sizes of the differences of a model whose numbers are wrong."""
    covers: frozenset[str] = frozenset()
    """What the model is known to agree in: its aspects, and the two depths to which they can be compared."""
    definition: str = ""
    """As in `Header.definitions`."""

    @property
    def wrong(self) -> bool:
        return Verdict.WRONG in (self.verdict, self.bridged)


def outcomes(run: Run) -> dict[Subject, Answer]:
    """The operators that models use are not among them: a finding that fails no model fails no run."""
    answers = {Subject("check", name): _of_check(check) for name, check in run.checks.items()}
    definitions = {} if run.run.migrated else run.run.definitions  # Format 1 made its digests of other things.
    # Of two spellings of one name, the worse row stands.
    for model in sorted(run.models, key=lambda model: BEST_TO_WORST.index(model.verdict)):
        answers[Subject("model", model.name)] = replace(_of_model(model), definition=definitions.get(model.name, ""))
        answers |= {Subject("model", model.name, name): _of_check(check) for name, check in model.checks.items()}
    second_order = {finding.id for finding in run.findings if finding.check == SECOND_ORDER}
    swept = set(run.run.swept)
    for row in run.operators:
        if row.check or run.run.command == "ops" or row.api in swept or row.models:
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
        return operator_verdicts(run)
    return {model.name: model.verdict for model in run.models}


def operator_verdicts(run: Run) -> dict[str, Verdict]:
    """Without the rows of the further checks."""
    return {row.api: row.verdict for row in run.operators if not row.check}


def noun(run: Run) -> Literal["model", "operator"]:
    return "operator" if run.run.command == "ops" else "model"


def not_run(run: Run) -> list[str]:
    done = set(map(same_form, main_verdicts(run)))
    unswept = sorted(set(run.run.swept).difference(row.api for row in run.operators))
    return [name for name in run.run.planned if same_form(name) not in done] + unswept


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
    if run.run.crashed and noun(run) == "operator":
        reasons.append(f"compat itself failed on {', '.join(run.run.crashed[:5])}")
    if not reasons and not run.run.finished:
        reasons.append("it was stopped before its end")
    # With more shards than models, a shard is rightly empty.
    if not reasons and not main_verdicts(run) and not (run.checks or run.recheck or missing_shards(run)):
        reasons.append("it holds no results")
    return "; ".join(reasons)


def no_answer(run: Run) -> str:
    """Why a gate can rest nothing on the run; empty where it can."""
    verdicts = main_verdicts(run).values()
    unanswered = verdicts and not any(verdict in ANSWERS for verdict in verdicts)
    rechecked = run.recheck.findings.items() if run.recheck else ()
    if open_ := [id for id, result in rechecked if result.state is FixState.UNANSWERED]:
        return unfinished(run) or f"the recheck has no answer for {len(open_)} of its findings, such as {min(open_)}"
    return unfinished(run) or (f"no {noun(run)} was answered" if unanswered else "")


def _of_model(model: ModelRow) -> Answer:
    answer = Answer(model.verdict, model.findings, model.bridged, model.cause, covers=_covers(model))
    if model.verdict is not Verdict.PASS:
        answer = replace(answer, train=model.train, eval=model.eval)
    deltas = (model.loss_delta, model.gradient_delta)
    loss, gradient = (
        max(size(delta), limits.MODEL_FLOAT64) if answer.wrong and delta is not None else None for delta in deltas
    )
    return replace(answer, loss_delta=loss, gradient_delta=gradient)


def _covers(model: ModelRow) -> frozenset[str]:
    agreed: set[str] = {aspect for aspect, row in model.aspects.items() if row.answer is Reply.AGREES}
    if not model.aspects and (model.bridged or model.verdict) is Verdict.PASS:
        agreed = {Aspect.GROWN_WEIGHTS, Aspect.PUBLISHED_SIZE}  # An earlier format has fields only for these two.
    agreed -= {Aspect.GROWN_WEIGHTS} if model.growth is None else set()
    agreed -= set() if model.published_input else {Aspect.PUBLISHED_SIZE}
    agreed |= {"larger_weights"} if Aspect.GROWN_WEIGHTS in agreed and (model.growth or 0) > 1 else set()
    return frozenset(map(str, agreed | ({"float64"} if model.precision == "float64" else set())))


def _of_check(check: CheckResult) -> Answer:
    return Answer(check.verdict, check.findings, cause=check.cause)
