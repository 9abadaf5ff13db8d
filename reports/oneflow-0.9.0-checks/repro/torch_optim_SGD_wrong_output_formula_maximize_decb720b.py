# torch.optim.SGD([<3x4>], weight_decay=0.10000000149011612, maximize=True, lr=0.0010000000474974513,
# momentum=0, dampening=0)
#
# outputs[0]: off by 2.1e+00, but should be within 2e-04
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [0.6509201, -0.10152846, -0.9983903, 0.5706711, 0.9028521, 0.14980571, -1.2015307, -0.8179626, 0.975053,
        0.8367838, 1.9640893, 0.37553048],
    'gradient0': [-2.104142, 2.5383775, -0.66043615, -2.553, 0.9138509, 0.15503077, 0.38364202, 0.7143104, -0.1911001,
        -0.8660709, 0.81024724, 0.62081635],
    'gradient1': [-1.199485, 0.016333917, 3.0744123, -0.025096638, 1.4295429, -0.8631852, -1.4396503, -0.045523938, 0.61310875,
        -1.0906171, 0.79385483, 0.4045148],
    'gradient2': [-1.3006004, -1.1556804, -1.7297851, 0.38714457, -1.1477888, 0.6630006, 0.23870172, -0.47128072, -0.52356666,
        -0.0357316, 1.178955, 0.5628789],
    'gradient3': [-0.20771973, 0.84284, 0.4336733, -0.10611912, 0.29979426, -0.25168303, 1.6010015, 1.0335655, -0.1067695,
        -0.02946676, -0.13335508, 1.5824662],
    'gradient4': [-0.86935943, -0.28197306, -1.136145, 0.78053993, 0.34702346, 0.38335943, 1.42148, -1.1848708, -2.0501955,
        -1.7713207, -0.36683592, -0.9913442],
    'gradient5': [-0.17925614, 0.1597094, -0.8171828, 0.86755866, 1.51849, 1.6534172, -1.3142831, 0.97308326, 0.30515316,
        -0.22511062, -1.5188897, -1.124279],
    'gradient6': [0.4648549, 1.2443898, -0.7081856, 1.118571, -0.7109452, 0.70678276, 0.45322564, -0.019806985, 0.71180123,
        -1.5667346, -0.6116042, -0.45682207],
    'gradient7': [-0.5668016, -0.52467257, 0.78397584, 0.08972592, 1.3744358, -1.2757223, 0.34514028, 0.5098524, 0.1470178,
        -0.34683797, 0.44710356, -3.517842],
    'gradient8': [0.16366838, -0.570228, 2.0836995, 1.2623936, 0.24409656, -1.4568787, -1.697219, -0.22328113, -0.4978274,
        0.41587964, 0.8843011, 0.51840156],
    'gradient9': [0.6966567, 0.91383904, 1.0927929, 0.16503301, -0.39805594, 0.15357281, 0.8205577, 0.32502264, -1.1423326,
        -0.9627585, -0.9236354, 0.30165416],
    'gradient10': [-0.78311634, -0.9122032, -0.37291563, -0.43506283, -1.1038946, 0.70748466, 0.43855938, 0.050985172,
        -0.7080831, -0.7138358, -0.02719493, 0.05217035],
    'gradient11': [0.36060244, 0.44112357, 1.230358, 0.59998673, -0.5328229, -0.41749862, -0.4110494, -0.34047478, 1.5986007,
        -1.5314231, -0.6797645, 1.18514],
}

def given(name, shape, dtype=FLOAT):
    values = np.resize(np.array(VALUES[name], "float32" if dtype.is_floating_point else "int64"), tuple(shape))
    return torch.tensor(values).to(dtype).to(DEVICE)

def array(value):
    return np.array(value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value)

x0 = torch.nn.Parameter(given('x0', (3, 4)))
optimizer = torch.optim.SGD([x0], weight_decay=0.10000000149011612, maximize=True, lr=0.0010000000474974513, momentum=0, dampening=0)
start = x0.detach().clone()
scale = torch.tensor([1.0, 2.0**-3, 2.0**-7, 2.0**-11]).to(FLOAT).to(DEVICE)
def gradient():
    optimizer.zero_grad()
    loss = ((x0 - target) * (x0 - target) * scale).sum()
    loss.backward()
    return loss
rates = []
for step in range(12):
    target = given(f'gradient{step}', x0.shape)
    gradient()
    optimizer.step()
outputs = [x0.detach() - start]

actual = array(outputs[0])
print("expected: float32 (3, 4)")
print("actual:  ", actual.dtype, actual.shape)
if (str(actual.dtype), actual.shape) != ('float32', (3, 4)):
    raise SystemExit(1)
actual = actual.astype('float64').ravel()
expected = np.array([0.026255309581756592, -0.0008618682622909546, 0.0009592771530151367, -0.0006798505783081055,
        0.016224026679992676, 0.00023025274276733398, 0.0012028217315673828, 0.0009701251983642578,
        0.026208460330963135, 0.003690183162689209, -0.00198519229888916, -0.0004451572895050049])
print("expected:", expected)
print("actual:  ", actual)
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.35e-06, equal_nan=True))
