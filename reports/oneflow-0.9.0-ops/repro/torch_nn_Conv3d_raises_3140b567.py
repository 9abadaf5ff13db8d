# torch.nn.Conv3d(2, 2, 2)(<2x2x2x2>)
#
# RuntimeError: (5 vs 4)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-6.4320555, 1.9367083, 1.1531246, 6.7772007, -2.6129866, -8.812991, -5.8432226, -6.7727613, 5.1252956,
        -5.6227493, -8.500488, -5.1892653, -5.7315264, 8.221894, 1.3417118, 6.2321043],
    'weight': [0.25093094, 0.113735236, 0.22840188, -0.08653018, -0.53698117, 0.33686525, -0.1461433, 0.17057176,
        -0.16682559, 0.1130028, -0.14344437, -0.040236004, 0.10331279, -0.4119724, -0.38220558, -0.04350872,
        -0.054121107, -0.06969801, 0.07366852, 0.023409126, -0.07759426, -0.054323427, -0.16526908,
        0.009018954, -0.56306505, -0.34081483, -0.15288149, 0.04155321, -0.07281436, 0.35613385, 0.20011802,
        0.041117083],
    'bias': [-1.530745, -1.5324354],
    'upstream0': [0.031223364, -1.4840736],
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
module = torch.nn.Conv3d(2, 2, 2)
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
