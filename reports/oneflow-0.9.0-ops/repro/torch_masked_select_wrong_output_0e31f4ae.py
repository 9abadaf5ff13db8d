# torch.masked_select(<scalar>, <bool scalar>)
#
# outputs[0]: off by 1.0e+00, but should be within 2e-03
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374],
    'x1': [1],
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

x0 = given('x0', ()).requires_grad_()
x1 = given('x1', (), torch.bool)
output = torch.masked_select(x0, x1)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 (1,)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (1,)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-8.478373527526855])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.70e-02, equal_nan=True))
