"""The reference's first look at a model, from which both sides get their weights."""

from dataclasses import replace
from typing import Any

import numpy as np

from compat.protocol.last_call import LastCall
from compat.protocol.recording import Setup, Survey
from compat.worker.model import weights
from compat.worker.model.session import Session
from compat.worker.swap.imports import Swap


def survey(swap: Swap, last_call: LastCall, setup: Setup) -> Survey:
    framework = swap.framework
    session = Session(swap, last_call, setup)
    if stop := session.build(initialise=True).stop:
        return Survey(stop=stop)
    model = session.model
    tables = _tables(model)
    drawn = {name: each for name, each in weights.floating(model.named_parameters()).items() if name not in tables}
    if tables and not (twin := Session(swap, last_call, replace(setup, twin=True))).build().stop:
        others = _tables(twin.model)
        # A table that comes from the framework's own generator has to be drawn after all.
        for name in sorted(tables.keys() & others.keys()):
            if not np.array_equal(framework.array(tables[name]), framework.array(others[name]), equal_nan=True):
                drawn[name] = tables[name]
    setup = replace(setup, weights={name: weights.moments(framework, each) for name, each in drawn.items()})
    return Survey({**setup.weights, **weights.calibrate(framework, model, setup, session.eval_forward)})


def _tables(model: Any) -> dict[str, Any]:
    """What the model computes once and never trains. Each side keeps its own, so a fault in computing it shows."""
    named = weights.floating([*model.named_parameters(), *model.named_buffers()])
    return {name: each for name, each in named.items() if not each.requires_grad and "running_" not in name}
