# `Hardswish(inplace=True)(<1x1x1x1>)` does not write to tensor 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.7]]]])
module = torch.nn.Hardswish(inplace=True)
output = module(x0)

actual = x0.detach().numpy().ravel()
expected = [0.4316666]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=8.6e-05, equal_nan=True))
