# torch.broadcast_shapes((5, 1), 5)
#
# RuntimeError: Check failed: is_tuple || PyType_HasFeature((((PyObject*)(obj))->ob_type), (1UL << 25)): The
# object is not list or tuple, but is int
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

FLOAT, DEVICE = torch.float32, 'cpu'

def flatten(value):
    if isinstance(value, (tuple, list, torch.Size)):
        return [item for part in value for item in flatten(part)]
    return [value]

def array(value):
    return np.array(value.detach().cpu().numpy() if isinstance(value, torch.Tensor) else value)

print("expected: the call works, as on PyTorch", flush=True)
output = torch.broadcast_shapes((5, 1), 5)
outputs = flatten(output)
for each in [*outputs, torch.zeros(1).to(DEVICE)]:
    if isinstance(each, torch.Tensor):
        array(each)
print("actual:   it works")
