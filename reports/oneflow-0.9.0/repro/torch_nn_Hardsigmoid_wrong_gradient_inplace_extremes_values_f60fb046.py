# `Hardsigmoid(inplace=True)(<3>)` gives tensor 1 the gradient 0.0133, not 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

leaf0 = torch.tensor([0.0, 0.0, -100.0]).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.Hardsigmoid(inplace=True)
output = module(x0)
output.backward(torch.tensor([0.03, -1.48, 0.08]))

actual = leaf0.grad.detach().numpy().ravel()
expected = [0.005, -0.2466667, 0]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.8e-05, equal_nan=True))
