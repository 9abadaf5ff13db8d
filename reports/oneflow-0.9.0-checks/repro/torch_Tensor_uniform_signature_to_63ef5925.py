# `<2x2>.uniform_(-1.0, to=1.0)` is rejected: TypeError: _uniform() got an unexpected keyword argument 'to'
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((2, 2))
with torch.no_grad():
    output = x0.uniform_(-1.0, to=1.0)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
