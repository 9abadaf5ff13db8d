"""A model's own initialisation: what both sides' weights are drawn around, and how it varies from seed to seed."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from compat.frameworks import Framework
from compat.protocol import limits
from compat.protocol.draws import Array
from compat.protocol.recording import Initialisations, Setup, Stage, Survey
from compat.protocol.samples import sample_of
from compat.worker.model import weights
from compat.worker.model.loaded_weights import find_loaded
from compat.worker.model.outputs import leaves
from compat.worker.model.session import Session


def survey(
    framework: Framework, new_session: Callable[[Setup], Session], setup: Setup, files_read: Callable[[], list[str]]
) -> Survey:
    """The reference's first look at a model."""
    asked, twin = setup, new_session(replace(setup, twin=True))
    others = {} if twin.build().stop else _starts(framework, twin.model)
    del twin
    kept, origin = _loaded(framework, new_session, setup, others, files_read())
    session = new_session(setup)
    if stop := session.build().stop:
        return Survey(stop=stop, warm_up=asked.warm_up)
    model, starts = session.model, _starts(framework, session.model)
    fixed = [name for name, each in starts.items() if np.array_equal(each, others.get(name, each), equal_nan=True)]
    # What the model computes once and never trains is each side's own, so that a fault in computing it shows.
    drawn = [name for name, each in weights.state_of(model).items() if each.requires_grad or name not in fixed]
    setup = replace(setup, weights={name: weights.moments(starts[name]) for name in drawn if name not in kept})
    statistics = weights.calibrate(framework, model, setup, session.eval_forward, kept)
    setup = replace(setup, weights=setup.weights | statistics)
    growth = _growth(framework, session, setup)
    if not asked.warm_up and not starts.keys() >= weights.floating(model.named_parameters()).keys():
        return survey(framework, new_session, replace(asked, warm_up=True), files_read)
    return Survey(setup.weights, fixed=tuple(fixed), growth=growth, origin=origin, warm_up=asked.warm_up)


def _loaded(
    framework: Framework,
    new_session: Callable[[Setup], Session],
    setup: Setup,
    first: dict[str, Array],
    files: list[str],
) -> tuple[set[str], str]:
    """`first` is from a build in which the model read these files. This one shares no random number with it."""
    session = new_session(replace(setup, seed=setup.seed + 1))
    if not (first and files) or session.build_alone("loaded", sampled=True).stop:
        return set(), ""
    starts = _starts(framework, session.model)
    same = {name for name in starts.keys() & first.keys() if np.array_equal(starts[name], first[name], equal_nan=True)}
    tables = {name for name, _ in session.model.named_buffers() if "running_" not in name}
    return find_loaded(starts, same, tables, files)


def initialise(framework: Framework, new_session: Callable[[Setup], Session], asked: Initialisations) -> Stage:
    draws: dict[str, list[Array]] = {name: [] for name in asked.names}
    for index in range(asked.count):
        session = new_session(asked.setup)
        # A whole tensor costs little more than its start, unless the model is built many times.
        if (built := session.build_alone(f"initialisation {index}", sampled=asked.count > 2)).stop:
            return built
        for name, start in _starts(framework, session.model).items():
            draws.get(name, []).append(start)
    return Stage(initial={name: sample_of(each) for name, each in draws.items() if each})


def _starts(framework: Framework, model: Any) -> dict[str, Array]:
    return {name: weights.start_of(framework, each) for name, each in weights.state_of(model).items()}


def _growth(framework: Framework, session: Session, setup: Setup) -> float:
    def size(growth: float) -> float:
        for name, tensor in weights.state_of(session.model).items():
            if name in setup.weights:
                framework.assign(tensor, weights.grown(tensor, replace(setup, growth=growth), name))
        outputs = [each for each in map(framework.fingerprint, leaves(session.training_forward())) if each.is_floating]
        return np.inf if any(each.non_finite for each in outputs) else max(each.norm for each in outputs)

    # The passes that follow meet the same failure, and report it.
    with contextlib.suppress(Exception):
        bound = limits.MOST_OUTPUT_GROWTH * max(size(1.0), 1.0)
        return next((growth for growth in limits.GROWTHS if size(growth) <= bound), 1.0)
    return 1.0
