# torch.nn.InstanceNorm2d(3)(<3x3x3>)
#
# ValueError: expected 4D input (got 3D input)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-1.3465269, 3.5114558, 2.0867307, -0.028353095, 1.486211, 7.856986, 6.63175, -2.549769, -3.3707266,
        -6.9152775, -5.287696, 2.598508, 4.6245017, -8.018306, 2.4193718, 5.7615232, -1.4071383, -4.7973905,
        -0.90205157, 5.7232227, -6.4623694, 0.23358822, -4.0810122, 2.005065, -2.4620996, 5.952546, -2.27569],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358],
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
module = torch.nn.InstanceNorm2d(3)
module.train(False)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
