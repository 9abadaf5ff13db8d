# torch.nn.functional.linear(<0x3>, <4x3>)
#
# x1.grad: off by 1.7e+00, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [],
    'x1': [-1.884083, -0.39240575, -0.96062326, -0.5334346, -1.7667971, 0.8025789, -1.7928104, -0.12744308, 0.6952245,
        -0.67415214, 1.1348321, 0.25225282],
    'x2': [1.099402, 1.2832103, -0.8828938, 0.7268443],
    'upstream0': [],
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

x0 = given('x0', (0, 3)).requires_grad_()
x1 = given('x1', (4, 3)).requires_grad_()
x2 = given('x2', (4,)).requires_grad_()
output = torch.nn.functional.linear(x0, x1)
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(x1.grad)
print("expected: float32 (4, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (4, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.00e-04, equal_nan=True))
