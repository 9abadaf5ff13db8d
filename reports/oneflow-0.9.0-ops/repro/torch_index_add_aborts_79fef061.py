# torch.index_add(<5x5>, -1, <int64 5>, <5x5>)
#
# Check failed: index >= 0 (-1 vs. 0)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -2.400456, -7.950587, 3.6116052, -8.067647, -0.57349384, 3.1285105,
        -3.0336847, 5.106745, 1.1351377, 4.9473085, 5.7744465, -3.973022, 3.2707994, -3.8938508, 2.8211474,
        -4.7023954, 4.163121, 1.8220074, -3.522088, -4.414461, 2.3285136, 8.3972],
    'x1': [2, 0, 1, 3, 4],
    'x2': [-6.255068, 2.9920397, -2.9821851, 5.2072277, -3.210485, 0.44502783, 3.0391326, 6.1850643, -1.3228505,
        8.210626, -7.6144147, -1.605404, -8.974583, 0.7455597, 2.5540218, -3.6432605, 3.7379093, -1.4589812,
        -7.8208904, 6.909597, 5.54907, 4.5504694, 7.1789594, 3.3094802, 4.78521],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703],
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
x0 = given('x0', (5, 5)).requires_grad_()
x1 = given('x1', (5,), torch.int64)
x2 = given('x2', (5, 5)).requires_grad_()
output = torch.index_add(x0, -1, x1, x2)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
