# `torch.roll(<2x2x2x2>, 2, dims=-1)` gives -1.2, not 0.98
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]], [[[0.98, 0.84],
        [1.96, 0.38]], [[0.79, -0.04], [1.82, -1.16]]]])
output = torch.roll(x0, 2, dims=-1)

actual = output.detach().numpy().ravel()
expected = [0.65, -0.1, -1, 0.57, 0.9, 0.15, -1.2, -0.82, 0.98, 0.84, 1.96, 0.38, 0.79, -0.04, 1.82,
        -1.16]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.0e-04, equal_nan=True))
