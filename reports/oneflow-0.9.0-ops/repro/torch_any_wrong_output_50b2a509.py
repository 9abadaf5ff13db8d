# torch.any(<scalar>, dim=0)
#
# outputs[0]: off by 9.5e+00, but should be within 1e-12
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374],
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

x0 = given('x0', ())
output = torch.any(x0, dim=0)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: bool ()")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('bool', ()):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([1])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.00e-12, equal_nan=True))
