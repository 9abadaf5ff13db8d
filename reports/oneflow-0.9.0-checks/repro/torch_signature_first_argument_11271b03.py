# `torch.flatten(input=<2x2x1x1>, start_dim=1)` is rejected: TypeError: Error: flatten(): missing required
# argument x
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 2, 1, 1))
output = torch.flatten(input=x0, start_dim=1)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
