# torch.nn.BatchNorm1d(10, 1e-05, None)(<4x10>)
#
# TypeError: Error: normalization(): argument 'momentum' must be float, not <class 'NoneType'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [8.466743, 6.0643606, -3.9242263, -2.265163, -8.573383, -0.16176724, -6.77753, -6.94221, -0.49589646,
        1.3513055, -3.6857724, 5.3403983, -5.476852, 8.16633, 6.167699, -7.589546, -2.2399588, 0.4061036,
        1.3131098, 2.1345685, 3.5318546, 0.5391015, -4.391359, 4.258701, -8.63324, -5.33436, -2.2529688,
        -4.3840203, -3.1485004, -7.376595, -1.9144363, 1.923808, -5.863192, -0.46187425, 6.4426575,
        -0.92520225, 0.25012994, -0.7764201, 1.8214324, 5.722555],
    'weight': [1.0037237, 0.45494094, 0.91360754, -0.34612072, -2.1479247, 1.347461, -0.5845732, 0.68228704, -0.66730237,
        0.4520112],
    'bias': [-1.530745, -1.5324354, -1.8622506, -1.1515806, -0.62046885, -0.44299942, -0.66067094, -0.44071963,
        -0.36209515, -0.603647],
    'running_mean': [0.56774, 0.16216844, -1.320653, 1.6826375, -0.11984844, 0.02921302, -0.39975944, 1.0117394, 0.0048105745,
        -0.35040066],
    'running_var': [-0.97126937, 0.64300895, 0.8266774, -0.07084854, -0.14337923, -0.7277509, -0.26803803, -0.4631422, 0.1550779,
        1.6209968],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954,
        -2.8110793, -0.17448278, -1.5366746, 0.12043705, 2.468242, -1.2428602, -2.2069268, -1.2725133],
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
x0 = given('x0', (4, 10)).requires_grad_()
module = torch.nn.BatchNorm1d(10, 1e-05, None)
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
