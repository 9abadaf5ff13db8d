# `<5x5x5>.norm(1.5)` raises: RuntimeError: linalg.norm(): input must be 1-D or 2-D when dim is None and ord is
# not None
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((5, 5, 5))
output = x0.norm(1.5)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
