# torch.nn.BatchNorm2d(2, 1e-05, None)(<2x2x2x2>)
#
# TypeError: Error: normalization(): argument 'momentum' must be float, not <class 'NoneType'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-7.039846, -4.7171826, 3.2511334, 0.25481737, 7.4422684, -2.6308758, -4.3223734, -6.0060625, 6.2322283,
        8.1100235, -7.4581957, -7.7392898, -6.089327, -8.878839, 7.210091, -8.037409],
    'weight': [1.0037237, 0.45494094],
    'bias': [-1.530745, -1.5324354],
    'running_mean': [0.56774, 0.16216844],
    'running_var': [-0.97126937, 0.64300895],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504],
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
module = torch.nn.BatchNorm2d(2, 1e-05, None)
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
