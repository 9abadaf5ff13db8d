# `<1x1x1x1> % <1x1x1x1>` gives 0.7, not -3.7
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.7]]]])
x1 = torch.tensor([[[[-4.4]]]])
output = x0 % x1

actual = output.detach().numpy().ravel()
expected = [-3.7]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=7.4e-03, equal_nan=True))
