# torch.nn.KLDivLoss()(<scalar>, <scalar>)
#
# outputs[0]: got 0 NaN or infinite values, but should have 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-0.9712404],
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
module = torch.nn.KLDivLoss()
module.train(True)
output = module(x0, x0)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 ()")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', ()):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([float('nan')])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.00e-03, equal_nan=True))
