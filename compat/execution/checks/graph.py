"""Training in the candidate's graph mode, against its own eager mode and against the reference."""

import re
import statistics
from dataclasses import replace

from compat.catalog import Entry
from compat.execution.checks.checked import Checked, failed, untrainable, whole_model_finding
from compat.execution.examination import Examined, Found, examine
from compat.execution.lane import Lane
from compat.execution.training import OTHER_SEED, Attempt
from compat.judge import causes, limits
from compat.judge.calls import kind_of
from compat.judge.models import describe, only_buffers
from compat.judge.numbers import Divergence, compiled_in_float32, compiled_training
from compat.judge.sites import calls_to_replay
from compat.results.schema import CheckResult, Kind, Verdict
from compat.worker.calls import Call, Form, Phase
from compat.worker.model.randomness import is_shared
from compat.worker.recording import Pass, Setup, Stage
from compat.worker.stops import Stop

NAME = "graph"
API = "torch.nn.Graph"


def check(lane: Lane, entry: Entry, tried: Attempt) -> Checked | None:
    if not lane.candidate.worker.framework.has_graph_mode:
        return None
    if (answer := untrainable(tried)) is not None:
        return answer
    # As users run it, in float32 and with momentum. This shows what stops a graph, and how fast it is.
    eager = lane.candidate.run(replace(tried.candidate_setup, mode="steady"), limits.STEADY_STEPS).train
    graph = _compiled(lane, tried.candidate_setup).train
    if stop := eager.stop:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause=f"eager mode {describe(stop)}"))
    if stop := graph.stop:
        return _stopped(lane, tried, stop)
    rounded = tried.reference.double.train if tried.reference.double else Stage()
    checked = _numbers(
        lane, tried, tried.setup.seed, compiled_in_float32(eager, graph, tried.reference.single.train, rounded)
    )
    return replace(checked, result=replace(checked.result, figures=_figures(eager, graph)))


def _compiled(lane: Lane, setup: Setup) -> Pass:
    done = lane.candidate.run(replace(setup, mode="graph"), limits.STEADY_STEPS)
    if done.train.stop:
        lane.candidate.worker.stop()  # After a failed compilation, the next one aborts.
    return done


def _numbers(lane: Lane, tried: Attempt, seed: int, narrow: Divergence | None) -> Checked:
    # A graph holds its masks as constants, so eager mode gets the same draws at each step too. It has no momentum
    # kernel for float64.
    steady = replace(tried.candidate_setup, precision="float64", mode="steady", momentum=0.0, seed=seed)
    reference = lane.reference.run(replace(steady, signatures={}), limits.STEADY_STEPS)
    eager, graph = lane.candidate.run(steady, limits.STEADY_STEPS), _compiled(lane, steady)
    if stop := reference.train.stop or eager.train.stop or graph.train.stop:
        own = shared = narrow
        if narrow is None:
            return Checked(
                CheckResult(Verdict.INCONCLUSIVE, cause=f"float32 is too noisy to judge, and float64 {describe(stop)}")
            )
    else:
        own, shared = _divergence(eager, graph), _divergence(reference, graph)
        if (first := own or shared) and first.fragile and seed == tried.setup.seed:
            lane.next_model()
            return _numbers(lane, tried, seed + OTHER_SEED, narrow)
        own, shared = own or narrow, shared or narrow
    examined, found = (
        _replay(lane, tried) if own or compiled_training(eager.train, graph.train).divergence else ([], [])
    )
    if shared is None:
        return Checked(CheckResult(Verdict.PASS), tuple(examined))
    if own is None:
        return failed(f"wrong in eager mode too, and in the same way: {shared}", [], Verdict.WRONG, examined)
    named = [each for each in found if each.fault and each.fault.kind.silent and not _is_counter(each)]
    fallback = whole_model_finding(NAME, API, own.difference.kind, str(own))
    return failed(f"graph mode only: {own}", named or [fallback], Verdict.WRONG, examined)


def _divergence(expected: Pass, graph: Pass) -> Divergence | None:
    """Counters change no value that the model uses, so a wrong one stands in the operator table only."""
    floating = {name for name, each in expected.train.steps[0].buffers.items() if each.dtype.startswith("float")}
    return compiled_training(only_buffers(expected, floating).train, graph.train).divergence


def _is_counter(found: Found) -> bool:
    return (
        found.fault is not None and found.fault.kind is Kind.WRONG_STATE and "num_batches_tracked" in found.fault.result
    )


def _stopped(lane: Lane, tried: Attempt, stop: Stop) -> Checked:
    if stop.exhausted:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause=f"the graph {describe(stop)}"))
    examined, found = _replay(lane, tried)
    named = [each for each in found if not each.finding.kind.silent and stop.api in ("", API, each.finding.api)]
    fallback = whole_model_finding(NAME, stop.api or API, kind_of(stop), stop.message)
    return failed(f"graph mode only: {stop.message}", named or [fallback], Verdict.BLOCKED, examined)


def _replay(lane: Lane, tried: Attempt) -> tuple[list[Examined], list[Found]]:
    """The forward of one call of each spelling that is right in eager mode: each costs a compilation."""
    calls: dict[str, tuple[Call, str]] = {}
    for site in calls_to_replay(tried.sites):
        call = site.call
        if call is None or site.phase is not Phase.TRAIN or is_shared(site.api) or not call.operands:
            continue
        eager = examine(lane, call, site.where).row
        # What returns no tensor cannot be a graph's output.
        if eager.forward is Verdict.PASS and (eager.backward is not None or call.form is Form.MODULE):
            call = call if eager.call is Verdict.PASS else causes.plainest(call)
            calls.setdefault(call.api + re.sub(r"\d+", "", str(call.arguments)), (call, site.where))
    examined = []
    for call, where in calls.values():
        operands = tuple(replace(each, requires_grad=False, view=None) for each in call.operands)
        result = examine(lane, replace(call, operands=operands, in_graph=True, grad_enabled=False), where, probe=False)
        examined.append(replace(result, row=replace(result.row, api=f"{call.api} in a graph")))
    found = [each for one in examined for each in one.found]
    return [each for each in examined if each.found], found


def _figures(eager: Stage, graph: Stage) -> dict[str, float]:
    step = statistics.median(each.seconds for each in graph.steps[1:])
    return {
        "compile seconds": round(max(0.0, graph.steps[0].seconds - step), 2),
        "graph/eager time": round(step / statistics.median(each.seconds for each in eager.steps[1:]), 2),
    }
