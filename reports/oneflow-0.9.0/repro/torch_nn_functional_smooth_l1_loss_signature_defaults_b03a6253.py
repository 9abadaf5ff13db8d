# `F.smooth_l1_loss(<2x4x5x6>, <2x4x5x6>)` is rejected: TypeError: Error: smooth_l1_loss(): missing required
# argument beta
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 4, 5, 6))
x1 = torch.ones((2, 4, 5, 6))
output = torch.nn.functional.smooth_l1_loss(x0, x1)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
