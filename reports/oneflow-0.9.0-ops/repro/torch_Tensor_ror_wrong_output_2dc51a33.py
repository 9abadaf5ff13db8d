# <int64 5> | <int64 5x1>
#
# outputs[0]: off by 9.1e-01, but should be within 1e-12
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8, 6, 9, 0, 0],
    'x1': [5, 5, 7, 6, 5],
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

x0 = given('x0', (5, 1), torch.int64)
x1 = given('x1', (5,), torch.int64)
output = x1 | x0
outputs = flatten(output)

actual = array(outputs[0])
print("expected: int64 (5, 5)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('int64', (5, 5)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-3, -3, -1, -2, -3, 7, 7, 7, 6, 7, 13, 13, 15, 15, 13, 5, 5, 7, 6, 5, 5, 5, 7, 6, 5])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=7.85e-12, equal_nan=True))
