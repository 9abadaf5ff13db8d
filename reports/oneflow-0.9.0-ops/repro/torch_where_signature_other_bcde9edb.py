# torch.where(<bool 3x3>, <3x3>, other=<3x3>)
#
# TypeError: where_op() got an unexpected keyword argument 'other'
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0, 1, 0, 1, 1, 0, 1, 0, 1],
    'x1': [-8.478374, -1.7658259, -4.3228045, 5.106745, 1.1351377, 4.9473085, 1.8220074, -3.522088, -4.414461],
    'x2': [-2.126597, 6.497251, -4.004391, 3.0989857, -2.3516922, 1.6134077, -2.140213, -5.8917413, 1.1949295],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382],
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
x0 = given('x0', (3, 3), torch.bool)
x1 = given('x1', (3, 3)).requires_grad_()
x2 = given('x2', (3, 3)).requires_grad_()
output = torch.where(x0, x1, other=x2)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
