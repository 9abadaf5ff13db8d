"""The silent findings that change a value which a model uses."""

import math

from compat.investigate.assessment import assess
from compat.investigate.blame.evidence import Evidence, Suspect
from compat.investigate.ledger import Found
from compat.judge.calls import Fault
from compat.judge.models import Judgement
from compat.protocol.calls import Phase
from compat.results.schema import Verdict
from compat.worker.layers.shared_random import is_shared
from compat.worker.model.session import OPTIMIZER

# A fault of a call that the model uses leaves at least this share of itself in the model's results.
_TRACE = 1e-4


def used_faults(evidence: Evidence, suspects: list[Suspect]) -> list[Found]:
    judgement = evidence.attempt.judgement
    certain, doubtful = [], []
    for each in suspects:
        site, fault = each.site, each.fault
        if not fault.kind.silent or not fault.matters(site.discarded):
            continue
        if fault.trial.repeats and site.phase is Phase.BUILD:
            continue  # A random initialiser: any draw is a valid start.
        # Every model takes that very step. And a shared draw hid the real one, which a user gets.
        if site.api == OPTIMIZER or (fault.trial.repeats and is_shared(site.api)):
            certain.append(each.found)
        elif fault.trial.extreme or _could_be_used(fault, _room(judgement, site.phase)):
            doubtful.append(each)
    return certain + (_confirmed(evidence, doubtful) if doubtful else [])


def _room(judgement: Judgement, phase: Phase) -> float:
    """How far a model's float64 results were off; infinite where they cannot clear a call."""
    exact = all(stage.precision == "float64" for stage in judgement.stages)
    # What a constructor computes may be an initial weight, which the comparison replaces.
    if judgement.numbers is not Verdict.PASS or not exact or phase is Phase.BUILD:
        return math.inf
    return max(stage.agreement.worst for stage in judgement.stages)


def _could_be_used(fault: Fault, room: float) -> bool:
    return fault.only_float32 or (fault.delta or 0.0) * _TRACE <= room


def _confirmed(evidence: Evidence, doubtful: list[Suspect]) -> list[Found]:
    """Those that show on the model's own values too."""
    judgement = evidence.attempt.judgement
    by_call: dict[str, list[Suspect]] = {}
    for each in doubtful:
        by_call.setdefault(each.site.call.key if each.site.call else "", []).append(each)
    confirmed: dict[str, Found] = {}
    unseen = set(by_call)
    for site in evidence.with_own_values(by_call):
        unseen.discard(site.drawn_key)
        open_ = [each for each in by_call[site.drawn_key] if each.found.finding.id not in confirmed]
        if not open_ or site.call is None:
            continue
        own, room = assess(evidence.sides, site.call), _room(judgement, site.phase)
        for each in open_:
            same = [fault for fault in own.faults if fault.kind is each.fault.kind and fault.matters(site.discarded)]
            # Ties among the model's own values cannot clear a fault that was found without any.
            tied = own.ties and judgement.numbers is Verdict.WRONG
            if tied or any(_could_be_used(fault, room) for fault in same):
                confirmed[each.found.finding.id] = each.found
    # What could not be captured cannot be cleared.
    return [
        *confirmed.values(),
        *(each.found for key in unseen for each in by_call[key] if not each.fault.trial.extreme),
    ]
