# `Hardswish()(<1x3x3x3>)` gives tensor 1 the gradient 0.565, not 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

VALUES = {
    'x0': [0.651, -0.102, -0.998, 0.571, 0.903, 0.15, -1.202, -0.818, 0.975, 0.837, 1.964, 0.376,
        0.792, -0.036, 1.824, -1.156, 0.287, -0.902, -2.631, 2.564, 0.164, -1.374, 2.057,
        -3.531, -0.371, 2.042, 0.078],
    'upstream0': [0.031, -1.484, 0.08, 0.682, 0.824, 0.449, -0.73, 1.031, -0.002, 1.174, 0.376, 0.671,
        -1.065, -2.06, -0.207, -0.594, -1.457, -1.024, 0.909, -0.118, 1.173, 1.101,
        -0.865, -1.015, 0.533, -0.182, -0.054],
    'second0': [-0.335, -2.493, 0.905, 0.442, 1.291, 0.414, 0.272, 0.263, -1.307, 0.409, -1.229, 0.209,
        1.648, 0.018, 0.728, 1.101, 0.255, -0.446, -2.52, -1.758, 0.98, -0.941, -0.021,
        -1.67, 0.809, -0.299, 0.384],
}

def given(name, shape, dtype=torch.float32):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype)

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

x0 = given('x0', (1, 3, 3, 3)).requires_grad_()
module = torch.nn.Hardswish()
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
first = torch.autograd.grad(roots, [x0, *module.parameters()], upstream, create_graph=True)
live = [(i, each) for i, each in enumerate(first) if each.requires_grad]
if live:
    second = [given(f'second{i}', each.shape, each.dtype) for i, each in live]
    torch.autograd.backward([each for _, each in live], second)

actual = x0.grad.detach().numpy().ravel()[[7, 17, 20, 21, 23, 24]]
expected = [0.0903843, 0.1522347, 0.38318, -0.345347, 0, 0.1437323]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=4.6e-05, equal_nan=True))
