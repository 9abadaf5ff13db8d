# torch.nn.InstanceNorm1d(3, 1e-05, 0.1, False, True)(<3x3x3>)
#
# state['running_mean'] is left as it was, but should be written to
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0.9657444, -1.8843184, 6.427014, -4.9543576, -5.2443495, 3.075705, -0.06699622, -1.7791339, 1.1291971,
        4.458401, -6.4105268, -2.5547783, 2.9717288, 6.7520523, -2.8972428, -3.3285494, -8.920335, 4.062546,
        -4.2583084, -4.2306967, -8.509221, 7.466621, -3.0171654, 2.6509988, -4.342212, 1.6168056, -4.6751127],
    'running_mean': [0.56774, 0.16216844, -1.320653],
    'running_var': [-0.97126937, 0.64300895, 0.8266774],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358],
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

leaf0 = given('x0', (3, 3, 3)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.InstanceNorm1d(3, 1e-05, 0.1, False, True)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(state['running_mean'])
print("expected: float32 (3,)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3,)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0.3332250118255615, 0.22155149281024933, -1.3697409629821777])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.24e-05, equal_nan=True))
