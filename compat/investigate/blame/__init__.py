"""Which of the findings about a model's calls stop it, or change a value that it uses."""

import math
from dataclasses import dataclass

from compat.investigate.blame.blockers import blockers, from_stop
from compat.investigate.blame.evidence import Evidence
from compat.investigate.blame.last_resort import explain_otherwise
from compat.investigate.blame.wrong_numbers import used_faults
from compat.investigate.ledger import Examined, Found
from compat.investigate.train import Attempt
from compat.judge.models import Judgement
from compat.judge.sites import calls_to_replay
from compat.protocol.calls import Arguments, Call, CallSite, Form, Operand, Phase
from compat.protocol.recording import LEARNING_RATE, MOMENTUM
from compat.protocol.stops import StopReason
from compat.results.schema import OperatorRow, Verdict
from compat.sides.pair import Sides
from compat.worker.model.session import OPTIMIZER

_SETTINGS = {"lr": repr(LEARNING_RATE), "momentum": repr(MOMENTUM)}
_STEP = CallSite(
    OPTIMIZER, Call(OPTIMIZER, Form.OPTIMIZER, Arguments(("[x0]",), _SETTINGS), (Operand((3, 4)),)), Phase.TRAIN, ""
)


@dataclass(frozen=True)
class Conclusion:
    judgement: Judgement
    causes: tuple[Found, ...] = ()
    examined: tuple[Examined, ...] = ()
    module: str = ""
    """The first that diverges, where no call explains the difference."""


def conclude(sides: Sides, tried: Attempt) -> Conclusion:
    judgement, evidence, sites = tried.judgement, Evidence(sides, tried), calls_to_replay(tried.sites)
    if tried.candidate is None:
        return Conclusion(judgement)
    passes = filter(None, (tried.candidate.single, tried.candidate.double))
    if any(stage.stop and stage.stop.reason is StopReason.TIME for each in passes for stage in each.stages):
        # Its calls would hang one after the other.
        for site in sites:
            evidence.add_row(OperatorRow(site.api, Verdict.INCONCLUSIVE, note="the model ran out of time"))
        return Conclusion(
            judgement, tuple(from_stop(evidence, stop) for stop in judgement.stops), tuple(evidence.examined)
        )
    suspects = evidence.examine([*sites, _STEP])
    silent, module = used_faults(evidence, suspects), ""
    loud = blockers(evidence, suspects, misshapen=any(each.fault and each.fault.delta == math.inf for each in silent))
    if judgement.numbers is Verdict.WRONG and not silent:
        judgement, silent, module = explain_otherwise(evidence)
    causes = {each.finding.id: each for each in (*loud, *silent)}
    return Conclusion(judgement, tuple(causes.values()), tuple(evidence.examined), module)
