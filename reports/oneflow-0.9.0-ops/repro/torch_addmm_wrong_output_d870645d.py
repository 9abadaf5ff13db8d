# torch.addmm(<10>, <5x0>, <0x10>)
#
# outputs[0]: off by 1.4e-01, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -2.400456, -7.950587, 3.6116052, -8.067647, -0.57349384, 3.1285105,
        -3.0336847],
    'x1': [],
    'x2': [],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954,
        -2.8110793, -0.17448278, -1.5366746, 0.12043705, 2.468242, -1.2428602, -2.2069268, -1.2725133,
        -0.7371869, 0.2819759, -0.3676943, 0.30855516, -0.41295812, 1.0843965, -0.5095877, -0.32530183,
        0.5717854, 1.2035115],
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

x0 = given('x0', (10,)).requires_grad_()
x1 = given('x1', (5, 0)).requires_grad_()
x2 = given('x2', (0, 10)).requires_grad_()
output = torch.addmm(x0, x1, x2)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 (5, 10)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (5, 10)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-8.478373527526855, -1.765825867652893, -4.3228044509887695, -2.400455951690674, -7.950586795806885,
        3.611605167388916, -8.067646980285645, -0.5734938383102417, 3.1285104751586914, -3.033684730529785,
        -8.478373527526855, -1.765825867652893, -4.3228044509887695, -2.400455951690674, -7.950586795806885,
        3.611605167388916, -8.067646980285645, -0.5734938383102417, 3.1285104751586914, -3.033684730529785,
        -8.478373527526855, -1.765825867652893, -4.3228044509887695, -2.400455951690674, -7.950586795806885,
        3.611605167388916, -8.067646980285645, -0.5734938383102417, 3.1285104751586914, -3.033684730529785,
        -8.478373527526855, -1.765825867652893, -4.3228044509887695, -2.400455951690674, -7.950586795806885,
        3.611605167388916, -8.067646980285645, -0.5734938383102417, 3.1285104751586914, -3.033684730529785,
        -8.478373527526855, -1.765825867652893, -4.3228044509887695, -2.400455951690674, -7.950586795806885,
        3.611605167388916, -8.067646980285645, -0.5734938383102417, 3.1285104751586914, -3.033684730529785])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.02e-03, equal_nan=True))
