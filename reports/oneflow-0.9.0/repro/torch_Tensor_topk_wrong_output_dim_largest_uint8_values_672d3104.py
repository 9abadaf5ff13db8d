# `<uint8 2x2x2x2>.topk(2, dim=3, largest=False)` gives 200, not 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0, 100], [100, 100]], [[0, 200], [7, 7]]], [[[200, 3], [0, 0]], [[0, 100], [7, 1]]]]).to(torch.uint8)
output = x0.topk(2, dim=3, largest=False)

actual = output[0].detach().numpy().ravel()
expected = [0, 100, 100, 100, 0, 200, 7, 7, 3, 200, 0, 0, 0, 100, 1, 7]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.7e-11, equal_nan=True))
