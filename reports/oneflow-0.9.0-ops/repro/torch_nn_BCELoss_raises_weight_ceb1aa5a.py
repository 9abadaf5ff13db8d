# torch.nn.BCELoss(weight=<3>)(<3x3>, <3x3>)
#
# RuntimeError: ((3,) vs (3,3))
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-0.06738138, 4.8279924, -7.4074063],
    'x1': [0.28195518, 0.22934136, 0.6999148, 0.8617105, 0.5711977, 0.39632502, 0.9001162, 0.98127055, 0.30682793],
    'x2': [1, 1, 0, 0, 1, 0, 1, 0, 0],
    'weight': [1.0037237, 0.45494094, 0.91360754],
    'upstream0': [0.031223364],
}

def given(name, shape, dtype=FLOAT):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype).to(DEVICE)

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

def array(value):
    return np.array(value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value)

print("expected: the call works, as on PyTorch", flush=True)
x0 = given('x0', (3,))
x1 = given('x1', (3, 3)).requires_grad_()
x2 = given('x2', (3, 3))
module = torch.nn.BCELoss(weight=x0)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x1, x2)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
