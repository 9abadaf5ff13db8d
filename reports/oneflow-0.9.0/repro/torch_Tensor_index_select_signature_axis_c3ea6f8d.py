# `<2x4x5x6>.index_select(axis=1, index=<int64 3>)` is rejected: TypeError: Error: index_select(): missing
# required argument dim
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 4, 5, 6))
x1 = torch.tensor([0, 0, 1])
output = x0.index_select(axis=1, index=x1)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
