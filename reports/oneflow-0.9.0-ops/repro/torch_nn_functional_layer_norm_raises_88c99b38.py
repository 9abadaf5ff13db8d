# torch.nn.functional.layer_norm(<1x2x3>, (1, 2, 3))
#
# AssertionError: Input tensor dim must greater than normalized dim!
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [4.9473085, 5.7744465, -3.973022, 3.2707994, -3.8938508, 2.8211474],
    'x1': [-8.478374, -1.7658259, -4.3228045, -2.400456, -7.950587, 3.6116052],
    'x2': [-8.067647, -0.57349384, 3.1285105, -3.0336847, 5.106745, 1.1351377],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337],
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
x0 = given('x0', (1, 2, 3)).requires_grad_()
x1 = given('x1', (1, 2, 3)).requires_grad_()
x2 = given('x2', (1, 2, 3)).requires_grad_()
output = torch.nn.functional.layer_norm(x0, (1, 2, 3))
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
