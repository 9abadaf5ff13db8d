"""The findings that stop a model, and those that would once it got further."""

from dataclasses import replace

from compat.judge.answers import Unanswered
from compat.judge.evidence import ReplayOwnValues
from compat.judge.facts import Training
from compat.judge.findings import Found
from compat.judge.model import features
from compat.judge.model.inquiry import Inquiry, Suspect
from compat.protocol.calls import Phase
from compat.protocol.features import is_machinery
from compat.protocol.operator_traits import BACKWARD
from compat.protocol.replay import Section
from compat.protocol.stops import Stop, StopReason
from compat.results.schema import Verdict


def blockers(inquiry: Inquiry, suspects: list[Suspect], misshapen: bool) -> list[Found]:
    """`misshapen`: a call gives a wrong shape, on which a later and blameless one may fail."""
    training = inquiry.training
    behind, found = _not_reached(training, suspects), []
    # What ended the model's run comes before what was crossed on the way there.
    for stop in sorted(training.judgement.stops, key=lambda each: each not in training.stops):
        named = _matching(stop, suspects)
        keys = tuple(site.call.key for site in training.sites if site.call and site.api == stop.api)
        if not named and stop.reason is not StopReason.MISSING and (keys or stop.api in ("", BACKWARD)):
            grown = stop in (training.last_passes[1].grown.stop, training.last_passes[1].after.stop)
            own = inquiry.evidence[
                ReplayOwnValues(replace(training.setup, growth=training.growth * grown), keys or None)
            ]
            named = [] if isinstance(own, Unanswered) else _matching(stop, inquiry.suspects(own))
        if not named and misshapen and stop.reason is not StopReason.MISSING:
            continue
        # A crossed stop and a missing name have their true cause already.
        if not named and stop in training.stops and stop.reason is not StopReason.MISSING:
            reduction = features.reduced(inquiry, stop)
            # The source may call it by another name, and what else it mentions is then not to blame.
            is_unmentioned = (
                reduction and is_machinery(stop.api) and all(one.api != stop.api for one in reduction.mentions)
            )
            if not is_unmentioned and (feature := features.feature_at_fault(inquiry, reduction)):
                named = [feature]
            elif reduction:
                named = [replace(inquiry.found_for(stop), script=reduction.script)]
        found += named or [inquiry.found_for(stop)]
    return found + behind


def stopping_at(stop: Stop, suspects: list[Suspect]) -> list[Suspect]:
    """Returns the suspects whose replays stop where the candidate has."""
    loud = [suspect for suspect in suspects if suspect.fault.stop]
    if stop.api == BACKWARD:
        return [suspect for suspect in loud if suspect.fault.section is Section.BACKWARD]
    return [suspect for suspect in loud if suspect.site.api == stop.api]


def _matching(stop: Stop, suspects: list[Suspect]) -> list[Found]:
    loud = stopping_at(stop, suspects)
    loud.sort(key=lambda suspect: getattr(suspect.fault.stop, "message", "") != stop.message)
    return [suspect.found for suspect in loud]


def _not_reached(training: Training, suspects: list[Suspect]) -> list[Found]:
    """The failing calls of the phases that the candidate could not finish."""
    assert training.candidate is not None
    stopped = {
        Phase.BUILD: training.candidate.single.build.stop is not None,
        Phase.EVAL: training.judgement.eval.numbers is Verdict.BLOCKED,
        Phase.TRAIN: training.judgement.train.numbers is Verdict.BLOCKED,
    }
    # By name, since a call of both modes is replayed only as training made it.
    names = {site.api for site in training.sites if stopped[site.phase]}
    names -= {name for stage in training.candidate.single.stages for name in stage.declined}
    return [
        each.found
        for each in suspects
        if each.site.api in names
        and each.fault.stop
        and not (each.site.guarded or each.fault.trial.extreme)
        and (stopped[Phase.TRAIN] or each.fault.section is not Section.BACKWARD)
    ]
