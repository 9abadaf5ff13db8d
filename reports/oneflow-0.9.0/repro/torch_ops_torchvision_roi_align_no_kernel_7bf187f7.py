# `torch.ops.torchvision.roi_align(<1x1x1x1>, <1x5>, 0.25, 7, 7, 2, False)` has no kernel: RuntimeError: Cannot
# find the kernel matching Current OperatorConf. The Info of OperatorConf are op_name: roi_align501
# op_type_name: roi_al…
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((1, 1, 1, 1))
x1 = torch.ones((1, 5))
output = torch.roi_align(x0, x1, 0.25, 7, 7, 2, False)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
