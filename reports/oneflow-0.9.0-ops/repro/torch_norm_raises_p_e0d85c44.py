# torch.norm(<3x3x3>, 1.5)
#
# RuntimeError: linalg.norm(): input must be 1-D or 2-D when dim is None and ord is not None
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
    'upstream0': [0.031223364],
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
output = torch.norm(x0, 1.5)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
