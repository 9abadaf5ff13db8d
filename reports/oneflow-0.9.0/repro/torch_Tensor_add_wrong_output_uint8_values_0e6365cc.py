# `<uint8 2x2x2x2> + <uint8 2x2x2x2>` gives 255, not 44
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0, 100], [100, 100]], [[0, 200], [7, 7]]], [[[200, 3], [0, 0]], [[0, 100], [7, 1]]]]).to(torch.uint8)
x1 = torch.tensor([[[[7, 200], [3, 200]], [[3, 7], [100, 3]]], [[[200, 1], [3, 1]], [[7, 200], [7, 100]]]]).to(torch.uint8)
output = x0 + x1

actual = output.detach().numpy().ravel()
expected = [7, 44, 103, 44, 3, 207, 107, 10, 144, 4, 3, 1, 7, 44, 14, 101]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.0e-11, equal_nan=True))
