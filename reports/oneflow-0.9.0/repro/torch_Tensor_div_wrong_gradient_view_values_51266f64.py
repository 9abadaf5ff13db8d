# `<1x1x1x1>.div_(<1x1x1x1>)` on a view gives tensor 1 the gradient 0.293, not -0.075
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

leaf0 = torch.tensor([[[[0.7]]], [[[-0.1]]]]).requires_grad_()
base0 = leaf0.clone()
x0 = base0[1:, :, :, :]
leaf1 = torch.tensor([[[[-4.4]]]]).requires_grad_()
x1 = leaf1.clone()
output = x0.div_(x1)
torch.autograd.backward([output, base0], [torch.tensor([[[[0.03]]]]), torch.tensor([[[[-1.5]]], [[[0.3]]]])])

actual = leaf0.grad.detach().numpy().ravel()
expected = [-1.5, -0.075]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.1e-04, equal_nan=True))
