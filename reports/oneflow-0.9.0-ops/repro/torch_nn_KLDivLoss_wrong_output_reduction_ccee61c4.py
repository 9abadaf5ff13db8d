# torch.nn.KLDivLoss(reduction='none')(<3x3>, <3x3>)
#
# outputs[0]: got 2 NaN or infinite values, but should have 5
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [1.5507947, float('nan'), float('nan'), 1.5126733, 0.24233328, 2.0357134, 2.0656946, float('nan'),
        float('nan')],
    'x1': [0.14640042, 2.0369906, float('nan'), -0.799532, 0.8920026, 1.8111682, 2.13391, float('nan'), 1.6950357],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382],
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

x0 = given('x0', (3, 3)).requires_grad_()
x1 = given('x1', (3, 3)).requires_grad_()
module = torch.nn.KLDivLoss(reduction='none')
module.train(True)
output = module(x0, x1)
outputs = flatten(output)

actual = array(outputs[0])
print("expected: float32 (3, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([-0.5083321928977966, float('nan'), float('nan'), float('nan'), -0.318105548620224, -2.611236095428467,
        -2.7905964851379395, float('nan'), float('nan')])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.87e-04, equal_nan=True))
