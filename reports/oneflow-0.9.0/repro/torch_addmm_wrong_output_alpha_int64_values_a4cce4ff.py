# `torch.addmm(<int64 2x2>, <int64 2x2>, <int64 2x2>, alpha=0.6)` gives 30.4, not 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[-1, 1], [0, 1]])
x1 = torch.tensor([[-3, 1], [0, -7]])
x2 = torch.tensor([[-1, -3], [0, -7]])
output = torch.addmm(x0, x1, x2, alpha=0.6)

actual = output.detach().numpy().ravel()
expected = [-1, 1, 0, 1]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.7e-13, equal_nan=True))
