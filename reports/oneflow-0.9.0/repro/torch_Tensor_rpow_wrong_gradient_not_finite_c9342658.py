# `0.0 ** <1x1x1x1>` gives tensor 1 the gradient nan, not 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.7]]]]).requires_grad_()
output = 0.0 ** x0
output.backward(torch.tensor([[[[0.03]]]]))

actual = x0.grad.detach().numpy().ravel()
expected = [0]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.0e-03, equal_nan=True))
