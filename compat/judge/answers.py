"""The four answers that an aspect of a model can have, and the verdict that answers come to."""

from collections.abc import Iterable
from dataclasses import dataclass

from compat.judge.numbers.agreement import Divergence
from compat.protocol.stops import Stop
from compat.results.schema import STAGE_ORDER, AspectRow, Reply, Verdict


@dataclass(frozen=True)
class Agrees:
    reason: str = ""
    """How far the comparison went, where that is less than usual."""


@dataclass(frozen=True)
class Differs:
    reason: str
    divergence: Divergence | None = None
    stop: Stop | None = None
    blocks: bool = False
    """Whether the candidate stops, as against giving other numbers."""


@dataclass(frozen=True)
class Unanswered:
    """Nothing could be learnt. An experiment returns this too."""

    reason: str
    rejected: bool = False
    """The model or the call is no valid question, since the reference does not accept it either."""
    exhausted: bool = False
    """Time or memory ran out, so that another try may well be answered."""
    lost: bool = False
    """A side failed before it could answer, for a reason that need not lie in the question."""
    noisy: bool = False
    """The reference's own rounding in float32 hides the answer."""
    unsafe: bool = False
    """The experiment was not made, because this machine could not keep it from the user's files."""


@dataclass(frozen=True)
class NotApplicable:
    """This follows from the model and the reference alone, and never from what the candidate did."""

    reason: str


type Answer = Agrees | Differs | Unanswered | NotApplicable

_REPLIES = {
    Agrees: Reply.AGREES,
    Differs: Reply.DIFFERS,
    Unanswered: Reply.UNANSWERED,
    NotApplicable: Reply.NOT_APPLICABLE,
}


def verdict_of(answer: Answer) -> Verdict:
    match answer:
        case Agrees() | NotApplicable():
            return Verdict.PASS
        case Differs():
            return Verdict.BLOCKED if answer.blocks else Verdict.WRONG
        case Unanswered():
            return Verdict.INVALID if answer.rejected else Verdict.INCONCLUSIVE


def worst(answers: Iterable[Answer]) -> Answer:
    """Returns the first of those that decide the verdict."""
    return max(answers, key=lambda answer: STAGE_ORDER.index(verdict_of(answer)))


def stored(answer: Answer) -> AspectRow:
    return AspectRow(_REPLIES[type(answer)], answer.reason)
