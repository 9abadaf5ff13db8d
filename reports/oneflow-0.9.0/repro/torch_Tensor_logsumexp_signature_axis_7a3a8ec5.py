# `<2x4x5x6>.logsumexp(axis=1)` is rejected: TypeError: Error: logsumexp(): missing required argument dim
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 4, 5, 6))
output = x0.logsumexp(axis=1)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
