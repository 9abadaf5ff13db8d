# `<2x4x6>.max(axis=1)` is rejected: TypeError: Error: max(): received an invalid combination of arguments.
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 4, 6))
output = x0.max(axis=1)
output[0].detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
