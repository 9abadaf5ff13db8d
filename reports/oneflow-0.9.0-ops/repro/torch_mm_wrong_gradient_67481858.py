# torch.mm(<0x3>, <3x3>)
#
# x1.grad: off by 1.2e+19, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [],
    'x1': [-8.478374, -1.7658259, -4.3228045, 5.106745, 1.1351377, 4.9473085, 1.8220074, -3.522088, -4.414461],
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
x1 = given('x1', (3, 3)).requires_grad_()
output = torch.mm(x0, x1)
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(x1.grad)
print("expected: float32 (3, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0, 0, 0, 0, 0, 0, 0, 0, 0])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.00e-04, equal_nan=True))
