# torch.nn.ConvTranspose3d(2, 2, 2)(<2x2x2x2>)
#
# RuntimeError: (5 vs 4)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-6.3533893, -4.457798, 6.9264097, 5.5698495, -8.336517, 6.347685, -4.850553, 2.841982, -4.7024164, 1.9942428,
        7.400324, -6.0847135, -8.762531, -5.3132415, 8.486277, -2.0045638],
    'weight': [0.25093094, 0.113735236, 0.22840188, -0.08653018, -0.53698117, 0.33686525, -0.1461433, 0.17057176,
        -0.16682559, 0.1130028, -0.14344437, -0.040236004, 0.10331279, -0.4119724, -0.38220558, -0.04350872,
        -0.054121107, -0.06969801, 0.07366852, 0.023409126, -0.07759426, -0.054323427, -0.16526908,
        0.009018954, -0.56306505, -0.34081483, -0.15288149, 0.04155321, -0.07281436, 0.35613385, 0.20011802,
        0.041117083],
    'bias': [-1.530745, -1.5324354],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954,
        -2.8110793, -0.17448278, -1.5366746, 0.12043705, 2.468242, -1.2428602, -2.2069268, -1.2725133,
        -0.7371869, 0.2819759, -0.3676943, 0.30855516, -0.41295812, 1.0843965, -0.5095877, -0.32530183,
        0.5717854, 1.2035115, -1.4165704, 0.7254503, -0.11398326, -1.9011848],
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
x0 = given('x0', (2, 2, 2, 2)).requires_grad_()
module = torch.nn.ConvTranspose3d(2, 2, 2)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
