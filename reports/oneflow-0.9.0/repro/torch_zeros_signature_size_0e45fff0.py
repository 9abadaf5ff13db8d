# `torch.zeros(size=(17, 17), device=torch.device('cpu'), dtype=torch.int64)` is rejected: TypeError: zeros_op()
# got an unexpected keyword argument 'size'
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
output = torch.zeros(size=(17, 17), device=torch.device('cpu'), dtype=torch.int64)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
