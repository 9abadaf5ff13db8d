# torch.nn.functional.binary_cross_entropy_with_logits(<3x3>, <3x3>, pos_weight=<3>)
#
# x1.grad: off by 2.9e+02, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-8.478374, -1.7658259, -4.3228045, 3.6116052, -8.067647, -0.57349384, 5.106745, 1.1351377, 4.9473085],
    'x1': [0.7399492, 0.4517179, 0.47573084, 0.6662244, 0.33432305, 0.7892904, 0.6688407, 0.8436147, 0.4265083],
    'x2': [0.5857022, 0.05842817, 4.5311303],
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

x0 = given('x0', (3, 3)).requires_grad_()
x1 = given('x1', (3, 3)).requires_grad_()
x2 = given('x2', (3,))
output = torch.nn.functional.binary_cross_entropy_with_logits(x0, x1, pos_weight=x2)
outputs = flatten(output)
roots = [each for each in outputs if getattr(each, 'requires_grad', False)]
upstream = [given(f'upstream{i}', each.shape, each.dtype) for i, each in enumerate(roots)]
if roots:
    torch.autograd.backward(roots, upstream)

actual = array(x1.grad)
print("expected: float32 (3, 3)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 3)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0.017227374017238617, -0.00015784212155267596, 0.0681145116686821, -0.012567911297082901,
        0.0016343096503987908, 0.014490597881376743, -0.017725316807627678, -0.004848400130867958,
        -0.01707681082189083])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=5.14e-06, equal_nan=True))
