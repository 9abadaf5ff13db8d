"""Chooses the trials of a call, and finds what they should give. Runs on the reference."""

from dataclasses import replace

from compat.frameworks import Framework
from compat.protocol.calls import FLOAT, HALVES, Call, Form
from compat.protocol.last_call import LastCall
from compat.protocol.replay import Domain, Expectations, Expected, Outcome, Question, Trial
from compat.protocol.stops import Stop, StopReason
from compat.worker.replay.runner import Runner

_RANDOM_SAMPLES = 1 << 15
_FEWEST_REPEATS, _MOST_REPEATS = 24, 96
# A module with more results, its weights and their gradients among them, is a whole model.
_MOST_RESULTS = 100
_TOO_LARGE = "a whole model that draws random numbers is not repeated for its statistics"


def expect(framework: Framework, last_call: LastCall, question: Question) -> Expectations:
    call = question.call

    def run(trial: Trial) -> Outcome:
        return Runner(framework, last_call, call, trial).run_if_valid()

    accepted: list[tuple[Trial, Outcome]] = []
    rejected = None
    for domain in Domain if _draws_values(call) else [Domain.SIGNED]:
        trial = Trial("float32", question.seed, domain)
        runner = Runner(framework, last_call, call, trial)
        runner.watch_generator = True
        outcome = runner.run_if_valid()
        if outcome.stop is not None:
            rejected = rejected or outcome.stop
            # Values between 0 and 1 suit whatever checks its input, so if they do not help, none will.
            if domain is Domain.SIGNED and _draws_values(call) and run(replace(trial, domain=Domain.UNIT)).stop:
                break
            continue
        if question.brief and call.form is Form.MODULE and len(outcome.results) > _MOST_RESULTS:
            if runner.drew_random:
                return Expectations(rejected=Stop(StopReason.RAISES, call.api, _TOO_LARGE), is_a_model=True)
            return Expectations((Expected(trial, outcome),), is_a_model=True)
        if runner.drew_random:
            size = max((each.size for each in outcome.values), default=1)
            trial = replace(trial, repeats=min(_MOST_REPEATS, max(_FEWEST_REPEATS, _RANDOM_SAMPLES // max(size, 1))))
            outcome = run(trial)
            return Expectations(rejected=outcome.stop) if outcome.stop else Expectations((Expected(trial, outcome),))
        accepted.append((trial, outcome))
        if _is_finite(outcome):
            break
    if not accepted:
        return Expectations(rejected=rejected)
    trial, single = accepted[-1] if _is_finite(accepted[-1][1]) else accepted[0]
    if question.brief:
        return Expectations((Expected(trial, single),))
    double = run(wide := replace(trial, precision="float64"))
    trials = [Expected(trial, single, None if double.stop else double)]
    if not single.results:
        return Expectations(tuple(trials))
    if double.stop is None:
        trials.append(Expected(wide, double, single))
    if _has_edges(call) and (edge := run(replace(trial, extreme=True))).stop is None:
        exact = run(replace(wide, extreme=True))
        trials.append(Expected(replace(trial, extreme=True), edge, None if exact.stop else exact))
    return Expectations(tuple(trials))


def _draws_values(call: Call) -> bool:
    drawn = (
        each.dtype in (FLOAT, "float64", *HALVES) and each.values is None and each.file is None
        for each in call.operands
    )
    return any(drawn) or (call.form is Form.MODULE and call.forward is not None and not call.state)


def _is_finite(outcome: Outcome) -> bool:
    return not any(each.non_finite for each in outcome.values)


def _has_edges(call: Call) -> bool:
    first = call.operands[0] if call.operands else None
    if first is None or first.dtype != FLOAT or first.values is not None or first.file is not None:
        return False
    return not call.form.is_procedure and not call.second_order
