# torch.nn.functional.avg_pool2d(<1x2x3x3>, (4, 4), (2, 2), (2,))
#
# RuntimeError: vector::_M_range_check: __n (which is 1) >= this->size() (which is 1)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -8.067647, -0.57349384, 3.1285105, 4.9473085, 5.7744465, -3.973022,
        6.1850643, -1.3228505, 8.210626, 0.7455597, 2.5540218, -3.6432605, 6.909597, 5.54907, 4.5504694],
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
x0 = given('x0', (1, 2, 3, 3)).requires_grad_()
output = torch.nn.functional.avg_pool2d(x0, (4, 4), (2, 2), (2,))
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
