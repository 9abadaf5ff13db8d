"""The reference's first look at a model, from which both sides get their weights."""

from dataclasses import replace

import numpy as np

from compat.worker.model import weights
from compat.worker.model.session import Session
from compat.worker.recording import Setup, Survey
from compat.worker.swap.facade import Swap
from compat.worker.trail import Trail


def survey(swap: Swap, trail: Trail, setup: Setup) -> Survey:
    framework = swap.framework
    session = Session(swap, trail, setup)
    if stop := session.build(initialise=True).stop:
        return Survey(stop=stop)
    model = session.model
    drawn = weights.floating(model.named_parameters())
    # A buffer is the model's own table, and is compared. But one that comes from the framework's generator is drawn.
    tables = {name: each for name, each in weights.floating(model.named_buffers()).items() if "running_" not in name}
    if tables and not (twin := Session(swap, trail, replace(setup, twin=True))).build().stop:
        for name, other in weights.floating(twin.model.named_buffers()).items():
            if name in tables and not np.array_equal(
                framework.array(tables[name]), framework.array(other), equal_nan=True
            ):
                drawn[name] = tables[name]
    setup = replace(setup, weights={name: weights.moments(framework, each) for name, each in drawn.items()})
    return Survey({**setup.weights, **weights.calibrate(framework, model, setup, session.eval_forward)})
