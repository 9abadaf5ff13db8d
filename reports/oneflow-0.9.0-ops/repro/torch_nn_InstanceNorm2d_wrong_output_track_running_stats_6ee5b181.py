# torch.nn.InstanceNorm2d(2, 1e-05, 0.1, False, True)(<2x2x2x2>)
#
# outputs[0]: off by 8.4e-01, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-5.198395, -8.241057, -0.57999444, -4.420952, -4.9375477, 3.3499396, -0.84230804, 2.2495944, 0.012775898,
        -7.777843, 6.234828, 3.4646664, 0.73266363, -4.520565, 1.9698915, 5.5689697],
    'running_mean': [0.69274, 0.28716844],
    'running_var': [1.0962694, 0.76800895],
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

leaf0 = given('x0', (2, 2, 2, 2)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.InstanceNorm2d(2, 1e-05, 0.1, False, True)
module.train(False)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}

actual = array(outputs[0])
print("expected: float32 (2, 2, 2, 2)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (2, 2, 2, 2)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-5.626500129699707, -8.532483100891113, -1.215562105178833, -4.8839802742004395, -5.961790561676025,
        3.4948501586914062, -1.2888168096542358, 2.239274263381958, -0.6494196057319641, -8.09007740020752,
        5.293132781982422, 2.647408962249756, 0.5083432197570801, -5.485982418060303, 1.9201124906539917,
        6.026928901672363])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=9.43e-04, equal_nan=True))
