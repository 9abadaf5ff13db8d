# torch.nn.RMSNorm([3])(<3x3x3>)
#
# RuntimeError: Cannot find the kernel matching Current OperatorConf. The Info of OperatorConf are op_name:
# rms_norm12 op_type_name: rms_norm DeviceType_Name: kCPU DataType_Name of x_0: kFloat DataType_Name of
# weight_0: kFloat DataType_Name of y_0: kFloat DataType_Name of inv_rms_0: kFloat
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-0.06738138, 4.8279924, -7.4074063, 2.4134164, -0.17831862, 7.1360054, -2.7199178, -1.7690885, -8.598137,
        0.9523269, 8.149286, -8.349033, -3.5081997, 7.776007, -5.8336167, -8.429049, -5.253664, 7.7363825,
        5.7560463, 8.947198, 3.5719395, -5.299221, 1.6770962, -6.97775, 4.0722575, 3.6194437, -5.3311725],
    'weight': [1.0037237, 0.45494094, 0.91360754],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358],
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
module = torch.nn.RMSNorm([3])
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
