# `BatchNorm2d(num_features=2)(<2x2x2x2>)` raises: Exception: The gradient function for op normalization_grad is
# not found. Please check whether it has been implemented and registered correc…
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

VALUES = {
    'x0': [0.6509201, -0.10152846, -0.9983903, 0.5706711, 0.9028521, 0.14980571, -1.2015307,
        -0.8179626, 0.975053, 0.8367838, 1.9640893, 0.37553048, 0.791895, -0.03589512,
        1.8238183, -1.1564109],
    'weight': [1.0037237, 0.45494094],
    'bias': [-1.530745, -1.5324354],
    'running_mean': [0.56774, 0.16216844],
    'running_var': [-0.97126937, 0.64300895],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497,
        1.0309663, -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497,
        -0.2066463, -0.5937504],
    'second0': [-0.33525196, -2.492505],
    'second1': [-0.14998184, -2.1054106],
}

def given(name, shape, dtype=torch.float32):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype)

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

print("expected: the call works, as on PyTorch", flush=True)
x0 = given('x0', (2, 2, 2, 2))
module = torch.nn.BatchNorm2d(2)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == torch.float32:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype).requires_grad_() for i, each in enumerate(roots)]
first = torch.autograd.grad(roots, [*module.parameters()], upstream, create_graph=True)
live = [(i, each) for i, each in enumerate(first) if each.requires_grad]
if live:
    second = [given(f'second{i}', each.shape, each.dtype) for i, each in live]
    torch.autograd.backward([each for _, each in live], second)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
