# torch.nn.BatchNorm3d(2, 1e-05, None)(<2x2x2x2x2>)
#
# TypeError: Error: normalization(): argument 'momentum' must be float, not <class 'NoneType'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [2.9773688, 8.9970875, -3.1499295, 4.3184476, 5.7554007, 0.6690062, 3.6804662, -6.8323083, 0.41042626,
        -8.115472, 8.945961, 4.54691, 2.868878, 4.8312616, -6.977877, -2.7766495, -3.0205784, -8.34633,
        -2.562149, -7.452212, -8.132608, 8.403206, -7.786989, 8.334142, -5.3290205, 1.2911983, -5.835148,
        8.606956, 1.4548538, 8.286802, -2.2563634, -1.9517609],
    'weight': [1.0037237, 0.45494094],
    'bias': [-1.530745, -1.5324354],
    'running_mean': [0.56774, 0.16216844],
    'running_var': [-0.97126937, 0.64300895],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954],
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
x0 = given('x0', (2, 2, 2, 2, 2)).requires_grad_()
module = torch.nn.BatchNorm3d(2, 1e-05, None)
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
