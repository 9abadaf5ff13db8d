"""Plants one fault in the candidate as its interpreter starts. The worker and the judge know nothing of it.

COMPAT_PLANT names a file of three lines: the operator, the manner, and the size. The size is read at each call, so
that a sweep needs no restart. Each further three lines plant one more fault, of the first one's size.
"""

import contextlib
import importlib
import inspect
import os
import sys
import traceback
from functools import reduce
from pathlib import Path

torch = importlib.import_module(os.environ["COMPAT_PLANT_FRAMEWORK"])
CONTROL = Path(os.environ["COMPAT_PLANT"])
LATE_STEP, LATE_IN_SCHEDULE = 3, 30
LARGE_IMAGE, LARGE_VALUE = 64, 12
# The planted operator in progress. Neither it nor its fault's arithmetic meets another planted fault.
BUSY = []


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


def from_step(step):
    def is_late(y, module):
        module.steps_seen = getattr(module, "steps_seen", 0) + (module.training and y.requires_grad)
        return module.steps_seen >= step

    return is_late


def saturated(y, module):
    """For a result that nears one as its input grows."""
    return y + size() * (y - y.detach()) * (y.detach().abs() > 1 - 1 / LARGE_VALUE).to(y.dtype)


def anywhere(spoil):
    """For whatever an operator returns. Indices stay valid, so that the fault shows as wrong values."""

    def spoil_all(y, module):
        if type(y) in (tuple, list):
            return type(y)(spoil_all(part, module) for part in y)
        if not isinstance(y, torch.Tensor):
            return y
        if y.dtype in (torch.float32, torch.float64):
            return spoil(y, module)
        return y if spoil is backward else y == 0 if y.dtype == torch.bool else y * 0

    return spoil_all


def parameter_gradient(y, module):
    return y + size() * (module.bias - module.bias.detach()).reshape(-1, *[1] * (y.ndim - 2) * (y.ndim == 4))


def buffer(y, module):
    if module.training:
        module.running_var.mul_(1 + size())
    return y


RESULTS = {
    "forward": forward,
    "backward": backward,
    "any forward": anywhere(forward),
    "any backward": anywhere(backward),
    "one parameter's gradient": parameter_gradient,
    "one channel": at((slice(None), 0)),
    "border pixel": at((..., 0, 0)),
    "buffer": buffer,
    "eval only": only_if(lambda y, module: not module.training, forward),
    "float32 forward": only_if(lambda y, module: y.dtype == torch.float32, forward),
    "float32 backward": only_if(lambda y, module: y.dtype == torch.float32, backward),
    "late in training": only_if(from_step(LATE_STEP), backward),
    "from the second step": only_if(from_step(2), forward),
    "grown weights": saturated,
    "large images": only_if(lambda y, module: y.shape[-1] > LARGE_IMAGE, forward),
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


def wider(real, tensor, *args, **kwargs):
    real(tensor, *args, **kwargs).data.mul_(1.5)
    return tensor


def wider_by_default(real, module, *args, **kwargs):
    real(module, *args, **kwargs)
    module.weight.data.mul_(1.5)


def same_mask(real, *args, **kwargs):
    torch.manual_seed(0)
    return real(*args, **kwargs)


def without_buffers(real, module, state, *args, **kwargs):
    own = {name: each.clone() for name, each in module.named_buffers()}
    return real(module, {**state, **own}, *args, **kwargs)


def straight_through(real, function, x):
    return x.clone()


def drops_result(real, owner, hook):
    return real(owner, lambda *args: (hook(*args), None)[1])


def without_decay(real, optimizer, *args, **kwargs):
    groups = list(optimizer.param_groups)
    decays = [group["weight_decay"] for group in groups]
    for group in groups:
        group["weight_decay"] = 0.0
    result = real(optimizer, *args, **kwargs)
    for group, decay in zip(groups, decays, strict=True):
        group["weight_decay"] = decay
    return result


def late_rates(real, scheduler, *args, **kwargs):
    """It begins after the last step that compat trains."""
    real(scheduler, *args, **kwargs)
    scheduler.steps_seen = getattr(scheduler, "steps_seen", 0) + 1
    for group in scheduler.optimizer.param_groups if scheduler.steps_seen > LATE_IN_SCHEDULE else ():
        group["lr"] *= 1.1


def ignoring(keyword):
    return lambda real, *args, **kwargs: real(*args, **{**kwargs, keyword: False})


# By manner: what stands in for the named function, or for this method of the named class.
REPLACEMENTS = {
    "initialiser too wide": (wider, None),
    "default weights too wide": (wider_by_default, "__init__"),
    "one mask for all": (same_mask, None),
    "buffers not loaded": (without_buffers, None),
    "result ignored": (drops_result, None),
    "backward ignored": (straight_through, "apply"),
    "weight decay ignored": (without_decay, "step"),
    "late in the schedule": (late_rates, "step"),
    "gradients left as they are": (lambda real, parameters, *args, **kwargs: real(parameters, 1e9), None),
    "shuffle ignored": (ignoring("shuffle"), "__init__"),
    "drop_last ignored": (ignoring("drop_last"), "__init__"),
    "state not loaded": (lambda real, optimizer, state: None, None),
    "left as it is": (lambda real, module, *args, **kwargs: module, None),
    "does nothing": (lambda real: contextlib.nullcontext() if called_by_model() else real(), None),
}


def called_by_model():
    return any(frame.f_code.co_name == "forward" for frame, _ in traceback.walk_stack(sys._getframe()))


def replace(owner, name, manner):
    replacement, method = REPLACEMENTS[manner]
    owner, name = (getattr(owner, name), method) if method else (owner, name)
    real, of_class = getattr(owner, name), isinstance(inspect.getattr_static(owner, name), classmethod)

    def planted(*args, **kwargs):
        return replacement(real, *args, **kwargs)

    setattr(owner, name, classmethod(planted) if of_class else planted)


def plant(api, manner):
    *path, name = api.split(".")[1:]
    owner = reduce(getattr, path, torch)
    if manner in REPLACEMENTS:
        return replace(owner, name, manner)
    is_module = isinstance(getattr(owner, name), type)
    if "optim" in path:
        return plant_in_optimizer(getattr(owner, name), manner)
    owner, name = (getattr(owner, name), "forward") if is_module else (owner, name)
    real = getattr(owner, name)

    def planted(*args, **kwargs):
        if manner == "lost write":
            return real(*args[:is_module], args[is_module].clone(), *args[is_module + 1 :], **kwargs)
        if BUSY:
            return real(*args, **kwargs)
        BUSY.append(api)
        try:
            return RESULTS[manner](real(*args, **kwargs), args[0] if is_module else None)
        finally:
            BUSY.pop()

    setattr(owner, name, planted)


LINES = CONTROL.read_text().splitlines()
for api, manner in zip(LINES[::3], LINES[1::3], strict=True):
    try:
        plant(api, manner)
    except Exception as error:
        # Python would only print it, and a fault that was never planted would count as missed.
        raise SystemExit(f"{api} could not be planted: {error!r}") from error
