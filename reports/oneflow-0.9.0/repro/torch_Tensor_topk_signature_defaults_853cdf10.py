# `<0>.topk(0)` is rejected: TypeError: Error: topk(): argument 'dim' must be int32, not <class 'NoneType'>
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((0,))
with torch.no_grad():
    output = x0.topk(0)
output[0].detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
