"""Training in the candidate's graph mode, against its own eager mode and against the reference."""

import re
import statistics
from dataclasses import replace

from compat.catalog import Entry
from compat.frameworks import Framework
from compat.judge.calls.sites import calls_to_replay
from compat.judge.calls.tables import Tables, judge_call
from compat.judge.checks.training import failed, of_divergence, of_stop, untrainable
from compat.judge.evidence import ReplayCalls, RunCandidate, RunReference
from compat.judge.findings import Found
from compat.judge.model.inquiry import Inquiry, replay_sites
from compat.judge.numbers import quantities
from compat.judge.numbers.agreement import compiled_training
from compat.judge.numbers.passes import describe
from compat.protocol import limits
from compat.protocol.calls import Call, Form, Phase
from compat.protocol.operator_traits import shares_draws
from compat.protocol.recording import Mode, Stage
from compat.protocol.stops import Stop
from compat.results.schema import CheckResult, Kind, Verdict

NAME = "graph"


def check(inquiry: Inquiry, entry: Entry, candidate: type[Framework]) -> CheckResult | None:
    if not candidate.has_graph_mode:
        return None
    if (answer := untrainable(inquiry.training)) is not None:
        return answer
    # A graph holds its masks as constants, so eager mode gets the same draws at each step too.
    steady = replace(inquiry.training.candidate_setup, mode=Mode.STEADY, learning_rate=limits.GRAPH_LEARNING_RATE)
    reference = inquiry.evidence[RunReference(replace(steady, signatures={}), limits.STEADY_STEPS)].train
    eager = inquiry.evidence[RunCandidate(steady, limits.STEADY_STEPS)].train
    if stop := reference.stop or eager.stop:
        return CheckResult(Verdict.INCONCLUSIVE, cause=f"eager mode {describe(stop)}")
    graph = inquiry.evidence[RunCandidate(replace(steady, mode=Mode.GRAPH), limits.STEADY_STEPS)].train
    if graph.stop is not None:
        return _stopped(inquiry, candidate.graph_api, graph.stop)
    return replace(_judged(inquiry, candidate.graph_api, reference, eager, graph), figures=_figures(eager, graph))


def _judged(inquiry: Inquiry, api: str, reference: Stage, eager: Stage, graph: Stage) -> CheckResult:
    recorded = inquiry.training.reference
    single = recorded.single.train.steps[0]
    double = next(iter(recorded.double.train.steps if recorded.double else ()), single)
    own, shared = (compiled_training(each, graph, single, double) for each in (eager, reference))
    miscounts = any(each.delta for each in quantities.buffers(eager.steps[0], graph.steps[0]) if each.counter)
    found = _replay(inquiry, only_modules=not own.divergence) if own.divergence or miscounts else []
    eager_divergence = next(iter(inquiry.training.judgement.train.divergences), None)
    if own.divergence and not (eager_divergence and not shared.divergence and not shared.too_noisy):
        named = [each for each in found if each.finding.kind.silent and not _is_counter(each)]
        cause = f"graph mode only: {own.divergence}"
        return failed(inquiry, Verdict.WRONG, cause, named or of_divergence(NAME, api, own.divergence))
    if eager_divergence and not own.divergence:
        return CheckResult(Verdict.WRONG, cause=f"wrong in eager mode too, and in the same way: {eager_divergence}")
    unsure = "" if own.divergence else own.too_noisy
    return CheckResult(Verdict.INCONCLUSIVE if unsure else Verdict.PASS, cause=unsure)


def _is_counter(found: Found) -> bool:
    return found.fault is not None and found.fault.kind is Kind.WRONG_STATE and found.fault.in_integers


def _stopped(inquiry: Inquiry, api: str, stop: Stop) -> CheckResult:
    if stop.exhausted:
        return CheckResult(Verdict.INCONCLUSIVE, cause=f"the graph {describe(stop)}")
    named = [
        each for each in _replay(inquiry) if not each.finding.kind.silent and stop.api in ("", api, each.finding.api)
    ]
    return failed(
        inquiry, Verdict.BLOCKED, f"graph mode only: {stop.message}", named or of_stop(NAME, stop.api or api, stop)
    )


def _replay(inquiry: Inquiry, only_modules: bool = False) -> list[Found]:
    """The forward of one call of each spelling that is right in eager mode: each costs a compilation."""
    calls: dict[str, tuple[Call, str]] = {}
    for site, replayed in replay_sites(inquiry.evidence, Tables(), calls_to_replay(inquiry.training.sites)):
        call, (eager, _) = replayed.working.call, judge_call(replayed)
        if site.phase is not Phase.TRAIN or shares_draws(site.api) or not call.operands:
            continue
        # What returns no tensor cannot be a graph's output.
        if eager.forward is Verdict.PASS and (call.form is Form.MODULE or (eager.backward and not only_modules)):
            operands = tuple(replace(each, requires_grad=False, view=None) for each in call.operands)
            compiled = replace(call, operands=operands, in_graph=True, grad_enabled=False)
            calls.setdefault(call.api + re.sub(r"\d+", "", str(call.arguments)), (compiled, site.place))
    everything = []
    replays = inquiry.evidence[ReplayCalls(tuple(call for call, _ in calls.values()))]
    for (call, where), replayed in zip(calls.values(), replays, strict=True):
        row, found = judge_call(replayed, where)
        inquiry.tables.add(found, replace(row, api=f"{call.api} in a graph") if found else None)
        everything += found
    return everything


def _figures(eager: Stage, graph: Stage) -> dict[str, float]:
    step = statistics.median(each.seconds for each in graph.steps[1:])
    return {
        "compile seconds": round(max(0.0, graph.steps[0].seconds - step), 2),
        "graph/eager time": round(step / statistics.median(each.seconds for each in eager.steps[1:]), 2),
    }
