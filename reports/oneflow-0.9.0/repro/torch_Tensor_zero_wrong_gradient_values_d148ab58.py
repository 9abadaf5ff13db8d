# `<1x1x1x1>.zero_()` gives tensor 1 the gradient 0.03, not 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

leaf0 = torch.tensor([[[[0.7]]]]).requires_grad_()
x0 = leaf0.clone()
output = x0.zero_()
output.backward(torch.tensor([[[[0.03]]]]))

actual = leaf0.grad.detach().numpy().ravel()
expected = [0]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.0e-03, equal_nan=True))
