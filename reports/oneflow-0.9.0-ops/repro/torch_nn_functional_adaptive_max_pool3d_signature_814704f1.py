# torch.nn.functional.adaptive_max_pool3d(<1x2x2x2x2>, (None, None, None), True)
#
# TypeError: Error: adaptive_max_pool3d(): argument 'output_size' must be int64 list, not <class 'tuple'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, 3.6116052, -8.067647, 3.2707994, -3.8938508, 1.8220074, -3.522088, -0.060997725,
        5.1576467, -2.1172466, 5.4775224, -4.2586794, -5.6153946, -3.3991218, 3.7644825],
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

print("expected: the call works, as on PyTorch", flush=True)
leaf0 = given('x0', (1, 2, 2, 2, 2)).requires_grad_()
x0 = leaf0.clone()
output = torch.nn.functional.adaptive_max_pool3d(x0, (None, None, None), True)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
