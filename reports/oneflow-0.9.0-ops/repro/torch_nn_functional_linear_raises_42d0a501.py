# torch.nn.functional.linear(<3>, <4x3>)
#
# RuntimeError: Error: size mismatch, got 1, 3 x 4, 3
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-1.884083, -0.39240575, -0.96062326],
    'x1': [-0.5334346, -1.7667971, 0.8025789, -1.7928104, -0.12744308, 0.6952245, -0.67415214, 1.1348321, 0.25225282,
        1.099402, 1.2832103, -0.8828938],
    'x2': [0.7268443, -0.8653002, 0.62692165, -1.0449767],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218],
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
x1 = given('x1', (4, 3)).requires_grad_()
x2 = given('x2', (4,)).requires_grad_()
output = torch.nn.functional.linear(x0, x1)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
