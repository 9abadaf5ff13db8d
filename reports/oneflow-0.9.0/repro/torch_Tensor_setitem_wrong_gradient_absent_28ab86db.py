# `<1x1x1>[None] = <1x1x1x1>` gives tensor 2 the gradient None, not a tensor
#
# Exits non-zero until this is fixed.

import oneflow as torch

leaf0 = torch.tensor([[[0.7]]]).requires_grad_()
x0 = leaf0.clone()
leaf1 = torch.tensor([[[[-4.4]]]]).requires_grad_()
x1 = leaf1.clone()
x0[None] = x1
output = x0
output.backward(torch.tensor([[[0.03]]]))

actual = leaf1.grad is None
print('expected: False')
print("actual:  ", actual)
raise SystemExit(actual != False)
