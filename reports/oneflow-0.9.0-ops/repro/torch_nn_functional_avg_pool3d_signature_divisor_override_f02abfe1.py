# torch.nn.functional.avg_pool3d(<1x1x3x3x3>, (3, 3, 3), divisor_override=None)
#
# TypeError: Error: avg_pool3d(): argument 'divisor_override' must be int32, not <class 'NoneType'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -8.067647, -0.57349384, 3.1285105, 4.9473085, 5.7744465, -3.973022,
        2.9920397, -2.9821851, 5.2072277, 6.1850643, -1.3228505, 8.210626, 0.7455597, 2.5540218, -3.6432605,
        -0.060997725, 5.1576467, 2.887119, 5.4775224, -3.2650123, -3.765461, -8.80597, 8.018886, 4.79001],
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
x0 = given('x0', (1, 1, 3, 3, 3)).requires_grad_()
output = torch.nn.functional.avg_pool3d(x0, (3, 3, 3), divisor_override=None)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
