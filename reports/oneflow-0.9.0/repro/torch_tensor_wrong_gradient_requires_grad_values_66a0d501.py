# `torch.tensor(<1x1x1x1>, requires_grad=True)` gives tensor 1 a gradient, where PyTorch gives none
#
# Exits non-zero until this is fixed.

import oneflow as torch

leaf0 = torch.tensor([[[[0.7]]]]).requires_grad_()
x0 = leaf0.clone()
output = torch.tensor(x0, requires_grad=True)
output = output, output.requires_grad
output[0].backward(torch.tensor([[[[0.03]]]]))

actual = leaf0.grad is None
print('expected: True')
print("actual:  ", actual)
raise SystemExit(actual != True)
