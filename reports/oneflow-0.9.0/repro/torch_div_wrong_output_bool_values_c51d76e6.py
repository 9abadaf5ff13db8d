# `torch.div(<bool 2x2x2x2>, 2)` gives 0, not 0.5
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0, 0], [0, 0]], [[0, 1], [0, 0]]], [[[1, 0], [0, 0]], [[0, 0], [0, 1]]]]).to(torch.bool)
output = torch.div(x0, 2)

actual = output.detach().numpy().ravel()
expected = [0, 0, 0, 0, 0, 0.5, 0, 0, 0.5, 0, 0, 0, 0, 0, 0, 0.5]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=4.3e-05, equal_nan=True))
