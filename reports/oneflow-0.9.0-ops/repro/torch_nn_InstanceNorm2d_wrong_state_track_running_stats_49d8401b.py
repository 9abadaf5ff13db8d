# torch.nn.InstanceNorm2d(2, 1e-05, 0.1, False, True)(<2x2x2x2>)
#
# state['running_mean'] is left as it was, but should be written to
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [7.6390033, 0.5902952, 4.471293, -8.170826, -6.977877, -2.7766495, 3.155548, -8.829566, -4.7024164, 1.9942428,
        -6.0847135, 0.41790962, -3.0205784, -8.34633, -8.163537, 2.2553945],
    'running_mean': [0.56774, 0.16216844],
    'running_var': [-0.97126937, 0.64300895],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504],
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

leaf0 = given('x0', (2, 2, 2, 2)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.InstanceNorm2d(2, 1e-05, 0.1, False, True)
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
expected = np.array([0.462900847196579, -0.26284337043762207])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.76e-05, equal_nan=True))
