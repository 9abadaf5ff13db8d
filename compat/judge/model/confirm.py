"""The silent findings that change a value which a model uses."""

import math
from collections.abc import Sequence
from dataclasses import replace

from compat.judge.answers import Unanswered
from compat.judge.calls.faults import Fault, may_be_rounding
from compat.judge.evidence import ReplayOwnValues
from compat.judge.facts import Comparison
from compat.judge.findings import Found
from compat.judge.model.inquiry import Inquiry, Suspect
from compat.judge.numbers.training import Judgement
from compat.protocol import limits
from compat.protocol.calls import CallSite, Phase
from compat.protocol.operator_traits import OPTIMIZER, shares_draws, writes_in_place
from compat.protocol.replay import Section
from compat.results.schema import Kind, Verdict


def used_faults(inquiry: Inquiry, suspects: list[Suspect]) -> list[Found]:
    judgement = inquiry.training.judgement
    certain, doubtful = [], []
    for each in suspects:
        site, fault = each.site, each.fault
        if fault.kind is Kind.ABORTS and not (site.guarded or inquiry.training.stops):
            doubtful.append(each)  # The model got through this call, and the replay has not checked its values.
        if fault.stop or not fault.matters(site.discarded):
            continue
        if fault.trial.repeats and site.phase is Phase.BUILD and writes_in_place(site.api):
            continue  # It counts if the weights that the model starts from differ, which is asked elsewhere.
        # Every model takes that very step. And a shared draw hid the real one, which a user gets.
        if site.api == OPTIMIZER or (fault.trial.repeats and shares_draws(site.api)):
            certain.append(each.found)
        elif fault.trial.extreme or _could_be_used(fault, _room(judgement, site.phase)):
            doubtful.append(each)
    return certain + (_confirmed(inquiry, doubtful) if doubtful else [])


def _room(judgement: Judgement, phase: Phase) -> float:
    """How far a model's float64 results were off; infinite where they cannot clear a call."""
    exact = judgement.precision == judgement.eval_precision == "float64"
    # What a constructor computes may be an initial weight, which the comparison replaces.
    if judgement.numbers is not Verdict.PASS or not exact or phase is Phase.BUILD:
        return math.inf
    return judgement.figures.worst


def _could_be_used(fault: Fault, room: float) -> bool:
    return fault.only_float32 or (fault.delta or 0.0) * limits.TRACE <= room


def _confirmed(inquiry: Inquiry, doubtful: list[Suspect]) -> list[Found]:
    """Returns those that show on the model's own values too. One that cannot be tried on them is never cleared."""
    training, judgement = inquiry.training, inquiry.training.judgement
    keys = tuple(dict.fromkeys(suspect.site.call.key for suspect in doubtful if suspect.site.call))
    when = next((divergence.when for divergence in judgement.train.divergences), None)
    steps = when.step if when and when.step and not when.grown else 1
    if any(suspect.site in training.late_sites for suspect in doubtful):
        steps = len(training.last_passes[0].train.steps) or 1
    setup = replace(training.setup, growth=training.growth)
    own = inquiry.evidence[ReplayOwnValues(setup, keys, explain=False, steps=steps)]
    confirmed = []
    for suspect in doubtful:
        key, room = suspect.site.call and suspect.site.call.key, _room(judgement, suspect.site.phase)
        tried = [
            (site, one.written) for site, one in (() if isinstance(own, Unanswered) else own) if site.drawn_key == key
        ]
        shows = any(
            # Ties among the model's own values cannot clear a fault that was found without any.
            (comparison.ties and judgement.numbers is Verdict.WRONG)
            or any(is_again(suspect, site, fault) and _could_be_used(fault, room) for fault in comparison.faults)
            for site, comparison in tried
        )
        if suspect.fault.stop:
            note_unchecked(inquiry, suspect, [comparison for _, comparison in tried])
        elif shows or not is_cleared(inquiry, suspect, [comparison for _, comparison in tried]):
            confirmed.append(suspect.found)
    return confirmed


def note_unchecked(inquiry: Inquiry, suspect: Suspect, tried: Sequence[Comparison]) -> None:
    """Where a replay has aborted, the model's own values must stand in for the drawn ones."""
    faults = [fault for comparison in tried for fault in comparison.faults if not fault.incidental]
    unchecked = any(
        fault.section is not Section.BACKWARD if fault.stop else not may_be_rounding(fault) for fault in faults
    )
    if unchecked or any(comparison.unanswered for comparison in tried):
        inquiry.unanswered.append(f"the replay of {suspect.site.api} aborted, and its own values do not clear it")


def is_again(suspect: Suspect, site: CallSite, fault: Fault) -> bool:
    return fault.sort == suspect.fault.sort and fault.matters(site.discarded)


def is_cleared(inquiry: Inquiry, suspect: Suspect, tried: Sequence[Comparison]) -> bool:
    """Whether a suspect that none of these replays shows may be left out of the causes.

    Where a replay is lacking, a fault on ordinary values stands. Any other leaves the model's calls unanswered.
    """
    if tried and not any(comparison.unanswered for comparison in tried):
        return True
    if not suspect.fault.trial.extreme:
        return False
    reason = next((one.unanswered.reason for one in tried if one.unanswered), "they could not be captured")
    inquiry.unanswered.append(f"{suspect.found.finding.id} could not be tried on the model's own values: {reason}")
    return True
