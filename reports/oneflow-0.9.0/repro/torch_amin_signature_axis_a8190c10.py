# `torch.amin(<2>, axis=-1)` is rejected: TypeError: Error: amin(): got an unexpected keyword argument 'axis'
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2,))
output = torch.amin(x0, axis=-1)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
