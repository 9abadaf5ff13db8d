# torch.nn.Linear(3, 5)(<3>)
#
# RuntimeError: Error: size mismatch, got 1, 3 x 5, 3
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.387588, 7.9964323, 6.843238],
    'weight': [0.5795002, 0.26266026, 0.52747154, -0.19983289, -1.2401049, 0.77795696, -0.3375035, 0.3939186, -0.3852672,
        0.26096877, -0.3312706, -0.09292107, 0.23859067, -0.9514095, -0.882666],
    'bias': [-1.530745, -1.5324354, -1.8622506, -1.1515806, -0.62046885],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374],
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
x0 = given('x0', (3,)).requires_grad_()
module = torch.nn.Linear(3, 5)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
