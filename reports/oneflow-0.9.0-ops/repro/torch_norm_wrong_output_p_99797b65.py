# torch.norm(<5x5>, float('-inf'))
#
# outputs[0]: off by 3.1e+01, but should be within 2e-03
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -2.400456, -7.950587, 3.6116052, -8.067647, -0.57349384, 3.1285105,
        -3.0336847, 5.106745, 1.1351377, 4.9473085, 5.7744465, -3.973022, 3.2707994, -3.8938508, 2.8211474,
        -4.7023954, 4.163121, 1.8220074, -3.522088, -4.414461, 2.3285136, 8.3972],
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

x0 = given('x0', (5, 5)).requires_grad_()
output = torch.norm(x0, float('-inf'))
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 ()")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', ()):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0.5734938383102417])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.15e-03, equal_nan=True))
