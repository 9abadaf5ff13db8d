# torch.stft(<4>, n_fft=4, return_complex=True)
#
# RuntimeError: Error: return_complex parameter is not supported at this time
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, -2.400456],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463],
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
leaf0 = given('x0', (4,)).requires_grad_()
x0 = leaf0.clone()
output = torch.stft(x0, n_fft=4, return_complex=True)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
