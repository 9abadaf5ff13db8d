# `F.interpolate(<1x1x1x1>, size=torch.Size([8, 8]))` raises: Exception: The gradient function for op
# upsample_nearest_2d_grad is not found. Please check whether it has been implemented and registered …
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

VALUES = {
    'x0': [0.6509201],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497,
        1.0309663, -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497,
        -0.2066463, -0.5937504, -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049,
        1.1012105, -0.8648166, -1.0151316, 0.5330703, -0.18194179, -0.05385358, 0.2620476,
        -0.33115697, 0.24914229, 0.9676116, 0.23960954, -2.8110793, -0.17448278,
        -1.5366746, 0.12043705, 2.468242, -1.2428602, -2.2069268, -1.2725133, -0.7371869,
        0.2819759, -0.3676943, 0.30855516, -0.41295812, 1.0843965, -0.5095877,
        -0.32530183, 0.5717854, 1.2035115, -1.4165704, 0.7254503, -0.11398326, -1.9011848,
        0.84118116, -0.023637367, 0.46582946, 0.007121629, -1.8417845, 1.2076236,
        -0.24468102, 0.70312214, -0.46568796, -1.7284569],
    'second0': [-0.33525196],
}

def given(name, shape, dtype=torch.float32):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype)

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

print("expected: the call works, as on PyTorch", flush=True)
x0 = given('x0', (1, 1, 1, 1)).requires_grad_()
output = torch.nn.functional.interpolate(x0, size=torch.Size([8, 8]))
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype).requires_grad_() for i, each in enumerate(roots)]
first = torch.autograd.grad(roots, [x0], upstream, create_graph=True)
live = [(i, each) for i, each in enumerate(first) if each.requires_grad]
if live:
    second = [given(f'second{i}', each.shape, each.dtype) for i, each in live]
    torch.autograd.backward([each for _, each in live], second)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
