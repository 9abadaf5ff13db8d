# torch.nn.functional.conv3d(<1x2x2x2>, <1x1x2x2x2>)
#
# RuntimeError: (5 vs 4)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -7.950587, 3.6116052, -3.8938508, 2.8211474, 1.8220074, -3.522088],
    'x1': [-2.7036486, -2.1172466, -3.765461, -1.4470239, -3.3991218, 3.7644825, -6.7868814, 8.347666],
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
x0 = given('x0', (1, 2, 2, 2)).requires_grad_()
x1 = given('x1', (1, 1, 2, 2, 2)).requires_grad_()
output = torch.nn.functional.conv3d(x0, x1)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
