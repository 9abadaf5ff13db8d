# `<2x4x6>.amin(axis=2)` is rejected: TypeError: Error: amin(): got an unexpected keyword argument 'axis'
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 4, 6))
output = x0.amin(axis=2)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
