# `1.5 - <uint8 2x2x2x2>` gives 158, not -98.5
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0, 100], [100, 100]], [[0, 200], [7, 7]]], [[[200, 3], [0, 0]], [[0, 100], [7, 1]]]]).to(torch.uint8)
output = 1.5 - x0

actual = output.detach().numpy().ravel()
expected = [1.5, -98.5, -98.5, -98.5, 1.5, -198.5, -5.5, -5.5, -198.5, -1.5, 1.5, 1.5, 1.5, -98.5,
        -5.5, 0.5]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.7e-02, equal_nan=True))
