# torch.nn.AdaptiveAvgPool3d(2)(<2x2x2x2>)
#
# AssertionError: expected 5-dimensional tensor, but got 4-dimensional tensor
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0.48186314, -5.55696, -6.6883006, -3.8401701, -5.9983892, -3.2245646, -8.744946, -1.82577, -1.956885,
        1.1961054, -4.86952, 7.9633594, 7.618763, -4.850553, 5.564352, -2.4970915],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504],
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
x0 = given('x0', (2, 2, 2, 2)).requires_grad_()
module = torch.nn.AdaptiveAvgPool3d(2)
module.train(True)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
