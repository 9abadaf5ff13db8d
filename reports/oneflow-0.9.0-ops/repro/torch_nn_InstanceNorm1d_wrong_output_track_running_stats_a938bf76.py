# torch.nn.InstanceNorm1d(3, 1e-05, 0.1, False, True)(<3x3x3>)
#
# outputs[0]: off by 8.4e-01, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [5.652116, 2.338204, 2.84584, 8.606956, -5.233495, 7.4025054, -2.2563634, -1.9517609, 6.6177306, 6.910352,
        -1.3408738, -0.3568958, 3.6152937, -5.551809, 5.7923603, -0.97320306, 1.1576596, 7.6675, 7.2991543,
        -6.667948, -1.4419513, 7.661168, -1.1634285, -6.5825143, -7.2371063, 0.0037186146, 6.771916],
    'running_mean': [0.69274, 0.28716844, 1.445653],
    'running_var': [1.0962694, 0.76800895, 0.9516774],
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

leaf0 = given('x0', (3, 3, 3)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.InstanceNorm1d(3, 1e-05, 0.1, False, True)
module.train(False)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}

actual = array(outputs[0])
print("expected: float32 (3, 3, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 3, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([4.73659610748291, 1.5715482234954834, 2.0563807487487793, 9.493496894836426, -6.299488544464111,
        8.11913013458252, -3.7948200702667236, -3.482581615447998, 5.301733493804932, 5.938311576843262,
        -1.9422621726989746, -1.0024852752685547, 3.7976391315460205, -6.662708282470703, 6.281834125518799,
        -2.4794929027557373, -0.29521286487579346, 6.377818584442139, 6.309648513793945, -7.030039310455322,
        -2.0387990474700928, 8.41428279876709, -1.655239224433899, -7.838819980621338, -8.900422096252441,
        -1.4780813455581665, 5.459784030914307])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.09e-03, equal_nan=True))
