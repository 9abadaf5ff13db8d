"""The silent findings that change a value which a model uses."""

import math
from dataclasses import replace

from compat.judge import limits
from compat.judge.call import Fault
from compat.judge.evidence import ReplayOwnValues
from compat.judge.facts import Unanswered
from compat.judge.findings import Found
from compat.judge.inquiry import Inquiry, Suspect
from compat.judge.training import Judgement
from compat.protocol.calls import Phase
from compat.protocol.operator_traits import OPTIMIZER, shares_draws, writes_in_place
from compat.results.schema import Verdict


def used_faults(inquiry: Inquiry, suspects: list[Suspect]) -> list[Found]:
    judgement = inquiry.training.judgement
    certain, doubtful = [], []
    for each in suspects:
        site, fault = each.site, each.fault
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


def may_be_rounding(fault: Fault) -> bool:
    """Among all of a model's own values, some call can be ill-conditioned by chance, and a long sum loses digits."""
    return fault.only_float32 and fault.delta is not None and fault.delta < limits.TOO_NOISY


def _room(judgement: Judgement, phase: Phase) -> float:
    """How far a model's float64 results were off; infinite where they cannot clear a call."""
    exact = all(stage.precision == "float64" for stage in judgement.stages)
    # What a constructor computes may be an initial weight, which the comparison replaces.
    if judgement.numbers is not Verdict.PASS or not exact or phase is Phase.BUILD:
        return math.inf
    return max(stage.agreement.worst for stage in judgement.stages)


def _could_be_used(fault: Fault, room: float) -> bool:
    return fault.only_float32 or (fault.delta or 0.0) * limits.TRACE <= room


def _confirmed(inquiry: Inquiry, doubtful: list[Suspect]) -> list[Found]:
    """Those that show on the model's own values too."""
    judgement = inquiry.training.judgement
    keys = tuple(dict.fromkeys(each.site.call.key for each in doubtful if each.site.call))
    when = judgement.train.agreement.divergence and judgement.train.agreement.divergence.when
    steps = when.step if when and when.step and not when.grown else 1
    setup = replace(inquiry.training.setup, growth=inquiry.training.growth)
    own = inquiry.evidence[ReplayOwnValues(setup, keys, explain=False, steps=steps)]
    confirmed = []
    for each in doubtful:
        replays = [] if isinstance(own, Unanswered) else own
        mine = [
            (site, replayed.written)
            for site, replayed in replays
            if each.site.call and site.drawn_key == each.site.call.key
        ]
        for site, comparison in mine:
            same = [
                fault for fault in comparison.faults if fault.sort == each.fault.sort and fault.matters(site.discarded)
            ]
            # Ties among the model's own values cannot clear a fault that was found without any.
            tied = comparison.ties and judgement.numbers is Verdict.WRONG
            if tied or any(_could_be_used(fault, _room(judgement, site.phase)) for fault in same):
                confirmed.append(each.found)
        if not mine and not each.fault.trial.extreme:
            confirmed.append(each.found)  # What could not be captured cannot be cleared.
    return confirmed
