# torch.nn.AdaptiveMaxPool3d(2)(<2x2x2x2>)
#
# AssertionError: expected 5-dimensional tensor, but got 4-dimensional tensor
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.373282, 0.9416367, 8.9484825, 7.369016, 4.625524, 7.2839766, 0.4464419, 8.728922, 0.45766962, 1.763016,
        -4.334038, 7.567079, -5.198395, -8.241057, -4.420952, 6.246573],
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
module = torch.nn.AdaptiveMaxPool3d(2)
module.train(True)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
