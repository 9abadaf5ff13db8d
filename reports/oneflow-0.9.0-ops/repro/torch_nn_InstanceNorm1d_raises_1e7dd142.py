# torch.nn.InstanceNorm1d(3)(<3x15>)
#
# ValueError: InstanceNorm1d returns 0-filled tensor to 2D tensor.This is because InstanceNorm1d reshapes inputs
# to(1, N * C, ...) from (N, C,...) and this makesvariances 0.
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

VALUES = {
    'x0': [-4.219665, -3.1094537, 2.437686, -6.2582865, 1.484961, 3.8945224, -3.5466313, 7.4757705, -0.592294, 4.083414,
        8.912758, -2.7510152, 4.8906736, -2.574263, -1.3146569, -1.5252403, -0.05591333, -3.3999157,
        2.1094823, 0.3391235, 5.705008, -1.821648, 0.9025215, -3.3479128, -7.5370836, 3.6420054, 1.1516215,
        -3.6043534, -3.0429447, 2.353692, -1.627352, 5.881283, 0.50978816, 3.39963, 3.921266, -2.208297,
        3.8939838, 6.6413994, 0.41416526, 1.7612361, 0.3270203, 6.231307, -3.799758, -4.7841287, 3.9217823],
    'upstream0': [0.031223364, -1.4840736, 0.080378145, 0.6820218, 0.8239374, 0.44865337, -0.72952497, 1.0309663,
        -0.0018202382, 1.1738269, 0.37560773, 0.6711583, -1.0654902, -2.060497, -0.2066463, -0.5937504,
        -1.4568584, -1.0242735, 0.9094033, -0.11804405, 1.1726049, 1.1012105, -0.8648166, -1.0151316,
        0.5330703, -0.18194179, -0.05385358, 0.2620476, -0.33115697, 0.24914229, 0.9676116, 0.23960954,
        -2.8110793, -0.17448278, -1.5366746, 0.12043705, 2.468242, -1.2428602, -2.2069268, -1.2725133,
        -0.7371869, 0.2819759, -0.3676943, 0.30855516, -0.41295812],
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
x0 = given('x0', (3, 15)).requires_grad_()
module = torch.nn.InstanceNorm1d(3)
module.train(False)
output = module(x0)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
