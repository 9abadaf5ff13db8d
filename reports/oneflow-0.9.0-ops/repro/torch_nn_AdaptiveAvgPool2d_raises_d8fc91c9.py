# torch.nn.AdaptiveAvgPool2d(3)(<3x3x3>)
#
# AssertionError: expected 4-dimensional tensor, but got 3-dimensional tensor
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [3.2993221, 4.551373, 6.4428444, 4.4938354, 1.8837122, -7.0207562, -3.9242263, -2.265163, -8.573383,
        3.5318546, 0.5391015, -4.391359, -2.2529688, -4.3840203, -3.1485004, -5.863192, -0.46187425,
        6.4426575, -8.422668, -7.596074, -1.8255308, 5.6140385, -7.042585, -1.9026926, -8.07615, -7.770941,
        -1.4083153],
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
module = torch.nn.AdaptiveAvgPool2d(3)
module.train(True)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
