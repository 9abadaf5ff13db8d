"""The text that trains a model's source by itself, with nothing of compat's."""

import textwrap
from dataclasses import dataclass

from compat.investigate.reduce.model_source import BUILDER
from compat.protocol.recording import Setup

_START = """\
import zlib
import numpy as np
import torch

def noise(name, shape):
    values = np.random.default_rng(zlib.crc32(name.encode())).standard_normal(tuple(shape))
    return torch.tensor(values.astype("float32")).to(torch.{precision}).to({device!r})

def array(tensor):
    return None if tensor is None else tensor.detach().cpu().double().numpy().copy()

seen, model = {{}}, {builder}(){conversion}
"""
_INITIAL = "state = {**dict(model.named_parameters()), **dict(model.named_buffers())}"
_TRAINING = """\
def tensors(value):
    if isinstance(value, torch.Tensor):
        return [value] if value.is_floating_point() else []
    if not isinstance(value, (list, tuple)):
        value = (value if isinstance(value, dict) else getattr(value, '__dict__', {{}})).values()
    return [each for member in value for each in tensors(member)]

def forward():
{forward}

with torch.no_grad():
    for name, each in model.named_parameters():
        each.copy_(noise(name, each.shape) * {growth:g} / (each.numel() / len(each) if each.ndim > 1 else 2) ** 0.5)
    model.eval()
    seen.update((('output', f'output {{i}} in eval mode'), array(each)) for i, each in enumerate(forward()))
model.train()
optimizer = torch.optim.SGD([each for each in model.parameters() if each.requires_grad], lr=2.0**-8)
for step in range({steps}):
{clear}    outputs = forward()
    sum((each * noise('target', each.shape).to(each.dtype)).mean() for each in outputs).backward()
    gradients = {{name: array(each.grad) for name, each in model.named_parameters()}}
    optimizer.step()
seen.update((('output', f'output {{i}}'), array(each)) for i, each in enumerate(outputs))
seen.update((('state', name), array(each)) for name, each in model.named_buffers() if each.is_floating_point())
seen.update((('gradient', f'gradient of {{name}}'), each) for name, each in gradients.items())
with torch.no_grad():
    model.eval()
    seen.update((('output', f'output {{i}} after training'), array(each)) for i, each in enumerate(forward()))
seen['state', 'the keys of state_dict()'] = ' '.join(sorted(model.state_dict()))
"""
_OWN_INPUTS = """\
given = example_inputs({batch})
args, keywords = ((), given) if isinstance(given, dict) else (given if isinstance(given, tuple) else (given,), {{}})
def fixed(name, each):
    return noise(name, each.shape) if isinstance(each, torch.Tensor) and each.is_floating_point() else each
args = [fixed(str(index), each) for index, each in enumerate(args)]
return tensors(model(*args, **{{name: fixed(name, each) for name, each in keywords.items()}}))"""
_SUMMARY = """\
key = next((key for key in seen if key[1] == {name!r}), ('state', {name!r}))
value = seen.get(key)
if not isinstance(value, str):
    # A few seeded sums stand for all of its values.
    flat = np.zeros(1) if value is None else value.ravel()
    value = np.array([flat @ np.random.default_rng(seed).standard_normal(flat.size) for seed in range(4)])
seen = {{key: value}}
"""


@dataclass(frozen=True)
class Driver:
    setup: Setup
    device: str
    own_inputs: bool
    steps: int = 1
    initial: tuple[tuple[str, ...], ...] = ()
    accumulates: bool = False
    """Whether each step adds its gradients to those of the step before."""

    def text(self, only: str = "") -> str:
        """A function `observe`. With `only`, it returns just a summary of that result."""
        setup, recipe = self.setup, self.setup.recipe
        conversion = ".double()" * (setup.precision == "float64") + f".to({self.device!r})" * (self.device != "cpu")
        parts = [
            _START.format(
                precision=setup.precision,
                device=self.device,
                builder=BUILDER,
                conversion=conversion,
            )
        ]
        if self.initial:
            parts.append(_INITIAL)
            for names in self.initial:
                value = " - ".join(f"array(state[{name!r}])" for name in names)
                parts.append(f"seen['state', {'initial ' + ' less '.join(names)!r}] = {value}")
        else:
            image = f"return tensors(model(noise('input', {(recipe.batch, *setup.shape)})))"
            forward = textwrap.indent(_OWN_INPUTS.format(batch=recipe.batch) if self.own_inputs else image, "    ")
            clear = "    optimizer.zero_grad()\n" * (not self.accumulates)
            parts.append(_TRAINING.format(forward=forward, clear=clear, growth=setup.growth or 1, steps=self.steps))
        parts += [_SUMMARY.format(name=only)] * bool(only)
        return "def observe():\n" + textwrap.indent("\n".join([*parts, "return seen"]), "    ")
