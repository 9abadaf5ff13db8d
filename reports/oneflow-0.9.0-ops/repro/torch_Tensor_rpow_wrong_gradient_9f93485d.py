# <2x2x2> ** <2x2x2>
#
# x0.grad: got 0 NaN or infinite values, but should have 2
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, 3.6116052, -8.067647, 4.5504694, 7.1789594, -1.8133439, -7.01915],
    'x1': [4.6293864, -5.516074, 1.010106, 4.9624257, -0.5263921, 1.1929919, 5.3352976, 4.099375],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663],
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

x0 = given('x0', (2, 2, 2)).requires_grad_()
x1 = given('x1', (2, 2, 2)).requires_grad_()
output = x1 ** x0
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(x0.grad)
print("expected: float32 (2, 2, 2)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (2, 2, 2)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([1.0896887658873311e-07, float('nan'), 0.0008381123770959675, 2.6657442049327074e-06, float('nan'),
        0.28102514147758484, -0.058653827756643295, 7.27719088899903e-05])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.34e-05, equal_nan=True))
