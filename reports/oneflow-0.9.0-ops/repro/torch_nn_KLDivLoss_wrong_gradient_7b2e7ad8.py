# torch.nn.KLDivLoss()(<3x3>, <3x3>)
#
# x0.grad: got 0 NaN or infinite values, but should have 4
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [float('nan'), 1.5744307, float('nan'), float('nan'), float('nan'), float('nan'), 1.18447, 2.0113623,
        float('nan')],
    'x1': [2.136146, 1.8024291, float('nan'), float('nan'), 1.6753002, float('nan'), 1.2618232, -0.61785144,
        float('nan')],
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

x0 = given('x0', (3, 3)).requires_grad_()
x1 = given('x1', (3, 3)).requires_grad_()
module = torch.nn.KLDivLoss()
module.train(True)
output = module(x0, x1)
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(x0.grad)
print("expected: float32 (3, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-0.007410851772874594, -0.006253100000321865, float('nan'), float('nan'), -0.005812056828290224,
        float('nan'), -0.004377596080303192, 0.0021434889640659094, float('nan')])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.10e-06, equal_nan=True))
