# `<2x2x2>.add_(<1x2x2>)` on a view gives tensor 2 the gradient 0.85, not -2.34
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

leaf0 = torch.tensor([0.65, -0.1, -1.0, 0.57, 0.9, 0.15, -1.2, -0.82]).requires_grad_()
base0 = leaf0.clone()
x0 = base0.view(2, 2, 2)
leaf1 = torch.tensor([[[-4.4, 0.6], [-3.4, 2.6]]]).requires_grad_()
base1 = leaf1.clone()
x1 = base1.permute(0, 2, 1)
output = x0.add_(x1)
torch.autograd.backward([output, base0], [torch.tensor([[[0.03, -1.48], [0.08, 0.68]], [[0.82, 0.45], [-0.73, 1.03]]]), torch.tensor([-1.52, 0.27, -0.05, -1.0, -1.67, -0.71, -0.02, 0.95])])

actual = leaf1.grad.detach().numpy().ravel()
expected = [-2.34, -0.72, -1.47, 1.66]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.3e-04, equal_nan=True))
