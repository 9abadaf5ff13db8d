# torch.nn.functional.binary_cross_entropy_with_logits(<3x3>, <3x3>, weight=<1>)
#
# RuntimeError: ((1,) vs (3,3))
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, 3.6116052, -8.067647, -0.57349384, 5.106745, 1.1351377, 4.9473085],
    'x1': [0.7399492, 0.4517179, 0.47573084, 0.6662244, 0.33432305, 0.7892904, 0.6688407, 0.8436147, 0.4265083],
    'x2': [-8.478374],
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
x2 = given('x2', (1,))
output = torch.nn.functional.binary_cross_entropy_with_logits(x0, x1, weight=x2)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
