# torch.tensor_split(<3x3x3>, <int64 3>)
#
# TypeError: Error: tensor_split(): received an invalid combination of arguments.
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, 3.6116052, -8.067647, -0.57349384, 5.106745, 1.1351377, 4.9473085,
        4.319086, -0.86907756, -0.43684494, 2.9920397, -2.9821851, 5.2072277, 3.0391326, 6.1850643,
        -1.3228505, 4.5504694, 7.1789594, 3.3094802, -1.8133439, -7.01915, -4.426131, -0.060997725, 5.1576467,
        2.887119],
    'x1': [1, 2, 2],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382],
    'upstream1': [-1.5224475, 0.2678436, -0.050817396, -0.9996731, -1.67068, -0.70670694, -0.024522824, 0.94699085, 0.78287023],
    'upstream2': [],
    'upstream3': [-0.6039663, -0.45795247, 0.12854283, 0.014154188, -1.7891219, -0.25477028, -1.6656617, -0.15271737,
        -1.3522729],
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
x0 = given('x0', (3, 3, 3)).requires_grad_()
x1 = given('x1', (3,), torch.int64)
output = torch.tensor_split(x0, x1)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
