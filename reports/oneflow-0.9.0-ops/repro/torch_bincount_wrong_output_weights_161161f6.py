# torch.bincount(<int64 10>, weights=<int64 10>)
#
# outputs[0]: got int64, but should be float64
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [5, 1, 6, 5, 6, 4, 2, 5, 5, 9],
    'x1': [1, -5, 2, -1, 8, -4, 0, -6, 3, -5],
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

x0 = given('x0', (10,), torch.int64)
x1 = given('x1', (10,), torch.int64)
output = torch.bincount(x0, weights=x1)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float64 (10,)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float64', (10,)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0, -5, 0, 0, -4, -3, 10, 0, 0, -5])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=4.18e-04, equal_nan=True))
