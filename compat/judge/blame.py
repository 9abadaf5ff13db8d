"""What is to blame for the way in which a model trained."""

from dataclasses import replace

from compat.judge.blockers import blockers
from compat.judge.checkpoints import checkpoint_faults
from compat.judge.conclusion import Conclusion
from compat.judge.evidence import Train
from compat.judge.facts import Unanswered
from compat.judge.findings import Found
from compat.judge.initial_weights import initial_faults
from compat.judge.inquiry import Inquiry
from compat.judge.published_size import published_faults
from compat.judge.relations import relation_faults
from compat.judge.sites import OPTIMIZER_STEP, calls_to_replay
from compat.judge.tables import unanswered_row
from compat.judge.unexplained import explain_otherwise
from compat.judge.wrong_numbers import used_faults
from compat.protocol.recipe import Recipe
from compat.protocol.stops import StopReason
from compat.results.schema import Symptom, Verdict


def conclude(inquiry: Inquiry, asked: Train, published: Recipe | None) -> Conclusion:
    """Which of the findings about the model's calls stop it, or change a value that it uses."""
    training = inquiry.training
    judgement, sites = training.judgement, calls_to_replay(training.sites)
    if training.candidate is None:
        return Conclusion(training, judgement)
    if any(stop.reason is StopReason.TIME for stop in training.stops):
        for site in sites:  # They would hang one after the other.
            inquiry.tables.add([], unanswered_row(site.api, Unanswered("the model ran out of time")))
        return Conclusion(training, judgement, tuple(map(inquiry.found_for, judgement.stops)))
    suspects = inquiry.replay([*sites, OPTIMIZER_STEP])
    silent = used_faults(inquiry, suspects)
    silent += relation_faults(inquiry) if judgement.numbers is Verdict.WRONG else []
    misshapen = any(each.finding.symptom in (Symptom.SHAPE, Symptom.ABSENT, Symptom.NOT_FINITE) for each in silent)
    loud = blockers(inquiry, suspects, misshapen)
    conclusion = Conclusion(training, judgement, tuple(silent))
    if judgement.numbers is Verdict.WRONG and not silent:
        conclusion = explain_otherwise(inquiry, asked)
    # The comparison replaced the initial weights and the size of the input, and loaded no checkpoint.
    replaced = [*initial_faults(inquiry, suspects), *checkpoint_faults(inquiry)]
    if published is not None:
        at_size = published_faults(inquiry, published, suspects)
        if not isinstance(at_size, Unanswered):
            replaced, conclusion = replaced + at_size, replace(conclusion, published=published.shapes[0])
        elif at_size.exhausted:
            inquiry.unanswered.append(f"at its published size, {at_size.reason}")
    judgement = conclusion.judgement
    if inquiry.unanswered:
        judgement = judgement.overruled(Verdict.PASS, Verdict.INCONCLUSIVE, inquiry.unanswered[0])
    causes: dict[str, Found] = {}
    for each in (*loud, *conclusion.causes, *replaced):
        causes.setdefault(each.finding.id, each)
    idle = {each.found.finding.id for each in suspects if not each.fault.stop and not each.fault.incidental}
    return replace(
        conclusion, judgement=judgement, causes=tuple(causes.values()), unreached=tuple(sorted(idle - causes.keys()))
    )
