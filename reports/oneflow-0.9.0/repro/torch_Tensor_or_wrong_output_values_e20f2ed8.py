# `<int64 2x3x3x3> | <int64 2x3x3x3>` gives 1, not 3
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0, 1, 2], [2, 2, 1], [1, 2, 2]], [[2, 1, 2], [0, 0, 2], [1, 1, 2]], [[1, 2, 0],
        [0, 2, 0], [2, 2, 2]]], [[[0, 2, 0], [0, 1, 0], [2, 2, 1]], [[2, 1, 0], [2, 2, 2],
        [2, 1, 2]], [[2, 2, 2], [1, 0, 2], [1, 2, 0]]]])
x1 = torch.tensor([[[[0, 1, 1], [0, 1, 1], [1, 0, 1]], [[0, 0, 0], [1, 1, 1], [0, 0, 0]], [[1, 0, 0],
        [1, 1, 0], [1, 1, 1]]], [[[0, 1, 0], [0, 1, 0], [0, 0, 1]], [[1, 0, 0], [1, 1, 0],
        [1, 1, 1]], [[1, 1, 0], [0, 1, 0], [0, 1, 1]]]])
output = x0 | x1

actual = output.detach().numpy().ravel()[[2, 4, 8, 14, 22, 24]]
expected = [3, 3, 3, 3, 3, 3]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.0e-12, equal_nan=True))
