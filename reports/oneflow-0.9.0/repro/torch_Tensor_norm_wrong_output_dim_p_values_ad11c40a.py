# `<2x2x2x2>.norm(dim=(0, 3), p=float('-inf'))` gives 2.02, not 0.82
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]], [[[0.98, 0.84],
        [1.96, 0.38]], [[0.79, -0.04], [1.82, -1.16]]]])
output = x0.norm(dim=(0, 3), p=float('-inf'))

actual = output.detach().numpy().ravel()
expected = [0.1, 0.38, 0.04, 0.82]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=9.1e-05, equal_nan=True))
