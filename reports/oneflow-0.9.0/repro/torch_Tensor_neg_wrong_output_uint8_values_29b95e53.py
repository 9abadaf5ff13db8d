# `-<uint8 2x2x2x2>` gives -100, not 156
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0, 100], [100, 100]], [[0, 200], [7, 7]]], [[[200, 3], [0, 0]], [[0, 100], [7, 1]]]]).to(torch.uint8)
output = -x0

actual = output.detach().numpy().ravel()
expected = [0, 156, 156, 156, 0, 56, 249, 249, 56, 253, 0, 0, 0, 156, 249, 255]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.6e-10, equal_nan=True))
