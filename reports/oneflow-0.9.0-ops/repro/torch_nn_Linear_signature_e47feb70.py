# torch.nn.Linear(10, 8)(input=<4x10>)
#
# TypeError: Linear.forward() got an unexpected keyword argument 'input'
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-0.06738138, 4.8279924, -7.4074063, -6.623451, -3.4663892, 2.4134164, -0.17831862, 7.1360054, -0.7986964,
        2.381513, -2.7199178, -1.7690885, -8.598137, -5.960539, -3.710008, 0.33339214, 3.5580168, 5.400205,
        -6.10147, -3.9191656, 3.268954, 7.4734917, -1.8522016, 6.734806, -1.4506502, 0.9523269, 8.149286,
        -8.349033, -5.6658416, -2.2784872, -3.5081997, 7.776007, -5.8336167, -4.142996, -6.287764, -8.429049,
        -5.253664, 7.7363825, 4.0159655, 4.362053],
    'weight': [0.3174053, 0.14386496, 0.28890806, -0.10945298, -0.67923343, 0.42610458, -0.18485828, 0.2157581, -0.21101953,
        0.1429385, -0.18144438, -0.050894964, 0.13068148, -0.52110845, -0.48345608, -0.05503466, -0.068458386,
        -0.08816179, 0.09318412, 0.029610462, -0.098149836, -0.068714306, -0.20905069, 0.011408174,
        -0.7122272, -0.43110046, -0.19338149, 0.052561115, -0.09210369, 0.45047766, 0.2531315, 0.052009452,
        -0.009290849, -0.16821094, -0.8069726, 0.46647823, 0.1989307, 0.54731566, -0.35223505, 0.3297303,
        -0.37082362, -0.46707582, 0.3695547, -0.5976059, -0.13498493, -0.3968421, 0.11290539, 0.6957542,
        -0.75298727, -0.03414721, -0.07688552, 0.2456738, -0.21722071, -0.26639304, 0.23464085, -0.21288733,
        -0.16318116, -0.6873694, -0.23151264, -0.0041548815, -0.310104, -0.07875016, -0.27908573, 0.06646899,
        0.15053445, 0.28493822, -0.037536077, 0.2579915, 0.09615626, 0.22216597, -0.10042296, -0.3085401,
        -0.11581812, 0.039227515, 0.53857785, -0.12945196, -0.2843388, 0.9325973, 0.39418578, 0.40412104],
    'bias': [-1.530745, -1.5324354, -1.8622506, -1.1515806, -0.62046885, -0.44299942, -0.66067094, -0.44071963],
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

print("expected: the call works, as on PyTorch", flush=True)
x0 = given('x0', (4, 10)).requires_grad_()
module = torch.nn.Linear(10, 8)
module.train(True)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for name, tensor in state.items():
    if tensor.dtype == FLOAT:
        tensor.data.copy_(given(name, tensor.shape))
output = module(input=x0)
outputs = flatten(output)
state = {**dict(module.named_parameters()), **dict(module.named_buffers())}
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
