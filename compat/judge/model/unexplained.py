"""Looks for the causes of a difference that no call shows on drawn values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from compat.judge.answers import Unanswered
from compat.judge.calls.faults import Fault, may_be_rounding
from compat.judge.calls.sites import calls_to_replay
from compat.judge.evidence import Evidence, ReplayCalls, ReplayOwnValues, RunCandidate, RunReference, Train
from compat.judge.facts import CallEvidence, Training
from compat.judge.findings import Found, new_finding
from compat.judge.model import features
from compat.judge.model.excuses import agrees, without_rounding
from compat.judge.model.inquiry import MODEL_CODE, Inquiry, Suspect
from compat.judge.numbers.agreement import Divergence, When
from compat.judge.numbers.passes import differs_from_itself, first_diverging_module
from compat.judge.numbers.training import Judgement
from compat.protocol.calls import CallSite, Phase
from compat.protocol.operator_traits import LAYOUT_QUESTIONS, OPTIMIZER, shares_draws
from compat.protocol.recording import Setup
from compat.results.schema import Kind, Symptom


@dataclass(frozen=True)
class Explanation:
    judgement: Judgement
    causes: tuple[Found, ...] = ()
    module: str = ""


def explain_otherwise(inquiry: Inquiry, asked: Train) -> Explanation:
    """Each cause that is named here has been shown to make the difference.

    If rounding has made it, the training that agrees becomes the inquiry's.
    """
    evidence, training = inquiry.evidence, inquiry.training
    judgement, first = training.judgement, training.judgement.divergences[0]

    def blamed(*causes: Found) -> Explanation:
        return Explanation(judgement, (*causes, *behind_known_faults(inquiry, causes)))

    def excused(reason: str, invalid: bool = False) -> Explanation:
        return Explanation(judgement.excused(Unanswered(reason, rejected=invalid)))

    if first.difference.optimizer:
        finding = new_finding(OPTIMIZER, Kind.WRONG_STATE, f"{first}; no call shows it alone", first.difference.symptom)
        return blamed(inquiry.with_row(Found(finding)))
    if line := _depends_on_layout(evidence, training):
        return excused(f"its result on the reference depends on a tensor's layout in memory, at {line}", invalid=True)
    if first.when.is_later and (aged := _after_earlier_steps(inquiry, (first.when.step or 1) - 1)):
        return blamed(*aged)

    own, tied = _in_parting_step(inquiry, first.when)
    used = [each for each in own if each.fault.matters(each.site.discarded)] or _lost_writes(inquiry, own, first.when)
    twin = RunReference(replace(training.setup, twin=True))
    if not used and differs_from_itself(training.reference.single, evidence[twin]):
        return excused("it draws random numbers in a way that the two sides cannot share")
    if all(may_be_rounding(each.fault) for each in used) and (steady := without_rounding(evidence, asked, tied)):
        inquiry.training = steady
        return Explanation(steady.judgement)
    if used:
        return blamed(*(each.found for each in used))

    reduction = features.reduced(inquiry, grown=first.when.grown)
    if feature := features.feature_at_fault(inquiry, reduction):
        return blamed(feature)
    # Float32 holds no values as close as those of the parted training, so its ties stay.
    if tied and all(one.fragile for one in evidence[replace(asked, parted=tied)].judgement.divergences):
        return excused("the gradients differ by a valid choice among tied values")
    # What is left of the calls' faults are dtypes and absent results, which count if the fault needs their call.
    needed = {each.api for each in reduction.mentions} if reduction else set()
    if relied_on := [each.found for each in own if each.site.api in needed and not each.site.discarded]:
        return blamed(*relied_on)
    if all(one.fragile for one in judgement.divergences) and agrees(
        evidence[replace(asked, other_seed=True)], training
    ):
        return excused(f"{first}; a second seed agrees, but the reference's own rounding does not explain it")
    found, module = _first_module(inquiry, first, reduction.script if reduction else None)
    return replace(blamed(found), module=module)


def behind_known_faults(inquiry: Inquiry, known: Sequence[Found]) -> list[Found]:
    """Once the sides have parted, their numbers can show no other fault. Each call can, on the reference's values."""
    training, seen = inquiry.training, {(found.finding.api, found.finding.kind) for found in known}
    setup = replace(training.setup, growth=training.growth)

    def is_new(site: CallSite, fault: Fault) -> bool:
        counts = fault.matters(site.discarded) and not (fault.stop or fault.trial.repeats or may_be_rounding(fault))
        return counts and (site.api, fault.kind) not in seen

    aged = _after_earlier_steps(inquiry, len(training.last_passes[0].train.steps))
    aged = [found for found in aged if (found.finding.api, found.finding.kind) not in seen]
    seen |= {(found.finding.api, found.finding.kind) for found in aged}
    suspects = inquiry.suspects(_explained(inquiry, ReplayOwnValues(setup, explain=False), is_new))
    return aged + [suspect.found for suspect in suspects if is_new(suspect.site, suspect.fault)]


def _explained(
    inquiry: Inquiry, asked: ReplayOwnValues, counts: Callable[[CallSite, Fault], bool]
) -> tuple[tuple[CallSite, CallEvidence], ...]:
    """Returns the calls with a fault that counts. Only they are explained, which takes many replays at full size."""
    if isinstance(replays := inquiry.evidence[asked], Unanswered):
        return ()
    keys = {site.drawn_key for site, one in replays if any(counts(site, fault) for fault in one.written.faults)}
    explained = inquiry.evidence[replace(asked, keys=tuple(sorted(keys)), explain=True)] if keys else ()
    if isinstance(explained, Unanswered):
        inquiry.unanswered.append(f"its calls could not be replayed on its own values: {explained.reason}")
        return ()
    return explained


def _depends_on_layout(evidence: Evidence, training: Training) -> str:
    """The line at which the model asks how a tensor lies in memory, and computes something else on another answer."""
    lines = dict.fromkeys(site.where for site in training.sites if site.api in LAYOUT_QUESTIONS)
    return next(
        (line for line in lines if _changes_result(evidence, training, replace(training.setup, other_layout=line))), ""
    )


def _changes_result(evidence: Evidence, training: Training, altered: Setup) -> bool:
    """Whether the reference computes something else with the `altered` setup."""
    done, _ = training.last_passes
    precision = training.judgement.precision or "float64"
    # A grown step after fewer steps would differ in its counters alone.
    steps = len(done.train.steps) if altered.growth else 1
    return differs_from_itself(done, evidence[RunReference(replace(altered, precision=precision), steps)])


def _after_earlier_steps(inquiry: Inquiry, steps: int) -> list[Found]:
    """Returns the faults of the calls that go wrong once they have been made in this many steps."""
    sites = [
        site
        for site in calls_to_replay(inquiry.training.sites)
        if site.call and site.phase is Phase.TRAIN and not shares_draws(site.api)
    ]
    calls = tuple(replace(site.call, earlier_steps=steps) for site in sites if site.call)
    aged = inquiry.suspects(zip(sites, inquiry.evidence[ReplayCalls(calls)], strict=True))
    # Whatever a new call gets wrong as well is not what sets in later.
    fresh = {(each.site.api, each.fault.sort) for each in inquiry.replay(sites)}
    late = [each for each in aged if (each.site.api, each.fault.sort) not in fresh and not each.fault.stop]
    return [each.found for each in late if each.fault.matters(each.site.discarded)]


def _in_parting_step(inquiry: Inquiry, when: When) -> tuple[list[Suspect], tuple[str, ...]]:
    """Returns the silent faults of the calls in the step in which the sides part, and the APIs that meet ties there."""
    training = inquiry.training
    setup = replace(training.setup, growth=training.growth * when.grown)
    # The values are captured in float32. It can overflow on grown weights, in ways that float64 has not met.
    may_overflow = when.grown and all(
        one.when.precision == "float64" and one.difference.symptom is not Symptom.NOT_FINITE
        for one in training.judgement.divergences
    )
    asked = ReplayOwnValues(setup, explain=False, steps=0 if when.grown else when.step or 1, with_nan=not may_overflow)
    if isinstance(replays := inquiry.evidence[asked], Unanswered):
        inquiry.unanswered.append(f"its calls could not be replayed on its own values: {replays.reason}")
        return [], ()

    def counts(site: CallSite, fault: Fault) -> bool:
        overflows = may_overflow and (fault.only_float32 or fault.symptom is Symptom.NOT_FINITE)
        # A call that stops may be wrong in the spelling that gets past the stop.
        return bool(fault.stop) or not (fault.trial.repeats or overflows)

    explained = _explained(inquiry, asked, counts)
    suspects = inquiry.suspects([*(pair for pair in replays if not pair[1].written.faults), *explained])
    tied = {site.api for site, one in (*replays, *explained) if one.working.ties}
    return [each for each in suspects if counts(each.site, each.fault) and not each.fault.stop], tuple(sorted(tied))


def _lost_writes(inquiry: Inquiry, own: list[Suspect], when: When) -> list[Suspect]:
    """Those on which the model relies: the reference's result changes if it loses them too."""
    lost, training = [each for each in own if each.fault.symptom is Symptom.LOST_WRITE], inquiry.training
    setup = replace(training.setup, growth=training.growth * when.grown)
    apis = dict.fromkeys(each.site.api for each in lost)
    relied_on = {api for api in apis if _changes_result(inquiry.evidence, training, replace(setup, lost_writes=(api,)))}
    return [each for each in lost if each.site.api in relied_on]


def _first_module(inquiry: Inquiry, first: Divergence, script: str | None) -> tuple[Found, str]:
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
    return Found(finding, script), module.name if module else ""
