# torch.as_strided(<10>, (2, 2), (1, 2))
#
# outputs[0]: off by 1.6e+00, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0, 3.6116052, -8.067647, -0.57349384, 3.1285105, -3.0336847, 5.106745, 1.1351377, 4.9473085, 5.7744465,
        -3.973022],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218],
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

base0 = given('x0', (11,)).requires_grad_()
x0 = base0[1:]
output = torch.as_strided(x0, (2, 2), (1, 2))
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 (2, 2)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (2, 2)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([3.611605167388916, -0.5734938383102417, -8.067646980285645, 3.1285104751586914])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=9.39e-04, equal_nan=True))
