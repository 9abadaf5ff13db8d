# torch.bmm(<2x2x2>, mat2=<2x2x2>)
#
# TypeError: Error: batch_matmul(): missing required argument b
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, 5.106745, 1.1351377, 4.5504694, 7.1789594, -0.060997725, 5.1576467],
    'x1': [-1.398169, 6.661107, 2.0193365, 4.860524, 2.9600291, -6.8000383, 0.5652101, -0.042981863],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663],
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
x0 = given('x0', (2, 2, 2)).requires_grad_()
x1 = given('x1', (2, 2, 2)).requires_grad_()
output = torch.bmm(x0, mat2=x1)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
