# `Conv2d(in_channels=4, out_channels=2, kernel_size=2, device=device)(<2x4x5x6>)` is rejected: TypeError:
# Conv2d.__init__() got an unexpected keyword argument 'device'
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
module = torch.nn.Conv2d(4, 2, 2, device='cpu')
print("actual:   it works")
