# torch.prod(<3x3x3>, 1)
#
# x0.grad: got 3 NaN or infinite values, but should have 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-0.9420415, 0, -0.48031163, 0.40128946, -0.8964052, -0.06372154, 0.5674161, 0.12612641, 0.549701, 0.47989845,
        0, -0.048538327, 0.33244884, -0.3313539, 0.57858086, 0.3376814, 0.6872294, -0.14698339, 0.5056077, 0,
        0.36772, -0.20148265, -0.77990556, -0.49179232, -0.006777525, 0.57307184, 0.320791],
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

x0 = given('x0', (3, 3, 3)).requires_grad_()
output = torch.prod(x0, 1)
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(x0.grad)
print("expected: float32 (3, 3, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 3, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0.007109500467777252, 0.16778992116451263, -0.0028154689352959394, -0.016689809039235115, 0,
        -0.021222062408924103, -0.01180341001600027, 0, 0.0024600692559033632, 0.07656498998403549,
        -0.18762385845184326, -0.038154277950525284, 0.1105235293507576, 0, 0.0032008402049541473,
        0.1088109016418457, 0, -0.012599688023328781, -0.0009962054900825024, -0.4607820510864258,
        0.000287165428744629, 0.00249991356395185, 0, -0.0002147176128346473, 0.0743175745010376, 0,
        0.0003291752946097404])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.16e-05, equal_nan=True))
