# torch.nn.InstanceNorm3d(2, 1e-05, 0.1, False, True)(<2x2x2x2x2>)
#
# state['running_mean'] is left as it was, but should be written to
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-6.9051123, -2.630495, 4.933784, 4.684929, -4.9838257, -3.775279, 0.46771824, 1.5917301, 0.9025215,
        -3.3479128, 1.1516215, -3.6043534, 0.41416526, 1.7612361, -3.799758, -4.7841287, -6.4320555,
        1.9367083, -8.94953, 1.1531246, 4.5978513, 7.9371853, -2.6129866, -8.812991, -0.6305938, -8.500488,
        -3.0525813, 6.2120614, -5.7315264, 8.221894, 4.324078, 1.3417118],
    'running_mean': [0.56774, 0.16216844],
    'running_var': [-0.97126937, 0.64300895],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954],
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

leaf0 = given('x0', (2, 2, 2, 2, 2)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.InstanceNorm3d(2, 1e-05, 0.1, False, True)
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
print("expected: float32 (2,)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (2,)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0.3997207283973694, 0.08893876522779465])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.90e-05, equal_nan=True))
