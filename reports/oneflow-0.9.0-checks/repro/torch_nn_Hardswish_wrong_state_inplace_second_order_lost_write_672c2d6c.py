# `Hardswish(inplace=True)(<1x1x1x1>)` does not write to tensor 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

VALUES = {
    'x0': [0.7],
    'upstream0': [0.03],
    'second0': [-0.3],
}

def given(name, shape, dtype=torch.float32):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype)

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

leaf0 = given('x0', (1, 1, 1, 1)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.Hardswish(inplace=True)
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
first = torch.autograd.grad(roots, [leaf0, *module.parameters()], upstream, create_graph=True)
live = [(i, each) for i, each in enumerate(first) if each.requires_grad]
if live:
    second = [given(f'second{i}', each.shape, each.dtype) for i, each in live]
    torch.autograd.backward([each for _, each in live], second)

actual = x0.detach().numpy().ravel()
expected = [0.4316666]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.6e-05, equal_nan=True))
