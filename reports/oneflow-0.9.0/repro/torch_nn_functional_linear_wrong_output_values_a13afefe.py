# `F.linear(<2>, <2x2>)` gives 0.16, not -2.64
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([0.7, -0.1])
x1 = torch.tensor([[-4.4, 0.6], [-3.4, 2.6]])
output = torch.nn.functional.linear(x0, x1)

actual = output.detach().numpy().ravel()
expected = [-3.14, -2.64]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=5.8e-04, equal_nan=True))
