# torch.nn.BatchNorm2d(2)(<2x2x2x2>)
#
# state['num_batches_tracked']: off by 1.0e+00, but should be within 1e-12
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0.6509201, -0.10152846, -0.9983903, 0.5706711, 0.9028521, 0.14980571, -1.2015307, -0.8179626, 0.975053,
        0.8367838, 1.9640893, 0.37553048, 0.791895, -0.03589512, 1.8238183, -1.1564109],
    'weight': [1.0037237, 0.45494094],
    'bias': [-1.530745, -1.5324354],
    'running_mean': [0.56774, 0.16216844],
    'running_var': [-0.97126937, 0.64300895],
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

x0 = given('x0', (2, 2, 2, 2))
module = torch.nn.BatchNorm2d(2)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
with torch.no_grad():
    class Graph(torch.nn.Graph):
        def __init__(self):
            super().__init__()
            self.module = module
        def build(self, x0):
            module = self.module
            output = module(x0)
            return output
    output = Graph()(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}

actual = array(state['num_batches_tracked'])
print("expected: int64 ()")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('int64', ()):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([1])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.00e-12, equal_nan=True))
