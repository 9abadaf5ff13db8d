# torch.nn.AdaptiveMaxPool2d((3, None))(<1x3x3x3>)
#
# SystemError: <built-in function adaptive_max_pool2d> returned a result with an exception set
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-4.2583084, -4.2306967, -8.509221, 7.891888, -5.844701, -1.0238539, -7.2748957, 7.173742, 1.4655483,
        -4.342212, 1.6168056, -4.6751127, 1.4984869, 3.8333626, 3.562479, 3.1257691, -3.283894, 3.4162297,
        -7.4581957, -7.7392898, 8.978488, 6.7965083, 8.996533, 7.869554, 7.3894396, 5.0434165, -5.416011],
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
x0 = given('x0', (1, 3, 3, 3)).requires_grad_()
module = torch.nn.AdaptiveMaxPool2d((3, None))
module.train(True)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
