# torch.nn.functional.avg_pool2d(<1x2x4x4>, (4, 4), (2, 2), 0, False, True, None)
#
# TypeError: Error: avg_pool2d(): argument 'divisor_override' must be int32, not <class 'NoneType'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -2.400456, -8.067647, -0.57349384, 3.1285105, -3.0336847, 4.9473085,
        5.7744465, -3.973022, 3.2707994, -4.7023954, 4.163121, 1.8220074, -3.522088, 6.1850643, -1.3228505,
        8.210626, -7.6144147, 0.7455597, 2.5540218, -3.6432605, 3.7379093, 6.909597, 5.54907, 4.5504694,
        7.1789594, 7.468499, -1.8133439, -7.01915, -4.426131],
    'upstream0': [0.031223364, -1.4840736],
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
leaf0 = given('x0', (1, 2, 4, 4)).requires_grad_()
x0 = leaf0.clone()
output = torch.nn.functional.avg_pool2d(x0, (4, 4), (2, 2), 0, False, True, None)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
