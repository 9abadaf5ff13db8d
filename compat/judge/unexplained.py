"""For a difference that no call explains on drawn values."""

from dataclasses import replace

from compat.judge import features, limits
from compat.judge.conclusion import Conclusion
from compat.judge.evidence import Evidence, ReplayCalls, ReplayOwnValues, RunCandidate, RunReference, Train
from compat.judge.facts import CallEvidence, Training, Unanswered
from compat.judge.findings import Found, new_finding
from compat.judge.inquiry import MODEL_CODE, Inquiry, Suspect
from compat.judge.numbers import Divergence, When, rounding_explains
from compat.judge.sites import calls_to_replay
from compat.judge.training import differs_from_itself, first_diverging_module
from compat.judge.wrong_numbers import may_be_rounding
from compat.protocol.calls import CallSite, Phase
from compat.protocol.operator_traits import LAYOUT_QUESTIONS, OPTIMIZER, shares_draws
from compat.protocol.recording import Setup
from compat.results.schema import Kind, Symptom, Verdict


def steadily(evidence: Evidence, asked: Train) -> Training:
    """A difference that rounding could have made stands only if another seed repeats it."""
    first = evidence[asked]
    if not first.judgement.divergences or not all(each.fragile for each in first.judgement.divergences):
        return first
    second = evidence[replace(asked, other_seed=True)]
    agrees = second.judgement.numbers is Verdict.PASS and second.judgement.stops == first.judgement.stops
    return second if agrees else first


def explain_otherwise(inquiry: Inquiry, asked: Train) -> Conclusion:
    """Each cause that is named here has been shown to make the difference."""
    evidence, training = inquiry.evidence, inquiry.training
    judgement, first = training.judgement, training.judgement.divergences[0]

    def blamed(*causes: Found) -> Conclusion:
        return Conclusion(training, judgement, causes)

    def excused(verdict: Verdict, reason: str) -> Conclusion:
        return Conclusion(training, judgement.overruled(Verdict.WRONG, verdict, reason))

    if first.difference.optimizer:
        finding = new_finding(OPTIMIZER, Kind.WRONG_STATE, f"{first}; no call shows it alone", first.difference.symptom)
        return blamed(inquiry.with_row(Found(finding)))
    if line := _depends_on_layout(evidence, training):
        return excused(
            Verdict.INVALID, f"its result on the reference depends on a tensor's layout in memory, at {line}"
        )
    if first.when.is_later and (aged := _after_earlier_steps(inquiry, first.when)):
        return blamed(*aged)
    replays = _own_values(inquiry, first.when)
    own = [each for each in inquiry.suspects(replays) if not each.fault.stop and not each.fault.trial.repeats]
    used = [each for each in own if each.fault.matters(each.site.discarded)] or _lost_writes(inquiry, own, first.when)
    if not used and differs_from_itself(
        training.reference.single, evidence[RunReference(replace(training.setup, twin=True))]
    ):
        return excused(Verdict.INCONCLUSIVE, "it draws random numbers in a way that the two sides cannot share")
    ties = any(replayed.working.ties for _, replayed in replays)
    if all(may_be_rounding(each.fault) for each in used) and (steady := _without_rounding(evidence, asked, ties)):
        return Conclusion(steady, steady.judgement)
    if used:
        return blamed(*(each.found for each in used))
    reduction = features.reduced(inquiry, grown=first.when.grown)
    if feature := features.feature_at_fault(inquiry, reduction):
        return blamed(feature)
    if ties and all(each.difference.kind is Kind.WRONG_GRADIENT for each in judgement.divergences):
        return excused(Verdict.INCONCLUSIVE, "the gradients differ by a valid choice among tied values")
    # What is left of the calls' faults are dtypes and absent results, which count if the fault needs their call.
    needed = {each.api for each in reduction.mentions} if reduction else set()
    if relied_on := [each.found for each in own if each.site.api in needed and not each.site.discarded]:
        return blamed(*relied_on)
    return _first_module(inquiry, first, reduction.script if reduction else None)


def _depends_on_layout(evidence: Evidence, training: Training) -> str:
    """The line at which the model asks how a tensor lies in memory, and computes something else on another answer."""
    lines = dict.fromkeys(site.where for site in training.sites if site.api in LAYOUT_QUESTIONS)
    return next(
        (line for line in lines if _changes_result(evidence, training, replace(training.setup, other_layout=line))), ""
    )


def _changes_result(evidence: Evidence, training: Training, altered: Setup) -> bool:
    """Of the reference."""
    done, _ = training.last_passes
    precision = training.judgement.train.precision or "float64"
    # A grown step after fewer steps would differ in its counters alone.
    steps = len(done.train.steps) if altered.growth else 1
    return differs_from_itself(done, evidence[RunReference(replace(altered, precision=precision), steps)])


def _after_earlier_steps(inquiry: Inquiry, when: When) -> list[Found]:
    """The calls that go wrong once they have been made as often as training has made them."""
    sites = [
        site
        for site in calls_to_replay(inquiry.training.sites)
        if site.call and site.phase is Phase.TRAIN and not shares_draws(site.api)
    ]
    calls = tuple(replace(site.call, earlier_steps=(when.step or 1) - 1) for site in sites if site.call)
    aged = inquiry.suspects(zip(sites, inquiry.evidence[ReplayCalls(calls)], strict=True))
    # Whatever a new call gets wrong as well is not what sets in later.
    fresh = {(each.site.api, each.fault.sort) for each in inquiry.replay(sites)}
    late = [each for each in aged if (each.site.api, each.fault.sort) not in fresh and not each.fault.stop]
    return [each.found for each in late if each.fault.matters(each.site.discarded)]


def _own_values(inquiry: Inquiry, when: When) -> tuple[tuple[CallSite, CallEvidence], ...]:
    """Every call of the step in which the sides part."""
    setup = replace(inquiry.training.setup, growth=inquiry.training.growth * when.grown)
    replays = inquiry.evidence[ReplayOwnValues(setup, steps=0 if when.grown else when.step or 1)]
    return () if isinstance(replays, Unanswered) else replays


def _lost_writes(inquiry: Inquiry, own: list[Suspect], when: When) -> list[Suspect]:
    """Those on which the model relies: the reference's result changes if it loses them too."""
    lost, training = [each for each in own if each.fault.symptom is Symptom.LOST_WRITE], inquiry.training
    setup = replace(training.setup, growth=training.growth * when.grown)
    apis = dict.fromkeys(each.site.api for each in lost)
    relied_on = {api for api in apis if _changes_result(inquiry.evidence, training, replace(setup, lost_writes=(api,)))}
    return [each for each in lost if each.site.api in relied_on]


def _without_rounding(evidence: Evidence, asked: Train, ties: bool) -> Training | None:
    """Another training that agrees, if rounding can have made this one's difference."""
    training = evidence[asked]
    first = training.judgement.divergences[0]
    if first.when.grown and training.growth > 1:
        # Grown weights can make a model ill-conditioned, or saturate it into ties. Its age is then asked about alone.
        setup = replace(training.setup, precision="float64", growth=training.growth, jitter=limits.FLOAT32_ROUNDING)
        exact, disturbed = (
            training.last_passes[0].grown,
            evidence[RunReference(setup, (first.when.step or 1) - 1)].grown,
        )
        if ties or (disturbed.steps and rounding_explains(first, exact.steps[0], disturbed.steps[0])):
            asked = replace(asked, grows=False)
    steady = steadily(evidence, asked)
    return (
        steady
        if steady.judgement.numbers is Verdict.PASS and steady.judgement.stops == training.judgement.stops
        else None
    )


def _first_module(inquiry: Inquiry, first: Divergence, script: str | None) -> Conclusion:
    training, when, difference = inquiry.training, first.when, first.difference
    steps = 1 if when.grown else when.step or 1
    mine, theirs = (
        replace(each, precision=when.precision, growth=training.growth * when.grown, watch_modules=True)
        for each in (training.setup, training.candidate_setup)
    )
    passes = inquiry.evidence[RunReference(mine, steps)], inquiry.evidence[RunCandidate(theirs, steps)]
    module = first_diverging_module(*passes, when.precision)
    api, where, message = MODEL_CODE, "", str(first)
    if module:
        api, where, message = f"module {module.kind}", module.where, f"first differs in the {module.name}"
    # A source that could not be cut down may still leave only one feature to suspect.
    if module and not script and len({each.api for each in module.features}) == 1:
        api, where = module.features[0].api, module.features[0].where
    finding = new_finding(api, difference.kind, f"{message}; no call shows it alone", difference.symptom, where=where)
    return Conclusion(training, training.judgement, (Found(finding, script),), module.name if module else "")
