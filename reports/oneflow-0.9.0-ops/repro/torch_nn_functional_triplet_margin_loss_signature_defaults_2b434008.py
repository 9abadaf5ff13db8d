# torch.nn.functional.triplet_margin_loss(<3x3>, <3x3>, <3x3>, margin=1e-06)
#
# TypeError: Error: triplet_margin_loss(): missing required argument p
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, 5.106745, 1.1351377, 4.9473085, 1.8220074, -3.522088, -4.414461],
    'x1': [4.5504694, 7.1789594, 3.3094802, -0.060997725, 5.1576467, 2.887119, -2.2893395, -2.2159457, -8.80597],
    'x2': [2.609019, 4.003563, -1.0514216, 0.06226051, -3.453124, -2.264795, -8.563591, 2.933708, 8.61619],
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
x0 = given('x0', (3, 3)).requires_grad_()
x1 = given('x1', (3, 3)).requires_grad_()
x2 = given('x2', (3, 3)).requires_grad_()
output = torch.nn.functional.triplet_margin_loss(x0, x1, x2, margin=1e-06)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
