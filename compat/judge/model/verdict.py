"""A model's verdict, which is the sum of its aspects' answers and of nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from compat.judge.answers import Agrees, Answer, Differs, NotApplicable, Unanswered, verdict_of, worst
from compat.judge.facts import Training
from compat.judge.findings import Found
from compat.judge.numbers.training import OF_EVAL, OF_TRAINING, Judgement
from compat.results.schema import MODEL_ASPECTS, Aspect, Verdict

type Examined = Sequence[Found] | Unanswered | NotApplicable
"""What the examination of an aspect gives: the findings that fail the model, or why there is no such list."""


@dataclass(frozen=True)
class Conclusion:
    training: Training
    """The one whose curves stand for the model."""
    judgement: Judgement
    answers: Mapping[Aspect, Answer]
    causes: tuple[Found, ...] = ()
    module: str = ""
    """The first module that diverges, where no call explains the difference."""
    unreached: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        assert self.answers.keys() == set(MODEL_ASPECTS), "an aspect that nobody answered would count as a pass"

    @property
    def verdict(self) -> Verdict:
        return verdict_of(worst(self.answers.values()))

    @property
    def train(self) -> Verdict:
        aside = {Aspect.AS_WRITTEN, *OF_EVAL}
        if any(verdict_of(self.answers[aspect]) is Verdict.WRONG for aspect in (*OF_TRAINING, *OF_EVAL)):
            aside.add(Aspect.CALLS)  # The numbers say in which mode the faulty calls are met.
        answers = [answer for aspect, answer in self.answers.items() if aspect not in aside]
        return _of_mode(self.judgement.train, answers)

    @property
    def eval(self) -> Verdict:
        # Where training stops, there is no model to evaluate after it, which is no fault of eval mode.
        aspects = [Aspect.EVAL_MODE] if self.judgement.train.numbers is Verdict.BLOCKED else OF_EVAL
        return _of_mode(self.judgement.eval, (self.answers[aspect] for aspect in aspects))

    @property
    def numbers(self) -> Verdict:
        """The verdict if the blockers that were crossed did not count."""
        answers = {aspect: answer for aspect, answer in self.answers.items() if aspect is not Aspect.AS_WRITTEN}
        if verdict_of(answers[Aspect.PUBLISHED_SIZE]) is Verdict.BLOCKED:
            answers[Aspect.PUBLISHED_SIZE] = Unanswered("nothing has trained behind such a stop")
        return verdict_of(worst(answers.values()))

    @property
    def cause(self) -> str:
        """Names a cause of the sort that made the verdict."""
        if self.verdict is Verdict.PASS:
            return ""
        if self.verdict not in (Verdict.WRONG, Verdict.BLOCKED) or not self.causes:
            return worst(self.answers.values()).reason
        return named(self.causes, silent_first=self.verdict is Verdict.WRONG)


def as_written(judgement: Judgement) -> Answer:
    if stops := judgement.stops:
        apis = ", ".join(dict.fromkeys(stop.api for stop in stops if stop.api))
        return Differs(f"it stops at {apis}" if apis else f"it stops: {stops[0].message}", blocks=True)
    return Agrees() if judgement.precision else judgement.answers[Aspect.FIRST_STEP]


def _of_mode(judgement: Judgement, answers: Iterable[Answer]) -> Verdict:
    return Verdict.BLOCKED if judgement.bridged_stops else verdict_of(worst(answers))


def answer_of(examined: Examined) -> Answer:
    if isinstance(examined, Unanswered | NotApplicable):
        return examined
    blocks = any(not found.finding.kind.silent for found in examined)
    return Differs(named(examined, silent_first=not blocks), blocks=blocks) if examined else Agrees()


def named(causes: Sequence[Found], silent_first: bool) -> str:
    first = min((found.finding for found in causes), key=lambda finding: finding.kind.silent != silent_first)
    text = first.message if first.message.startswith(first.api) else f"{first.api}: {first.message}"
    text += f", at {first.where}" if first.where else ""
    return text + (f" (and {len(causes) - 1} more)" if causes[1:] else "")
