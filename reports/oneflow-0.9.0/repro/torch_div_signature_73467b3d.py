# `torch.div(<int64 0>, 3, rounding_mode='floor')` is rejected: TypeError: Error: div(): received an invalid
# combination of arguments.
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((0,)).to(torch.int64)
with torch.no_grad():
    output = torch.div(x0, 3, rounding_mode='floor')
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
