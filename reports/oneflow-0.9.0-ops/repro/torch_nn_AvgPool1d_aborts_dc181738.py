# torch.nn.AvgPool1d(kernel_size=2)(<3x6>)
#
# Check failed: index < tp()->NumAxes() (2 vs. 2) Shape: (3,6) visit index: 2 > num_axes: 2
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-0.06738138, 4.8279924, -7.4074063, -6.623451, -3.4663892, 2.4134164, -0.17831862, 7.1360054, -0.7986964,
        2.381513, -2.7199178, -1.7690885, -8.598137, -5.960539, -3.710008, 0.33339214, 3.5580168, 5.400205],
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
x0 = given('x0', (3, 6)).requires_grad_()
module = torch.nn.AvgPool1d(kernel_size=2)
module.train(True)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
