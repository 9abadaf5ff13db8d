# torch.nn.ConvTranspose1d(4, 5, 3)(<4x3>)
#
# RuntimeError: (3 vs 2)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-1.4506502, 0.9523269, 8.149286, -8.349033, -5.6658416, -2.2784872, -3.5081997, 7.776007, -5.8336167,
        -4.142996, -6.287764, -8.429049],
    'weight': [0.25916037, 0.11746525, 0.23589244, -0.089367986, -0.5545918, 0.34791294, -0.15093616, 0.17616576,
        -0.17229673, 0.11670879, -0.14814872, -0.041555565, 0.106700994, -0.42548326, -0.39474022,
        -0.044935614, -0.05589604, -0.0719838, 0.07608452, 0.024176842, -0.080139, -0.056104995, -0.17068917,
        0.009314735, -0.5815311, -0.35199204, -0.15789533, 0.04291597, -0.075202346, 0.36781347, 0.206681,
        0.04246554, -0.007585946, -0.13734365, -0.6588904, 0.38087788, 0.16242623, 0.44688135, -0.2875987,
        0.26922366, -0.30277622, -0.38136584, 0.30174014, -0.48794317, -0.11021473, -0.3240202, 0.09218687,
        0.5680809, -0.61481154, -0.027881082, -0.06277677, 0.20059182, -0.17735997, -0.217509, 0.19158345,
        -0.17382178, -0.13323686, -0.5612348, -0.18902928, -0.0033924463],
    'bias': [-1.530745, -1.5324354, -1.8622506, -1.1515806, -0.62046885],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703],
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
x0 = given('x0', (4, 3)).requires_grad_()
module = torch.nn.ConvTranspose1d(4, 5, 3)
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
