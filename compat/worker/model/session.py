"""One model in one precision: built, evaluated, trained, given grown weights, and at last evaluated again."""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any

import numpy as np

from compat.protocol.calls import Phase
from compat.protocol.draws import Array
from compat.protocol.fingerprint import Fingerprint, added_since
from compat.protocol.last_call import LastCall
from compat.protocol.operator_traits import BACKWARD, OPTIMIZER
from compat.protocol.recording import MOMENTUM, Mode, Setup, Stage, Step
from compat.protocol.samples import sample_of
from compat.worker.layers import what_if
from compat.worker.layers.failures import Guard
from compat.worker.layers.float64 import Widening
from compat.worker.layers.half_precision import HalfPrecision
from compat.worker.layers.observer import Observer
from compat.worker.layers.parameter_order import Layout
from compat.worker.layers.places import Places
from compat.worker.layers.record import Recorder
from compat.worker.layers.shared_random import Randomness
from compat.worker.model import checkpoint, load, weights
from compat.worker.model.meta_device import outline
from compat.worker.model.module_outputs import Watch
from compat.worker.model.outputs import Attributes, leaves, skeleton
from compat.worker.model.sampled_init import sampled_initialisers
from compat.worker.model.tasks import Batch, Exercise
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Invocation, Layer

# Every free step sees this batch, so that a few small steps can learn it and the loss falls.
_BATCH = "step 0"


class Session:
    def __init__(self, swap: Swap, last_call: LastCall, setup: Setup) -> None:
        self._swap, self._framework, self._last_call, self._setup = swap, swap.framework, last_call, setup
        waits = setup.precision == "float32" and setup.mode not in (Mode.GRAPH, Mode.ALONE)
        guard = Guard(swap, last_call, setup.signatures, sync=waits)
        self._is_eager = setup.mode in (Mode.EAGER, Mode.PENALTY)
        self._randomness = Randomness(swap, setup.seed, keeps_relations=self._is_eager and not setup.fresh_draws)
        self._recorder = (
            Recorder(swap.framework, setup.capture, setup.mode is Mode.OUTLINE) if setup.record_calls else None
        )
        self._observer = Observer(swap, last_call, guard, self._randomness, self._recorder)
        self._observer.shares_draws, self._calling = setup.mode is not Mode.ALONE, self._observer.calling
        self._half_precision = HalfPrecision(swap.framework.torch)
        self._places = Places()
        self._watch: Watch | None = None
        self._attributes: Attributes | None = None
        self._left: dict[str, Any] = {}
        self._last_gradients: dict[str, Fingerprint] = {}
        self._tables: dict[str, Array] = {}
        """The floating-point state that is each side's own, as it was before training."""
        self.model: Any = None
        self._exercise: Exercise

    def build(self) -> Stage:
        if self._setup.mode is Mode.ALONE:
            return self.build_alone("alone", sampled=False)
        twin = [what_if.other_seeds(self._framework.torch, "twin")] * self._setup.twin
        return self._stage(Phase.BUILD, lambda: self._build(sampled=True), twin)

    def build_alone(self, label: str, sampled: bool) -> Stage:
        """With nothing but the framework's own random numbers."""
        self._observer.shares_draws, self._setup = False, replace(self._setup, weights={})
        seeds = what_if.other_seeds(self._framework.torch, f"{self._setup.seed}/{label}")
        return self._stage(Phase.BUILD, lambda: self._build(sampled), [seeds])

    def _build(self, sampled: bool) -> Stage:
        framework, torch, setup = self._framework, self._framework.torch, self._setup
        self._reseed("build")
        loaded = load.load(setup.recipe)
        # A user's model may do anything with its initial weights, such as copy them to a buffer.
        sampled = sampled and not load.is_users(setup.recipe) and not setup.recipe.pretrained
        taps = self._swap.taps
        with sampled_initialisers(torch, taps.method) if sampled else nullcontext(), taps.skimming():
            model = loaded.build()
        if not isinstance(model, torch.nn.Module):
            raise ValueError(f"{setup.recipe.builder}() returns {type(model).__name__}, not a torch.nn.Module")
        with self._calling("torch.nn.Module.to"):
            model = model.double() if setup.precision == "float64" else model
            self.model = (
                model if framework.device == "cpu" or setup.mode is Mode.OUTLINE else model.to(framework.device)
            )
        self._exercise = Exercise(framework, self._swap.facade("torch"), setup, loaded)
        if setup.warm_up:
            self._record(lambda invocation: invocation.constructs)
            self.training_forward("build")
        own = weights.state_of(model) if setup.survey_weights else {}
        initial = {name: sample_of([weights.start_of(framework, each)]) for name, each in own.items()}
        with self._calling("torch.Tensor.copy_"):
            weights.load(framework, model, setup)
        kept = {name: each for name, each in weights.state_of(model).items() if name not in setup.weights}
        self._tables = {name: framework.array(each).copy() for name, each in kept.items() if setup.growth}
        self._attributes = Attributes(torch, model) if self._is_eager else None
        self._watch = Watch(framework, model) if setup.watch_modules else None
        self._observer.name_modules(model)
        return Stage(initial=initial)

    def evaluate(self) -> Stage:
        return self._stage(Phase.EVAL, self._evaluated)

    def evaluate_again(self) -> Stage:
        """Equal weights keep the training's rounding out, while all that the model remembers of it stays."""

        def work() -> Stage:
            self._record(None if self._setup.capture else self._places.is_late)
            weights.load_others(self._framework, self.model, self._setup)
            return self._evaluated()

        return self._stage(Phase.EVAL, work)

    def _evaluated(self) -> Stage:
        outputs = self._fingerprints(self.eval_forward())
        return Stage(outputs=outputs, left=self._by_name(self._take_left()))

    def _take_left(self) -> dict[str, Any]:
        return self._attributes.take() if self._attributes else {}

    def _record(self, wanted: Callable[[Invocation], bool] | None) -> None:
        if self._recorder:
            self._recorder.wanted = wanted

    def eval_forward(self) -> Any:
        self._reseed("eval")
        self.model.eval()
        with self._framework.torch.no_grad():
            batch = self._exercise.batch("eval", training=False)
            return self.model(*batch.args, **batch.kwargs)

    def training_forward(self, label: str = _BATCH) -> Any:
        self._reseed(label)
        with self._framework.torch.no_grad():
            batch = self._exercise.batch(_BATCH, training=True)
            return self.model.train()(*batch.args, **batch.kwargs)

    def layout(self) -> dict[str, tuple[int, ...]]:
        """Empty where the model does not run."""
        layout = Layout(self.model)
        stage = self._stage(Phase.TRAIN, lambda: Stage(outputs=self._fingerprints(self.training_forward())), [layout])
        return {} if stage.stop else layout.shapes

    def train(self, count: int) -> Stage:
        setup, steps = self._setup, []
        start: dict[str, Fingerprint] = {}

        def work() -> Stage:
            self.model.train()
            if not (trained := self._trained()):
                raise ValueError("the model has no parameter to train")
            start.update(self._by_name(trained))
            with self._calling(OPTIMIZER):
                optimizer = self._framework.torch.optim.SGD(
                    list(trained.values()), lr=setup.learning_rate, momentum=MOMENTUM
                )
            take = (
                self._graph_step(optimizer) if setup.mode is Mode.GRAPH else lambda batch: self._step(optimizer, batch)
            )
            for index in range(count):
                label = _BATCH if setup.mode in (Mode.GRAPH, Mode.STEADY) else f"step {index}"
                self._record(None if index == (count - 1 if setup.capture else 0) else self._places.is_late)
                steps.append(self._measured(take, label, label if setup.mode is Mode.ALONE else _BATCH, trained))
                self._places.settled, self._last_gradients = True, steps[-1].gradients
            return Stage()

        stage = self._stage(Phase.TRAIN, work)
        stage = replace(stage, inputs=self._exercise.own_shapes)
        return replace(stage, steps=tuple(steps), weights=start, learning_rate=setup.learning_rate)

    def grow(self) -> Stage:
        """No rounding is carried over into this step, while counters and caches have aged and activations saturate.

        Its gradients are added to those of the step before, as when a user accumulates them.
        """
        setup, saved = self._setup, []

        def work() -> Stage:
            self._record(None if setup.capture else self._places.is_late)
            state, trained = weights.state_of(self.model), self._trained()
            values = {
                id(state[name]): each
                for name, each in self._tables.items()
                if name in state and each.shape == tuple(state[name].shape)
            }
            values |= {
                id(each): weights.grown(each, setup, name) for name, each in state.items() if name in setup.weights
            }
            saved.append(checkpoint.reload(self._framework, self.model, values, self._calling))
            del values
            kept = {name for name in trained.keys() & self._last_gradients.keys() if trained[name].grad is not None}
            step = self._measured(self._backward, "grown", "grown", trained, updates=False)
            added = {name: added_since(self._last_gradients[name], step.gradients[name]) for name in kept}
            return Stage(steps=(replace(step, gradients=step.gradients | added),))

        return replace(self._stage(Phase.TRAIN, work), checkpoint=next(iter(saved), None))

    def _trained(self) -> dict[str, Any]:
        return {name: each for name, each in self.model.named_parameters() if each.requires_grad}

    def _measured(
        self,
        take: Callable[[Batch], tuple[Any, Any]],
        label: str,
        data: str,
        trained: dict[str, Any],
        updates: bool = True,
    ) -> Step:
        self._reseed(label)
        batch = self._exercise.batch(data, training=True)
        self._framework.sync()
        started = time.perf_counter()
        loss, output = take(batch)
        self._framework.sync()
        seconds, loss = time.perf_counter() - started, self._framework.fingerprint(loss)
        if self._setup.mode is Mode.ALONE:
            return Step(loss, (), {}, {}, {}, seconds)
        compiled = self._setup.mode is Mode.GRAPH  # A graph keeps its gradients to itself.
        gradients = self._by_name({name: None if compiled else each.grad for name, each in trained.items()})
        state = self._by_name(trained if updates else {}), self._by_name(dict(self.model.named_buffers()))
        return Step(loss, self._fingerprints(output), gradients, *state, seconds, self._by_name(self._left))

    def _step(self, optimizer: Any, batch: Batch) -> tuple[Any, Any]:
        with self._calling(OPTIMIZER):
            optimizer.zero_grad()
        results = self._backward(batch)
        with self._calling(OPTIMIZER):
            optimizer.step()
        return results

    def _backward(self, batch: Batch) -> tuple[Any, Any]:
        penalised = self._setup.mode is Mode.PENALTY
        if penalised:
            image = next(each for each in leaves([batch.args, batch.kwargs]) if "float" in str(each.dtype))
            image.requires_grad_()
        output = self.model(*batch.args, **batch.kwargs)
        self._left = self._take_left()
        loss = self._exercise.loss(output, batch, self._left.values())
        if penalised:
            loss = self._gradient_penalty(loss, image)
        with self._calling(BACKWARD):
            loss.backward()
        return loss, output

    def _gradient_penalty(self, loss: Any, image: Any) -> Any:
        """It is the whole loss, so that no first-order gradient drowns it."""
        with self._calling("torch.autograd.grad"):
            ones = [self._framework.torch.ones_like(loss)]
            (gradient,) = self._framework.torch.autograd.grad([loss], [image], ones, create_graph=True)
        return (gradient * gradient).sum()

    def _graph_step(self, optimizer: Any) -> Callable[[Batch], tuple[Any, Any]]:
        def forward(model: Any, *args: Any) -> tuple[Any, list[Any]]:
            output = model(*args)
            return self._exercise.loss(output, Batch(_BATCH, args)), list(leaves(output))

        graph = self._framework.graph_step(self.model, optimizer, forward)

        def take(batch: Batch) -> tuple[Any, Any]:
            assert graph is not None
            with self._calling(self._framework.graph_api):
                loss, outputs = graph(*batch.args)
            return loss, outputs

        return take

    def _stage(self, phase: Phase, work: Callable[[], Stage], extra: Sequence[Layer] = ()) -> Stage:
        absences = self._swap.absences
        absences.crossed.clear()
        absences.declined.clear()
        if self._recorder:
            self._recorder.phase, self._recorder.wanted = phase, None
        self._observer.own_call = ""
        self._last_call.mark("")
        try:
            with self._allocation(), self._observer.watching(self._layers(), extra):
                stage = work()
        except (Exception, SystemExit) as error:
            stage = Stage(stop=self._observer.guard.stop_for(error, self._observer.own_call))
        seen = self._observer.take()
        return replace(
            stage,
            crossed=seen.crossed,
            declined=seen.declined,
            sites=seen.sites,
            draws=seen.draws,
            half_precision=self._half_precision.take(),
            modules=self._watch.take() if self._watch else (),
            has_late_calls=self._places.met_late,
        )

    def _layers(self) -> list[Layer | None]:
        setup = self._setup
        return [
            what_if.other_layout(setup.other_layout) if setup.other_layout else None,
            what_if.lost_writes(setup.lost_writes) if setup.lost_writes else None,
            Widening(self._framework, setup.float32_settings) if setup.precision == "float64" else self._half_precision,
            what_if.parted_ties(self._framework, setup.parted, setup.seed) if setup.parted else None,
            None if setup.signatures else self._places,  # Only the reference's calls are recorded.
        ]

    def _allocation(self) -> AbstractContextManager[object]:
        """An outline has shapes and no values."""
        return outline(self._framework.torch) if self._setup.mode is Mode.OUTLINE else nullcontext()

    def _reseed(self, label: str) -> None:
        self._randomness.restart(label)
        if self._setup.mode is Mode.ALONE and label not in ("build", _BATCH):
            return  # A user seeds once.
        own = random.Random(f"{self._setup.seed}/{label}").getrandbits(31)
        random.seed(own)
        np.random.seed(own)
        # A user seeds once, and a generator that has just been seeded hides faults in saving its state.
        if label == "build" or not self._is_eager:
            self._framework.torch.manual_seed(own + self._setup.twin)

    def _fingerprints(self, output: Any) -> tuple[Fingerprint, ...]:
        """Where the output has keys or is nested, a last one stands for those."""
        values, layout = tuple(self._framework.fingerprint(leaf) for leaf in leaves(output)), skeleton(output)
        is_plain = "{" not in layout and layout.count("[") <= 1
        return values if is_plain or self._setup.mode in (Mode.GRAPH, Mode.STEADY) else (*values, Fingerprint(layout))

    def _by_name(self, tensors: dict[str, Any]) -> dict[str, Fingerprint]:
        renamed, framework = self._setup.renamed, self._framework
        copies = zip(tensors, framework.host_copies(tensors.values()), strict=True)
        return {renamed.get(name, name): framework.fingerprint(each) for name, each in copies}
