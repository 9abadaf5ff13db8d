"""Training in the candidate's graph mode, against its own eager mode and against the reference."""

import re
import statistics
from dataclasses import replace

from compat.catalog import Entry
from compat.investigate.checks.checked import Checked, failed, untrainable, whole_model_finding
from compat.investigate.examination import examine
from compat.investigate.ledger import Examined, Found
from compat.investigate.train import Attempt
from compat.judge import causes, limits, quantities
from compat.judge.calls import kind_of
from compat.judge.models import describe
from compat.judge.numbers import compiled_training
from compat.judge.sites import calls_to_replay
from compat.protocol.calls import Call, Form, Phase
from compat.protocol.recording import Mode, Stage
from compat.protocol.stops import Stop
from compat.results.schema import CheckResult, Kind, Verdict
from compat.sides.pair import Sides
from compat.worker.layers.shared_random import is_shared

NAME = "graph"
API = "torch.nn.Graph"
# Large, so that float32 weights show their updates.
_LEARNING_RATE = 2.0**-4


def check(sides: Sides, entry: Entry, tried: Attempt) -> Checked | None:
    if not sides.candidate.worker.framework.has_graph_mode:
        return None
    if (answer := untrainable(tried)) is not None:
        return answer
    # A graph holds its masks as constants, so eager mode gets the same draws at each step too.
    steady = replace(tried.candidate_setup, mode=Mode.STEADY, learning_rate=_LEARNING_RATE)
    reference = sides.reference.run(replace(steady, signatures={}), limits.STEADY_STEPS).train
    eager = sides.candidate.run(steady, limits.STEADY_STEPS).train
    if stop := reference.stop or eager.stop:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause=f"eager mode {describe(stop)}"))
    graph = sides.candidate.run(replace(steady, mode=Mode.GRAPH), limits.STEADY_STEPS).train
    if graph.stop is not None:
        sides.candidate.worker.stop()  # After a failed compilation, the next one aborts.
        return _stopped(sides, tried, graph.stop)
    checked = _judged(sides, tried, reference, eager, graph)
    return replace(checked, result=replace(checked.result, figures=_figures(eager, graph)))


def _judged(sides: Sides, tried: Attempt, reference: Stage, eager: Stage, graph: Stage) -> Checked:
    single = tried.reference.single.train.steps[0]
    double = next(iter(tried.reference.double.train.steps if tried.reference.double else ()), single)
    own, shared = (compiled_training(each, graph, single, double) for each in (eager, reference))
    miscounts = any(
        each.delta for each in quantities.buffers(eager.steps[0], graph.steps[0]) if "num_batches" in each.place
    )
    examined, found = (
        _replay(sides, tried, only_modules=not own.divergence) if own.divergence or miscounts else ([], [])
    )
    eager_divergence = tried.judgement.train.agreement.divergence
    if own.divergence and not (eager_divergence and not shared.divergence and not shared.too_noisy):
        named = [each for each in found if each.fault and each.fault.kind.silent and not _is_counter(each)]
        fallback = whole_model_finding(NAME, API, own.divergence.difference.kind, str(own.divergence))
        return failed(f"graph mode only: {own.divergence}", named or [fallback], Verdict.WRONG, examined)
    if eager_divergence and not own.divergence:
        return failed(f"wrong in eager mode too, and in the same way: {eager_divergence}", [], Verdict.WRONG, examined)
    unsure = "" if own.divergence else own.too_noisy
    return Checked(CheckResult(Verdict.INCONCLUSIVE if unsure else Verdict.PASS, cause=unsure), tuple(examined))


def _is_counter(found: Found) -> bool:
    return (
        found.fault is not None and found.fault.kind is Kind.WRONG_STATE and "num_batches_tracked" in found.fault.result
    )


def _stopped(sides: Sides, tried: Attempt, stop: Stop) -> Checked:
    if stop.exhausted:
        return Checked(CheckResult(Verdict.INCONCLUSIVE, cause=f"the graph {describe(stop)}"))
    examined, found = _replay(sides, tried)
    named = [each for each in found if not each.finding.kind.silent and stop.api in ("", API, each.finding.api)]
    fallback = whole_model_finding(NAME, stop.api or API, kind_of(stop), stop.message)
    return failed(f"graph mode only: {stop.message}", named or [fallback], Verdict.BLOCKED, examined)


def _replay(sides: Sides, tried: Attempt, only_modules: bool = False) -> tuple[list[Examined], list[Found]]:
    """The forward of one call of each spelling that is right in eager mode: each costs a compilation."""
    calls: dict[str, tuple[Call, str]] = {}
    for site in calls_to_replay(tried.sites):
        call = site.call
        if call is None or site.phase is not Phase.TRAIN or is_shared(site.api) or not call.operands:
            continue
        if only_modules and call.form is not Form.MODULE:
            continue
        eager = examine(sides, call, site.where).row
        # What returns no tensor cannot be a graph's output.
        if eager.forward is Verdict.PASS and (eager.backward is not None or call.form is Form.MODULE):
            call = call if eager.call is Verdict.PASS else causes.plainest(call)
            calls.setdefault(call.api + re.sub(r"\d+", "", str(call.arguments)), (call, site.where))
    examined = []
    for call, where in calls.values():
        operands = tuple(replace(each, requires_grad=False, view=None) for each in call.operands)
        result = examine(sides, replace(call, operands=operands, in_graph=True, grad_enabled=False), where, probe=False)
        examined.append(replace(result, row=replace(result.row, api=f"{call.api} in a graph")))
    found = [each for one in examined for each in one.found]
    return [each for each in examined if each.found], found


def _figures(eager: Stage, graph: Stage) -> dict[str, float]:
    step = statistics.median(each.seconds for each in graph.steps[1:])
    return {
        "compile seconds": round(max(0.0, graph.steps[0].seconds - step), 2),
        "graph/eager time": round(step / statistics.median(each.seconds for each in eager.steps[1:]), 2),
    }
