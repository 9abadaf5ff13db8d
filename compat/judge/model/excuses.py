"""What besides a fault can part the two sides. An excuse holds only if it explains the very difference."""

from dataclasses import replace

from compat.judge.answers import Answer, Differs, Unanswered
from compat.judge.evidence import Control, Evidence, OnOnePython, RunReference, Train
from compat.judge.facts import Training
from compat.judge.model.inquiry import Inquiry
from compat.judge.model.verdict import Conclusion
from compat.judge.numbers import quantities
from compat.judge.numbers.agreement import Divergence, rounding_explains
from compat.judge.numbers.quantities import Difference
from compat.protocol import limits
from compat.protocol.recipe import Recipe
from compat.protocol.recording import Pass
from compat.results.schema import Aspect, Kind, Verdict


def agrees(other: Training, first: Training) -> bool:
    return other.judgement.numbers is Verdict.PASS and other.judgement.stops == first.judgement.stops


def steadily(evidence: Evidence, asked: Train) -> Training:
    """A difference that rounding can have made stands only if another seed repeats it."""
    first = evidence[asked]
    found = first.judgement.divergences
    if not found or not all(divergence.fragile for divergence in found):
        return first
    if not all(_tips_reference(evidence, first, one) for one in found if one.when.precision == "float32"):
        return first
    second = evidence[replace(asked, other_seed=True)]
    return second if agrees(second, first) else first


def without_rounding(evidence: Evidence, asked: Train, tied: tuple[str, ...]) -> Training | None:
    """Returns another training that agrees, if rounding or ties in the `tied` APIs explain this one's differences."""
    first = evidence[asked]
    # The weights that follow the training can lead a model into ties, or make it ill-conditioned.
    if tied and _last_differs(first) and not _last_differs(evidence[replace(asked, parted=tied)]):
        asked = replace(asked, parted=tied)
    elif _grown_differs(first) and first.growth > 1 and _is_ill_conditioned(evidence, first):
        asked = replace(asked, grows=False)
    return steady if agrees(steady := steadily(evidence, asked), first) else None


def _grown_differs(training: Training) -> bool:
    return isinstance(training.judgement.answers[Aspect.GROWN_WEIGHTS], Differs)


def _last_differs(training: Training) -> bool:
    return _grown_differs(training) or isinstance(training.judgement.answers[Aspect.EVAL_AFTER_TRAINING], Differs)


def _is_ill_conditioned(evidence: Evidence, training: Training) -> bool:
    exact, actual = training.last_passes
    precision = training.judgement.precision or "float64"
    setup = replace(training.setup, precision=precision, growth=training.growth, jitter=limits.FLOAT32_ROUNDING)
    steps = [done.grown.steps for done in (exact, actual, evidence[RunReference(setup, len(exact.train.steps))])]
    return all(steps) and rounding_explains(*(taken[0] for taken in steps))


def _tips_reference(evidence: Evidence, training: Training, divergence: Divergence) -> bool:
    """Whether a few roundings of its weights change the reference's own float32 result in that place about as much."""
    exact, when, difference = training.reference.single, divergence.when, divergence.difference

    def moves(done: Pass) -> list[Difference]:
        if when.step is None:
            pair = (exact.after, done.after) if when.grown else (exact.eval, done.eval)
            return list(quantities.evaluation(*pair)) if pair[1].outputs else []
        stages = (exact.grown, done.grown) if when.grown else (exact.train, done.train)
        steps = [stage.steps[0] for stage in stages if stage.steps]
        return [*quantities.of_step(*steps), quantities.all_gradients(*steps)] if steps[1:] else []

    for roundings in limits.TIPPING_ROUNDINGS:
        jitter = roundings * limits.FLOAT32_ROUNDING
        setup = replace(training.setup, jitter=jitter, growth=training.growth * when.grown)
        for moved in moves(evidence[RunReference(setup, len(exact.train.steps) if when.grown else 1)]):
            if moved.place == difference.place and moved.delta >= limits.TIPPING_SHARE * min(difference.delta, 1.0):
                return True
    return False


def without_python(inquiry: Inquiry, recipe: Recipe, conclusion: Conclusion) -> Conclusion:
    """Two Pythons can run one model differently, as when it walks a set. A single call is the same on both."""
    crossed = {stop.api for stop in conclusion.judgement.bridged_stops}
    proven = [
        found
        for found in conclusion.causes
        if found.fault
        or found.finding.kind is Kind.MISSING
        or (found.finding.api in crossed and not found.finding.kind.silent)
    ]
    if len(proven) == len(conclusion.causes) or (control := inquiry.evidence[OnOnePython(recipe)]) is None:
        return conclusion
    if isinstance(control, Control):
        ours, theirs = control.pythons
        reason = f"it differs from the reference on Python {ours}, but not from one on the candidate's Python {theirs}"
    else:
        reason = control.reason
        control = Control({}, (), ("", ""))
    kept = {found.finding.id: found for found in (*control.causes, *proven)}
    inquiry.tables.withdraw({found.finding.id for found in conclusion.causes} - kept.keys())
    for found in control.causes:
        if found.finding.api.startswith("torch."):
            inquiry.with_row(found)

    def standing(aspect: Aspect, answer: Answer) -> Answer:
        if not isinstance(answer, Differs) or isinstance(control.answers.get(aspect), Differs):
            return answer
        if aspect is Aspect.AS_WRITTEN and crossed:
            return answer
        own = (found.finding for found in proven if found.finding.api not in crossed or found.finding.kind.silent)
        return answer if any(finding.kind.silent != answer.blocks for finding in own) else Unanswered(reason)

    answers = {aspect: standing(aspect, answer) for aspect, answer in conclusion.answers.items()}
    return replace(conclusion, answers=answers, causes=tuple(kept.values()), module="")
