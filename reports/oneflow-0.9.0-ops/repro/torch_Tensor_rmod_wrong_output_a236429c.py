# <5> % <5x1>
#
# outputs[0]: off by 1.2e+00, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -2.400456, -7.950587],
    'x1': [3.6116052, -8.067647, -0.57349384, 3.1285105, -3.0336847],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703],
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

x0 = given('x0', (5, 1)).requires_grad_()
x1 = given('x1', (5,)).requires_grad_()
output = x1 % x0
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 (5, 5)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (5, 5)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-4.8667683601379395, -8.067646980285645, -0.5734938383102417, -5.349863052368164, -3.033684730529785,
        -1.6858724355697632, -1.0043435096740723, -0.5734938383102417, -0.4031412601470947,
        -1.267858862876892, -0.7111992835998535, -3.744842529296875, -0.5734938383102417, -1.1942939758300781,
        -3.033684730529785, -1.1893067359924316, -0.866279125213623, -0.5734938383102417, -1.6724014282226562,
        -0.6332287788391113, -4.338981628417969, -0.11706018447875977, -0.5734938383102417,
        -4.822076320648193, -3.033684730529785])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=5.87e-04, equal_nan=True))
