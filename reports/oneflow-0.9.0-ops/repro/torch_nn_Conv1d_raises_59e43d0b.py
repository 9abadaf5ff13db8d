# torch.nn.Conv1d(4, 5, 3)(<4x3>)
#
# RuntimeError: (3 vs 2)
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-3.9914553, -0.32474148, 5.7560463, 8.947198, 3.5719395, 1.2158357, 6.034377, -5.299221, 1.6770962, -6.97775,
        -6.2377753, -4.649252],
    'weight': [0.2897501, 0.13133013, 0.26373577, -0.09991644, -0.62005246, 0.38897848, -0.16875175, 0.1969593, -0.1926336,
        0.13048439, -0.1656353, -0.046460535, 0.11929534, -0.47570476, -0.441333, -0.05023954, -0.06249367,
        -0.08048034, 0.085065074, 0.027030531, -0.089598134, -0.06272729, -0.1908363, 0.010414191, -0.6501715,
        -0.39353907, -0.17653234, 0.047981516, -0.08407878, 0.41122794, 0.23107639, 0.04747792, -0.008481346,
        -0.15355487, -0.73666185, 0.42583442, 0.18159805, 0.49962854, -0.32154512, 0.3010012, -0.3385141,
        -0.42637995, 0.33735573, -0.54553705, -0.12322382, -0.36226562, 0.10306805, 0.63513374, -0.6873802,
        -0.031171996, -0.070186555, 0.22426848, -0.19829446, -0.24318245, 0.2141968, -0.19433865, -0.14896333,
        -0.62747955, -0.21134116, -0.0037928703],
    'bias': [-1.530745, -1.5324354, -1.8622506, -1.1515806, -0.62046885],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374],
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
module = torch.nn.Conv1d(4, 5, 3)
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
