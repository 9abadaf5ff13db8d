# torch.clamp(<2x2x2>, <2x2x2>)
#
# TypeError: Error: clamp(): argument 'min' must be scalar, not <class 'oneflow.Tensor'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, 3.6116052, -8.067647, 4.5504694, 7.1789594, -1.8133439, -7.01915],
    'x1': [4.6293864, -5.516074, 1.010106, 4.9624257, -0.5263921, 1.1929919, 5.3352976, 4.099375],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663],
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
x0 = given('x0', (2, 2, 2)).requires_grad_()
x1 = given('x1', (2, 2, 2)).requires_grad_()
output = torch.clamp(x0, x1)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
