"""Plain PyTorch code that computes each case of `cases.txt`, on whichever framework `torch` is.

A case is a paragraph. Its last line is an expression, whose values and gradients are written as JSON.
"""

import copy
import io
import json
import math
import pickle
import sys
import warnings
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
import torchvision
from torch import nn

warnings.simplefilter("ignore")
lr_scheduler = torch.optim.lr_scheduler


def drawn(*shape, seed=0, dtype=torch.float64):
    return torch.tensor(np.random.default_rng([seed, *shape]).standard_normal(shape)).to(dtype)


def same(module):
    """Gives a module equal weights on both sides."""
    with torch.no_grad():
        for index, (_, parameter) in enumerate(sorted(module.double().named_parameters())):
            parameter.copy_(drawn(*parameter.shape, seed=index) / 2)
    return module


def trained(kind, dtype=torch.float64, **options):
    """Two groups for eight steps. One weight starts late, and the state is saved and loaded on the way."""
    weights = [nn.Parameter(drawn(3, 4, seed=seed, dtype=dtype)) for seed in range(2)]

    def new():
        return kind([{"params": weights[:1]}, {"params": weights[1:], "lr": 0.03}], **options)

    optimizer = new()
    for step in range(8):
        optimizer.zero_grad()
        sum(
            (weight * drawn(3, 4, seed=step, dtype=dtype)).sin().sum() for weight in weights[: 1 + (step > 1)]
        ).backward()
        optimizer.step()
        if step == 4:
            state, optimizer = through_a_file(optimizer.state_dict()), new()
            optimizer.load_state_dict(state)
    return [weight.detach() for weight in weights], sorted(optimizer.state[weights[0]])


def rates(make, step=lambda scheduler, index: scheduler.step(), steps=30):
    def new():
        optimizer = torch.optim.SGD([nn.Parameter(drawn(1))], lr=0.5, momentum=0.5)
        return optimizer, make(optimizer)

    (optimizer, scheduler), seen = new(), []
    for index in range(steps):
        seen += [optimizer.param_groups[0]["lr"], optimizer.param_groups[0]["momentum"]]
        optimizer.step()
        step(scheduler, index)
        if index == 8:
            states = through_a_file([optimizer.state_dict(), scheduler.state_dict()], weights_only=False)
            optimizer, scheduler = new()
            optimizer.load_state_dict(states[0])
            scheduler.load_state_dict(states[1])
    return seen, scheduler.get_last_lr(), getattr(scheduler, "last_epoch", None)


def through_a_file(value, **options):
    torch.save(value, buffer := io.BytesIO())
    return torch.load(io.BytesIO(buffer.getvalue()), **options)


def leaves(value):
    if isinstance(value, dict):
        value = list(value.items())
    return [leaf for part in value for leaf in leaves(part)] if isinstance(value, (list, tuple)) else [value]


def described(value):
    if not isinstance(value, torch.Tensor):
        return value if isinstance(value, (bool, int, float, type(None))) else str(value)
    return [str(value.dtype).split(".")[1], list(value.shape), value.detach().double().numpy().ravel().tolist()]


def computed(case):
    inputs = {"x": drawn(2, 4, 5, 6), "y": drawn(2, 4, 5, 6, seed=1), "t": drawn(2, 3, 8), "m": drawn(4, 5)}
    names = globals() | {"copy": copy, "math": math, "pickle": pickle, "F": F, "torchvision": torchvision}
    names |= {name: value.requires_grad_() for name, value in inputs.items()}
    names |= {"i": torch.arange(-6, 6).reshape(3, 4), "labels": torch.tensor([1, 0, 4, 2])}
    *statements, expression = case.splitlines()
    exec("\n".join(statements), names)
    outputs = leaves(eval(expression, names))
    tracked = [one for one in outputs if isinstance(one, torch.Tensor) and one.requires_grad]
    if tracked:
        sum((one.double() * drawn(*one.shape, seed=9)).sum() for one in tracked).backward()
    return [described(one) for one in (*outputs, *(value.grad for value in inputs.values()))]


def main():
    results = {}
    for case in Path(sys.argv[1]).read_text().strip().split("\n\n"):
        try:
            results[case] = computed(case)
        except Exception as error:
            results[case] = f"{type(error).__name__}: {error}"
    Path(sys.argv[2]).write_text(json.dumps(results))


main()
