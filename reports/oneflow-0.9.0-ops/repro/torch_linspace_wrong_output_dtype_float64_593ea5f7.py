# torch.linspace(3, 3, 3, dtype=torch.float32)
#
# outputs[0]: got float32, but should be float64
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float64, 'cpu'

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

def array(value):
    return np.array(value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value)

output = torch.linspace(3, 3, 3, dtype=FLOAT)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float64 (3,)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float64', (3,)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([3, 3, 3])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.00e-04, equal_nan=True))
