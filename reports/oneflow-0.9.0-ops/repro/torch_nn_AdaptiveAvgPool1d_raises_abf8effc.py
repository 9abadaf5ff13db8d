# torch.nn.AdaptiveAvgPool1d(3)(<3x5>)
#
# AssertionError: the length of 'output_size' does not match the input size, 1 expected
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0.33339214, 3.5580168, 5.400205, -6.10147, -3.9191656, 3.268954, 7.4734917, -1.8522016, 6.734806, -1.4506502,
        0.9523269, 8.149286, -8.349033, -5.6658416, -2.2784872],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382],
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
x0 = given('x0', (3, 5)).requires_grad_()
module = torch.nn.AdaptiveAvgPool1d(3)
module.train(True)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
