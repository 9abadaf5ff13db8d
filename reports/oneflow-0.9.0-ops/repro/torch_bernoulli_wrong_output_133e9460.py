# torch.bernoulli(<0x3>)
#
# outputs[0]: got float32, but should be float64
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float64, 'cpu'

VALUES = {
    'x0': [],
    'upstream0': [],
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

x0 = given('x0', (0, 3)).requires_grad_()
output = torch.bernoulli(x0)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float64 (0, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float64', (0, 3)):
    raise SystemExit(1)
