# torch.nn.functional.conv_transpose3d(<1x2x2x2>, <1x2x2x2x2>)
#
# RuntimeError: (5 vs 4)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -7.950587, 3.6116052, 4.9473085, 5.7744465, -3.8938508, 2.8211474],
    'x1': [6.909597, 5.54907, 4.78521, 7.468499, -3.765461, -1.4470239, 8.018886, 4.79001, -7.8285956, -8.883143,
        -1.2656143, 8.511414, 6.7188015, -3.1868591, -5.998164, -1.92216],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954,
        -2.8110793, -0.17448278, -1.5366746, 0.12043705, 2.468242, -1.2428602, -2.2069268, -1.2725133,
        -0.7371869, 0.2819759, -0.3676943, 0.30855516, -0.41295812, 1.0843965, -0.5095877, -0.32530183,
        0.5717854, 1.2035115, -1.4165704, 0.7254503, -0.11398326, -1.9011848],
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

print("expected: the call works, as on PyTorch", flush=True)
x0 = given('x0', (1, 2, 2, 2)).requires_grad_()
x1 = given('x1', (1, 2, 2, 2, 2)).requires_grad_()
output = torch.nn.functional.conv_transpose3d(x0, x1)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
