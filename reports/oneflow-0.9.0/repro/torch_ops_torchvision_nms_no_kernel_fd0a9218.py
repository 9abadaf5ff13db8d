# `torch.ops.torchvision.nms(<4x4>, <4>, 0.7)` has no kernel: RuntimeError: Cannot find the kernel matching
# Current OperatorConf. The Info of OperatorConf are op_name: nms344 op_type_name: nms DeviceTy…
#
# Exits non-zero until this is fixed.

import oneflow as torch

print("expected: the call works, as on PyTorch", flush=True)
x0 = torch.ones((4, 4))
x1 = torch.ones((4,))
output = torch.nms(x0, x1, 0.7)
output.detach().numpy()  # A failure may show only when a value is read.
print("actual:   it works")
