"""One model in one precision: built once, then evaluated, then trained."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from typing import Any

import numpy as np

from compat.protocol.calls import Phase
from compat.protocol.fingerprint import Fingerprint
from compat.protocol.last_call import LastCall
from compat.protocol.operator_traits import BACKWARD, OPTIMIZER
from compat.protocol.recording import MOMENTUM, Mode, Setup, Stage, Step
from compat.worker.layers.failures import Guard
from compat.worker.layers.float64 import Widening
from compat.worker.layers.other_layout import OtherLayout
from compat.worker.layers.parameter_order import Layout
from compat.worker.layers.record import Recorder
from compat.worker.layers.shared_random import Randomness
from compat.worker.layers.skip_init import SkipInit, idle_constructors, sampled_initialisers
from compat.worker.model import load, weights
from compat.worker.model.meta_device import outline
from compat.worker.model.module_outputs import Watch
from compat.worker.model.outputs import leaves
from compat.worker.model.tasks import Batch, Exercise
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Layer
from compat.worker.swap.translation import Translation


class Session:
    def __init__(self, swap: Swap, last_call: LastCall, setup: Setup) -> None:
        self._swap, self._framework, self._last_call, self._setup = swap, swap.framework, last_call, setup
        single = setup.precision == "float32"
        self._guard = Guard(swap, last_call, setup.signatures, sync=single and setup.mode is not Mode.GRAPH)
        self._randomness = Randomness(swap, setup.seed, try_real=single)
        self._recorder = Recorder(swap.framework, setup.capture) if setup.record_calls else None
        self._watch: Watch | None = None
        self._own_call = ""
        self.model: Any = None
        self._exercise: Exercise

    def build(self, initialise: bool = False) -> Stage:
        """With `initialise`, the model keeps the weights of its own initialisation."""
        torch, setup = self._framework.torch, self._setup
        # A user's model may do anything with its initial weights, such as copy them to a buffer.
        skips_init = not load.is_users(setup.recipe)
        saving = sampled_initialisers if initialise else idle_constructors

        def work() -> Stage:
            self._reseed("build")
            loaded = load.load(setup.recipe)
            with saving(torch) if skips_init else nullcontext():
                model = loaded.build()
            if not isinstance(model, torch.nn.Module):
                raise ValueError(f"{setup.recipe.builder}() returns {type(model).__name__}, not a torch.nn.Module")
            with self._calling("torch.nn.Module.to"):
                model = model.double() if setup.precision == "float64" else model
                self.model = model if self._framework.device == "cpu" else model.to(self._framework.device)
            with self._calling("torch.Tensor.copy_"):
                weights.load(self._framework, model, setup)
            self._exercise = Exercise(self._framework, self._swap.facade("torch"), setup, loaded)
            self._watch = Watch(self._framework, model) if setup.watch_modules else None
            if self._recorder:
                self._recorder.module_names = {id(module): name for name, module in model.named_modules()}
            return Stage()

        return self._stage(Phase.BUILD, work, SkipInit(torch) if skips_init and not initialise else None)

    def evaluate(self) -> Stage:
        return self._stage(Phase.EVAL, lambda: Stage(outputs=self._fingerprints(self.eval_forward())))

    def eval_forward(self) -> Any:
        self._reseed("eval")
        self.model.eval()
        with self._framework.torch.no_grad():
            batch = self._exercise.batch("eval", training=False)
            return self.model(*batch.args, **batch.kwargs)

    def layout(self) -> dict[str, tuple[int, ...]]:
        """Empty where the model does not run."""
        layout = Layout(self.model)

        def work() -> Stage:
            batch = self._exercise.batch("step 0", training=True)
            self.model.train()(*batch.args, **batch.kwargs)
            return Stage()

        return {} if self._stage(Phase.TRAIN, work, layout).stop else layout.shapes

    def train(self, count: int) -> Stage:
        steps: list[Step] = []
        start: dict[str, Fingerprint] = {}

        def work() -> Stage:
            self.model.train()
            trained = {name: each for name, each in self.model.named_parameters() if each.requires_grad}
            if not trained:
                raise ValueError("the model has no parameter to train")
            start.update(self._by_name(trained))
            with self._calling(OPTIMIZER):
                optimizer = self._framework.torch.optim.SGD(
                    list(trained.values()), lr=self._setup.learning_rate, momentum=MOMENTUM
                )
            take = (
                self._graph_step(optimizer)
                if self._setup.mode is Mode.GRAPH
                else lambda batch: self._step(optimizer, batch)
            )
            for index in range(count):
                label = "step 0" if self._setup.mode in (Mode.GRAPH, Mode.STEADY) else f"step {index}"
                self._reseed(label)
                batch = self._exercise.batch(label, training=True)
                self._framework.sync()
                started = time.perf_counter()
                loss, outputs = take(batch)
                self._framework.sync()
                seconds = time.perf_counter() - started
                compiled = self._setup.mode is Mode.GRAPH  # A graph keeps its gradients to itself.
                gradients = self._by_name({name: None if compiled else each.grad for name, each in trained.items()})
                state = self._by_name(trained), self._by_name(dict(self.model.named_buffers()))
                steps.append(Step(self._framework.fingerprint(loss), outputs(), gradients, *state, seconds))
                if self._recorder:
                    self._recorder.phase = None
            return Stage()

        return replace(
            self._stage(Phase.TRAIN, work), steps=tuple(steps), weights=start, learning_rate=self._setup.learning_rate
        )

    def _step(self, optimizer: Any, batch: Batch) -> tuple[Any, Callable[[], tuple[Fingerprint, ...]]]:
        with self._calling(OPTIMIZER):
            optimizer.zero_grad()
        penalised = self._setup.mode is Mode.PENALTY
        if penalised:
            image = next(each for each in leaves([batch.args, batch.kwargs]) if "float" in str(each.dtype))
            image.requires_grad_()
        output = self.model(*batch.args, **batch.kwargs)
        loss = self._exercise.loss(output, batch)
        if penalised:
            loss = self._gradient_penalty(loss, image)
        with self._calling(BACKWARD):
            loss.backward()
        with self._calling(OPTIMIZER):
            optimizer.step()
        return loss, lambda: self._fingerprints(output)

    def _gradient_penalty(self, loss: Any, image: Any) -> Any:
        """It is the whole loss, so that no first-order gradient drowns it."""
        with self._calling("torch.autograd.grad"):
            ones = [self._framework.torch.ones_like(loss)]
            (gradient,) = self._framework.torch.autograd.grad([loss], [image], ones, create_graph=True)
        return (gradient * gradient).sum()

    def _graph_step(self, optimizer: Any) -> Callable[[Batch], tuple[Any, Callable[[], tuple[Fingerprint, ...]]]]:
        def forward(model: Any, *args: Any) -> tuple[Any, list[Any]]:
            output = model(*args)
            return self._exercise.loss(output, Batch("step 0", args)), list(leaves(output))

        graph = self._framework.graph_step(self.model, optimizer, forward)

        def take(batch: Batch) -> tuple[Any, Callable[[], tuple[Fingerprint, ...]]]:
            assert graph is not None
            with self._calling(self._framework.graph_api):
                loss, outputs = graph(*batch.args)
            return loss, lambda: self._fingerprints(outputs)

        return take

    def _stage(self, phase: Phase, work: Callable[[], Stage], extra: Layer | None = None) -> Stage:
        absences, setup = self._swap.absences, self._setup
        absences.crossed.clear()
        absences.declined.clear()
        if self._recorder:
            self._recorder.phase = phase
        widening = Widening(self._framework, setup.float32_settings) if setup.precision == "float64" else None
        translation = Translation(self._framework)
        layers: list[Layer | None] = [translation, OtherLayout(setup.other_layout) if setup.other_layout else None]
        layers += [widening, self._recorder, extra, self._randomness, self._guard]
        self._own_call = ""
        self._last_call.mark("")
        try:
            with (
                self._allocation(),
                self._swap.taps.through([layer for layer in layers if layer], absences.methods()),
            ):
                stage = work()
        except (Exception, SystemExit) as error:
            stage = Stage(stop=self._guard.stop_for(error, self._own_call))
        return replace(
            stage,
            crossed=tuple(absences.crossed.values()),
            declined=tuple(sorted(absences.declined)),
            sites=self._recorder.take() if self._recorder else (),
            modules=self._watch.take() if self._watch else (),
        )

    def _allocation(self) -> AbstractContextManager[object]:
        """An outline has shapes and no values."""
        return outline(self._framework.torch) if self._setup.mode is Mode.OUTLINE else nullcontext()

    @contextmanager
    def _calling(self, api: str) -> Iterator[None]:
        """Names a call of the worker's own, in case it fails."""
        self._own_call = api
        self._last_call.mark(api)
        yield
        self._framework.sync()
        self._own_call = ""
        self._last_call.mark("")

    def _reseed(self, label: str) -> None:
        self._randomness.restart(label)
        own = random.Random(f"{self._setup.seed}/{label}").getrandbits(31)
        random.seed(own)
        np.random.seed(own)
        self._framework.torch.manual_seed(own + self._setup.twin)

    def _fingerprints(self, output: Any) -> tuple[Fingerprint, ...]:
        return tuple(self._framework.fingerprint(each) for each in leaves(output))

    def _by_name(self, tensors: dict[str, Any]) -> dict[str, Fingerprint]:
        renamed = self._setup.renamed
        return {renamed.get(name, name): self._framework.fingerprint(each) for name, each in tensors.items()}
