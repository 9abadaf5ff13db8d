# `torch.clamp(<int64 1x1x1x1>, 1.5)` gives 1, not 1.5
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[-1]]]])
output = torch.clamp(x0, 1.5)

actual = output.detach().numpy().ravel()
expected = [1.5]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.0e-03, equal_nan=True))
