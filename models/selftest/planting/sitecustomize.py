"""Plants one fault in the candidate as its interpreter starts. The worker and the judge know nothing of it.

COMPAT_PLANT names a file of three lines: the operator, the manner, and the size. The size is read at each call, so
that a sweep needs no restart.
"""

import importlib
import os
from functools import reduce
from pathlib import Path

torch = importlib.import_module(os.environ["COMPAT_PLANT_FRAMEWORK"])
CONTROL = Path(os.environ["COMPAT_PLANT"])
LATE_STEP = 3


def size():
    return float(CONTROL.read_text().splitlines()[2])


def forward(y, module):
    return y + size() * y.detach()


def backward(y, module):
    return y + size() * (y - y.detach())


def at(index):
    def spoil(y, module):
        mask = torch.zeros(*y.shape, dtype=y.dtype)
        if y.ndim > 1:
            mask[index] = 1
        return y + size() * y.detach() * mask.to(y.device)

    return spoil


def only_if(condition, spoil):
    return lambda y, module: spoil(y, module) if condition(y, module) else y


def is_late(y, module):
    module.steps_seen = getattr(module, "steps_seen", 0) + (module.training and y.requires_grad)
    return module.steps_seen >= LATE_STEP


def parameter_gradient(y, module):
    return y + size() * (module.bias - module.bias.detach()).reshape(-1, *[1] * (y.ndim - 2) * (y.ndim == 4))


def buffer(y, module):
    if module.training:
        module.running_var.mul_(1 + size())
    return y


RESULTS = {
    "forward": forward,
    "backward": backward,
    "one parameter's gradient": parameter_gradient,
    "one channel": at((slice(None), 0)),
    "border pixel": at((..., 0, 0)),
    "buffer": buffer,
    "eval only": only_if(lambda y, module: not module.training, forward),
    "float32 forward": only_if(lambda y, module: y.dtype == torch.float32, forward),
    "float32 backward": only_if(lambda y, module: y.dtype == torch.float32, backward),
    "late in training": only_if(is_late, backward),
    "NaN": lambda y, module: y * float("nan"),
    "abort": lambda y, module: os.abort(),
}


def plant_in_optimizer(kind, manner):
    real = kind.step

    def step(self, *args, **kwargs):
        self.steps_seen = getattr(self, "steps_seen", 0) + 1
        before = [(each, each.detach().clone()) for group in self.param_groups for each in parameters(group)]
        result = real(self, *args, **kwargs)
        if manner == "optimizer" or self.steps_seen >= LATE_STEP:
            for each, old in before:
                each.data.add_(size() * (each.detach() - old))
        return result

    kind.step = step


def parameters(group):
    return group.parameters if hasattr(group, "parameters") else group["params"]


def plant(api, manner):
    *path, name = api.split(".")[1:]
    owner = reduce(getattr, path, torch)
    is_module = isinstance(getattr(owner, name), type)
    if "optim" in path:
        return plant_in_optimizer(getattr(owner, name), manner)
    owner, name = (getattr(owner, name), "forward") if is_module else (owner, name)
    real = getattr(owner, name)

    def planted(*args, **kwargs):
        if manner == "lost write":
            return real(*args[:is_module], args[is_module].clone(), *args[is_module + 1 :], **kwargs)
        return RESULTS[manner](real(*args, **kwargs), args[0] if is_module else None)

    setattr(owner, name, planted)


if CONTROL.read_text():
    plant(*CONTROL.read_text().splitlines()[:2])
