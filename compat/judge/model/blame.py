"""Answers every aspect of one model, and gathers what is to blame."""

from dataclasses import replace

from compat.judge.answers import Unanswered
from compat.judge.calls.sites import OPTIMIZER_STEP, calls_to_replay
from compat.judge.calls.tables import unanswered_row
from compat.judge.evidence import Train
from compat.judge.findings import Found
from compat.judge.model.aspects.checkpoints import checkpoints
from compat.judge.model.aspects.initial_weights import initial_weights
from compat.judge.model.aspects.published_size import published_size
from compat.judge.model.aspects.random_draws import random_draws, relation_faults
from compat.judge.model.blockers import blockers
from compat.judge.model.confirm import used_faults
from compat.judge.model.excuses import without_python
from compat.judge.model.inquiry import Inquiry
from compat.judge.model.unexplained import Explanation, behind_known_faults, explain_otherwise
from compat.judge.model.verdict import Conclusion, Examined, answer_of, as_written
from compat.judge.numbers.passes import describe
from compat.protocol.recipe import Recipe
from compat.protocol.stops import StopReason
from compat.results.schema import MODEL_ASPECTS, Aspect, Symptom, Verdict

_MISSHAPEN = (Symptom.SHAPE, Symptom.ABSENT, Symptom.NOT_FINITE)


def conclude(inquiry: Inquiry, asked: Train, published: Recipe | None) -> Conclusion:
    """Afterwards `inquiry.training` is the training that the conclusion shows."""
    first = inquiry.training
    if first.candidate is None or any(stop.reason is StopReason.TIME for stop in first.stops):
        return _without_replays(inquiry)
    suspects = inquiry.replay([*calls_to_replay(first.sites), OPTIMIZER_STEP])
    if related := relation_faults(inquiry) if first.judgement.divergences else []:
        # Such draws change every number after them, and would hide any other fault.
        asked = replace(asked, fresh_draws=True)
    asked = inquiry.train(asked)

    silent = used_faults(inquiry, suspects)
    drawn = [found for found in silent if found.fault and found.fault.trial.repeats]
    loud = blockers(inquiry, suspects, any(found.finding.symptom in _MISSHAPEN for found in silent))
    explained = Explanation(inquiry.training.judgement)
    if explained.judgement.divergences and len(silent) > len(drawn):
        silent += behind_known_faults(inquiry, silent)
    elif explained.judgement.numbers is Verdict.WRONG:
        explained = explain_otherwise(inquiry, asked)

    examined: dict[Aspect, Examined] = {
        Aspect.RANDOM_DRAWS: random_draws(inquiry, [*drawn, *related]),
        Aspect.CALLS: [found for found in silent if found not in drawn] or _unreplayed(inquiry) or [],
        Aspect.INITIAL_WEIGHTS: initial_weights(inquiry, suspects),
        Aspect.CHECKPOINTS: checkpoints(inquiry),
        Aspect.PUBLISHED_SIZE: published_size(inquiry, published, suspects),
    }
    causes: dict[str, Found] = {}
    for group in (loud, silent, explained.causes, *examined.values()):
        for found in group if isinstance(group, list | tuple) else ():
            causes.setdefault(found.finding.id, found)
    judgement, inquiry.training = explained.judgement, first if related else inquiry.training
    answers = {**judgement.answers, Aspect.AS_WRITTEN: as_written(judgement)}
    answers |= {aspect: answer_of(result) for aspect, result in examined.items()}
    idle = {suspect.found.finding.id for suspect in suspects if not (suspect.fault.stop or suspect.fault.incidental)}
    unreached = tuple(sorted(idle - causes.keys()))
    conclusion = Conclusion(inquiry.training, judgement, answers, (*causes.values(),), explained.module, unreached)
    return without_python(inquiry, asked.recipe, conclusion)


def _unreplayed(inquiry: Inquiry) -> Unanswered | None:
    """Says why some call of the model has not been compared, if one has not."""
    if inquiry.unanswered:
        return Unanswered(inquiry.unanswered[0])
    later = inquiry.training.later
    stops = [stage.stop for stage in (later.stages if later else ()) if stage.stop and not stage.stop.error]
    return Unanswered(f"as its later calls were recorded, the reference {describe(stops[0])}") if stops else None


def _without_replays(inquiry: Inquiry) -> Conclusion:
    """The reference cannot train the model, or the candidate hangs, as its calls would one after the other."""
    training, judgement = inquiry.training, inquiry.training.judgement
    rest = judgement.answers[Aspect.FIRST_STEP]
    if training.candidate is not None:
        rest = Unanswered("the model ran out of time")
        for site in calls_to_replay(training.sites):
            inquiry.tables.add([], unanswered_row(site.api, rest))
    answers = {**judgement.answers, Aspect.AS_WRITTEN: as_written(judgement)}
    answers |= {aspect: rest for aspect in MODEL_ASPECTS if aspect not in answers}
    return Conclusion(training, judgement, answers, tuple(map(inquiry.found_for, judgement.stops)))
