# `ReLU6(inplace=True)(<2x2x2x2>)` does not write to tensor 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]], [[[0.98, 0.84],
        [1.96, 0.38]], [[0.79, -0.04], [1.82, -1.16]]]])
module = torch.nn.ReLU6(inplace=True)
output = module(x0)

actual = x0.detach().numpy().ravel()
expected = [0.65, 0, 0, 0.57, 0.9, 0.15, 0, 0, 0.98, 0.84, 1.96, 0.38, 0.79, 0, 1.82, 0]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.7e-04, equal_nan=True))
