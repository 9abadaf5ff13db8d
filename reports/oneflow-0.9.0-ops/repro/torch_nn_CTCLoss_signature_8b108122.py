# torch.nn.CTCLoss()(<3x3x3>, <int32 3x3>, (3, 3, 3), (3, 3, 3))
#
# TypeError: Error: ctc_loss(): argument 'input_lengths' must be tensor, not <class 'tuple'>
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-7.3157935, -2.4204197, -14.655818, -8.422845, -5.19822, -3.3560314, -11.987288, -0.7030825, -14.312706,
        -13.739546, -3.4213345, -3.8228848, -5.184574, -5.637388, -14.588005, -0.8782505, -7.0283303,
        -16.645704, -5.410047, -4.157996, -2.2665248, -8.510592, -15.126356, -15.291036, -3.0781674,
        -6.0709205, -11.001381],
    'x1': [2, 2, 2, 2, 2, 2, 2, 2, 2],
    'upstream0': [0.031223364],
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
x0 = given('x0', (3, 3, 3)).requires_grad_()
x1 = given('x1', (3, 3), torch.int32)
module = torch.nn.CTCLoss()
module.train(True)
output = module(x0, x1, (3, 3, 3), (3, 3, 3))
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
