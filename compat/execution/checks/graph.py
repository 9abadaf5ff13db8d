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
from compat.judge.numbers import Divergence, compiled_training
from compat.judge.sites import calls_to_replay
from compat.results.schema import CheckResult, Kind, Verdict
from compat.worker.calls import Call, Form, Phase
from compat.worker.model.randomness import is_shared
from compat.worker.recording import Pass, Stage

NAME = "graph"
API = "torch.nn.Graph"


def check(lane: Lane, entry: Entry, tried: Attempt) -> Checked | None:
    if not lane.candidate.worker.framework.has_graph_mode:
        return None
    return untrainable(tried) or _check(lane, tried, tried.setup.seed)


def _check(lane: Lane, tried: Attempt, seed: int) -> Checked:
    # A graph holds its masks as constants, so eager mode gets the same draws at each step too.
    steady = replace(tried.candidate_setup, precision="float64", mode="steady", seed=seed)
    reference = lane.reference.run(replace(steady, signatures={}), limits.STEADY_STEPS)
    eager = lane.candidate.run(steady, limits.STEADY_STEPS)
    if stop := reference.train.stop or eager.train.stop:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause=f"eager mode in float64 {describe(stop)}"))
    graph = lane.candidate.run(replace(steady, mode="graph"), limits.STEADY_STEPS)
    if graph.train.stop is not None:
        return _stopped(lane, tried, graph.train)
    own, shared = _divergence(eager, graph), _divergence(reference, graph)
    if (first := own or shared) and first.fragile and seed == tried.setup.seed:
        lane.next_model()
        return _check(lane, tried, seed + OTHER_SEED)
    counters = (
        graph.train.steps[-1].buffers != eager.train.steps[-1].buffers
        and compiled_training(eager.train, graph.train).divergence
    )
    examined, found = _replay(lane, tried) if own or counters else ([], [])
    if shared is None:
        checked = Checked(CheckResult(Verdict.PASS), tuple(examined))
    elif own is None:
        checked = failed(f"wrong in eager mode too, and in the same way: {shared}", [], Verdict.WRONG, examined)
    else:
        named = [each for each in found if each.fault and each.fault.kind.silent and not _is_counter(each)]
        fallback = whole_model_finding("", API, own.difference.kind, str(own))
        checked = failed(f"differs from eager mode: {own}", named or [_tagged(fallback)], Verdict.WRONG, examined)
    return replace(checked, result=replace(checked.result, figures=_figures(eager.train, graph.train)))


def _divergence(expected: Pass, graph: Pass) -> Divergence | None:
    """Counters change no value that the model uses, so a wrong one stands in the operator table only."""
    floating = {name for name, each in expected.train.steps[0].buffers.items() if each.dtype.startswith("float")}
    return compiled_training(only_buffers(expected, floating).train, graph.train).divergence


def _is_counter(found: Found) -> bool:
    return (
        found.fault is not None and found.fault.kind is Kind.WRONG_STATE and "num_batches_tracked" in found.fault.result
    )


def _tagged(found: Found) -> Found:
    return replace(found, finding=replace(found.finding, check=NAME))


def _stopped(lane: Lane, tried: Attempt, train: Stage) -> Checked:
    stop = (
        lane.candidate.run(replace(tried.candidate_setup, mode="graph"), 1).train.stop
        if train.stop and not train.stop.exhausted
        else train.stop
    )
    if stop is None or stop.exhausted:
        reason = describe(stop) if stop else "compiles in float32 only, whose noise would hide the answer"
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause=f"the graph {reason}"))
    examined, found = _replay(lane, tried)
    named = [each for each in found if not each.finding.kind.silent and stop.api in (API, each.finding.api)]
    fallback = whole_model_finding(NAME * (stop.api != API), stop.api or API, kind_of(stop), stop.message)
    return failed(f"graph mode only: {stop.message}", named or [_tagged(fallback)], Verdict.BLOCKED, examined)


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
        examined.append(result)
    found = [each for one in examined for each in one.found]
    return [each for each in examined if each.found], found


def _figures(eager: Stage, graph: Stage) -> dict[str, float]:
    step = statistics.median(each.seconds for each in graph.steps[1:])
    return {
        "compile seconds": round(max(0.0, graph.steps[0].seconds - step), 2),
        "graph/eager time": round(step / statistics.median(each.seconds for each in eager.steps[1:]), 2),
    }
