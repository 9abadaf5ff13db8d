# torch.diagonal(<3x3x3>, dim2=2)
#
# x0.grad: off by 1.3e+00, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, 3.6116052, -8.067647, -0.57349384, 5.106745, 1.1351377, 4.9473085,
        4.319086, -0.86907756, -0.43684494, 2.9920397, -2.9821851, 5.2072277, 3.0391326, 6.1850643,
        -1.3228505, 4.5504694, 7.1789594, 3.3094802, -1.8133439, -7.01915, -4.426131, -0.060997725, 5.1576467,
        2.887119],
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
output = torch.diagonal(x0, dim2=2)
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
expected = np.array([0.031223364174365997, 0, 0, 0.6820217967033386, 0, 0, -0.7295249700546265, 0, 0, 0, -1.4840736389160156, 0,
        0, 0.8239374160766602, 0, 0, 1.0309662818908691, 0, 0, 0, 0.08037814497947693, 0, 0,
        0.44865337014198303, 0, 0, -0.001820238190703094])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.74e-05, equal_nan=True))
