# torch.nn.BatchNorm3d(5)(<0x5x2x2x2>)
#
# state['running_mean'] is overwritten, but should stay as it was
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [],
    'weight': [1.0037237, 0.45494094, 0.91360754, -0.34612072, -2.1479247],
    'bias': [-1.530745, -1.5324354, -1.8622506, -1.1515806, -0.62046885],
    'running_mean': [0.56774, 0.16216844, -1.320653, 1.6826375, -0.11984844],
    'running_var': [-0.97126937, 0.64300895, 0.8266774, -0.07084854, -0.14337923],
    'upstream0': [],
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

x0 = given('x0', (0, 5, 2, 2, 2)).requires_grad_()
module = torch.nn.BatchNorm3d(5)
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
actual = actual.astype('float64').ravel()
expected = np.array([0.5677400231361389, 0.1621684432029724, -1.320652961730957, 1.6826374530792236, -0.11984843760728836])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=9.94e-05, equal_nan=True))
