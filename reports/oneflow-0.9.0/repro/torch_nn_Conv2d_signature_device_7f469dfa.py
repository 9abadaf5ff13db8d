# `Conv2d(in_channels=2, out_channels=2, kernel_size=2, device=None)(<2x2x2x2>)` is rejected: TypeError:
# Conv2d.__init__() got an unexpected keyword argument 'device'
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
module = torch.nn.Conv2d(2, 2, 2, device=None)
print("actual:   it works")
