# torch.nn.InstanceNorm3d(2, 1e-05, 0.1, False, True)(<2x2x2x2x2>)
#
# outputs[0]: off by 7.7e-01, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [3.3546367, -2.1046908, -4.588471, 2.3207922, -7.0628014, -0.559409, 6.535141, 6.102429, -0.8894162,
        -0.15726328, -3.8815427, 5.236261, 2.0282917, -0.25698674, -4.3319025, 3.7176027, -2.531928,
        1.8525095, 2.4389842, 8.996706, 0.19378316, -5.762002, 7.6569247, 2.23419, -2.2410758, -4.247237,
        -3.652733, 0.8036907, 5.8459573, -4.759746, 4.309872, 6.092536],
    'running_mean': [0.69274, 0.28716844],
    'running_var': [1.0962694, 0.76800895],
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

leaf0 = given('x0', (2, 2, 2, 2, 2)).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.InstanceNorm3d(2, 1e-05, 0.1, False, True)
module.train(False)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}

actual = array(outputs[0])
print("expected: float32 (2, 2, 2, 2, 2)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (2, 2, 2, 2, 2)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([2.5423219203948975, -2.6717679500579834, -5.04397439956665, 1.554918646812439, -7.407155990600586,
        -1.1959015130996704, 5.579955101013184, 5.166680812835693, -1.3425707817077637, -0.5071297287940979,
        -4.756810188293457, 5.647283554077148, 1.9867514371871948, -0.6209216117858887, -5.27070426940918,
        3.914381265640259, -3.079813241958618, 1.1076716184616089, 1.6678012609481812, 7.930944442749023,
        -0.4765433073043823, -6.16478967666626, 6.651347637176514, 1.472206711769104, -2.8849151134490967,
        -5.1740946769714355, -4.495721340179443, 0.5893903970718384, 6.342992305755615, -5.758905410766602,
        4.59020471572876, 6.624357223510742])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.77e-04, equal_nan=True))
