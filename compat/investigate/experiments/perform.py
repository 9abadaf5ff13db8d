"""Performs the experiments that the judge asks for."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import singledispatch
from typing import Any

import numpy as np

from compat.errors import CompatError
from compat.investigate.calls.explain import examine, examine_all
from compat.investigate.calls.replay import Known, Replayer
from compat.investigate.experiments.train import first_shape_that_trains, train
from compat.investigate.machinery.journal import examine_journal
from compat.investigate.machinery.probes import run_probes
from compat.investigate.reduce.search import reduce_model
from compat.investigate.reproducers import demonstrations, reproduce
from compat.investigate.sweep.optimizers import examine_optimizer
from compat.judge import evidence as asked
from compat.judge.answers import Unanswered
from compat.judge.calls.faults import may_be_rounding
from compat.judge.calls.tables import Tables
from compat.judge.evidence import Evidence, Experiment, Needed, Shapes
from compat.judge.facts import CallEvidence, Comparison, Outline, Reduction, Training, Tried
from compat.judge.model.blame import conclude
from compat.judge.model.inquiry import Inquiry
from compat.judge.numbers.passes import describe
from compat.protocol.calls import Arguments, Call, CallSite, Form, Operand
from compat.protocol.recording import Capture, Mode, Pass, Setup
from compat.protocol.samples import Sample
from compat.protocol.script_run import ScriptRun
from compat.protocol.values import stored

_TOO_LARGE = Unanswered("its values are too large to keep", lost=True)


def settle[T](replayer: Replayer, decide: Callable[[Evidence], T]) -> T:
    """The judge's answer, once it has had each fact that it asks for."""
    evidence = Evidence()
    while True:
        try:
            return decide(evidence)
        except Needed as needed:
            experiment = needed.experiment
        replayer.sides.next_model()
        evidence = evidence.with_fact(experiment, perform(experiment, replayer))


@singledispatch
def perform(experiment: Experiment[Any], replayer: Replayer) -> object:
    raise NotImplementedError(experiment)


@perform.register
def _train(experiment: asked.Train, replayer: Replayer) -> Training:
    return train(replayer.sides, experiment)


@perform.register
def _run_reference(experiment: asked.RunReference, replayer: Replayer) -> Pass:
    return replayer.sides.reference.run(experiment.setup, experiment.steps)


@perform.register
def _run_candidate(experiment: asked.RunCandidate, replayer: Replayer) -> Pass:
    return replayer.sides.candidate.run(experiment.setup, experiment.steps)


@perform.register
def _replay_calls(experiment: asked.ReplayCalls, replayer: Replayer) -> tuple[CallEvidence, ...]:
    return tuple(examine_all(replayer, experiment.calls, experiment.other_spellings))


@perform.register
def _replay_own_values(
    experiment: asked.ReplayOwnValues, replayer: Replayer
) -> tuple[tuple[CallSite, CallEvidence], ...] | Unanswered:
    replayed, shown = [], set()
    with tempfile.TemporaryDirectory(dir=replayer.sides.scratch) as folder:
        setup = replace(experiment.setup, record_calls=True, capture=Capture(folder, experiment.keys))
        done = replayer.sides.reference.run(setup, experiment.steps)
        stops = [stage.stop for stage in done.stages if stage.stop and (stage is done.train or not stage.stop.error)]
        if stops:
            return Unanswered(f"the reference {describe(stops[0])}", exhausted=stops[0].exhausted)
        for site in (
            site for stage in (done.train, done.grown, done.eval, done.after, done.build) for site in stage.sites
        ):
            if site.drawn_key in shown:
                continue
            if site.call is None:
                lacking = Comparison(Call(site.api, Form.FUNCTION, Arguments()), unanswered=_TOO_LARGE)
                replayed.append((site, CallEvidence(lacking, lacking)))
                continue
            if not experiment.with_nan and any(map(_has_nan, site.call.operands)):
                continue
            comparison = replayer.compare(site.call)
            if any(not fault.incidental and not may_be_rounding(fault) for fault in comparison.faults):
                shown.add(site.drawn_key)  # The layers that make the same call would only repeat it.
            explains = experiment.explain and comparison.faults
            replayed.append((site, examine(replayer, site.call) if explains else CallEvidence(comparison, comparison)))
    return tuple(replayed)


def _has_nan(operand: Operand) -> bool:
    return (values := stored(operand)) is not None and bool(np.isnan(values).any())


@perform.register
def _record_calls(experiment: asked.RecordCalls, replayer: Replayer) -> Outline | Unanswered:
    sides, recipe = replayer.sides, experiment.recipe
    # One sample costs least, but a batch norm after global pooling needs two.
    batches = [recipe.batch] if experiment.whole_batch else [1, 2]
    for batch in () if experiment.real else tuple(batches):
        setup = Setup(
            replace(recipe, batch=batch), recipe.shapes[0], sides.settings.seed, record_calls=True, mode=Mode.OUTLINE
        )
        if not (done := sides.reference.run(setup, 1)).train.stop:
            return Outline(setup, tuple(done.sites))
        if "meta" in done.train.stop.message.lower():
            break  # It needs values.
        batches = batches[-1:]
    for batch in sorted({min(recipe.batch, each) for each in (batches[-1:] if experiment.real else batches)}):
        setup, done = first_shape_that_trains(sides, replace(recipe, batch=batch), sides.settings.seed)
        if not done.train.stop or done.train.stop.exhausted:
            break
    if stop := done.train.stop:
        return Unanswered(f"the reference {describe(stop)}", exhausted=stop.exhausted, lost=not stop.error)
    return Outline(setup, tuple(done.sites))


@perform.register
def _initialise(experiment: asked.Initialise, replayer: Replayer) -> dict[str, Sample] | Unanswered:
    side = replayer.sides.candidate if experiment.on_candidate else replayer.sides.reference
    built = side.initialise(experiment.asked)
    return Unanswered(f"building it again {describe(built.stop)}") if built.stop else built.initial


@perform.register
def _reduce_model(experiment: asked.ReduceModel, replayer: Replayer) -> Reduction | Unanswered:
    return reduce_model(replayer, experiment)


@perform.register
def _show_relation(experiment: asked.ShowRelation, replayer: Replayer) -> str | None:
    return demonstrations.of_relation(replayer, experiment)


@perform.register
def _show_constructor(experiment: asked.ShowConstructor, replayer: Replayer) -> str | None:
    return demonstrations.of_constructor(replayer, experiment)


@perform.register
def _show_checkpoint(experiment: asked.ShowCheckpoint, replayer: Replayer) -> str | None:
    return demonstrations.of_checkpoint(replayer, experiment)


@perform.register
def _prove_missing(experiment: asked.ProveMissing, replayer: Replayer) -> str | None:
    return reproduce.for_missing(replayer, experiment.api)


@perform.register
def _list_supplied(experiment: asked.ListSupplied, replayer: Replayer) -> dict[str, str | None]:
    return {api: reproduce.for_missing(replayer, api) for api in sorted(replayer.sides.candidate.supplied)}


@perform.register
def _order_parameters(experiment: asked.OrderParameters, replayer: Replayer) -> tuple[Shapes, Shapes]:
    sides = replayer.sides
    setup, _ = first_shape_that_trains(sides, experiment.original, sides.settings.seed)
    port = sides.candidate.parameter_order(Setup(experiment.port, setup.shape, setup.seed))
    return sides.reference.parameter_order(setup) if port else {}, port


@perform.register
def _on_one_python(experiment: asked.OnOnePython, replayer: Replayer) -> asked.Control | Unanswered | None:
    ours, theirs = pythons = replayer.sides.pythons
    if ours == theirs:
        return None

    def control(evidence: Evidence) -> asked.Control:
        training = asked.Train(experiment.recipe)
        conclusion = conclude(Inquiry(evidence, Tables(), training=evidence[training]), training, None)
        return asked.Control(conclusion.answers, conclusion.causes, pythons)

    try:
        with replayer.sides.on_one_python() as sides:
            return settle(Replayer(sides, Known()), control)
    except CompatError as error:
        return Unanswered(f"the sides run on Python {ours} and {theirs}, and none could stand in: {error}")


@perform.register
def _run_script(experiment: asked.RunScript, replayer: Replayer) -> ScriptRun:
    return replayer.sides.run_script(experiment.setup, experiment.on_candidate)


@perform.register
def _replay_optimizer(experiment: asked.ReplayOptimizer, replayer: Replayer) -> CallEvidence:
    return examine_optimizer(replayer, experiment.call)


@perform.register
def _examine_journal(experiment: asked.ExamineJournal, replayer: Replayer) -> tuple[Tried, ...]:
    return examine_journal(replayer.sides, experiment.journal, experiment.more)


@perform.register
def _run_probes(experiment: asked.RunProbes, replayer: Replayer) -> tuple[Tried, ...]:
    return run_probes(replayer, experiment.apis)


@perform.register
def _prove_parameter(experiment: asked.ProveParameter, replayer: Replayer) -> str | None:
    return reproduce.for_parameter(replayer, experiment.api, experiment.name)
