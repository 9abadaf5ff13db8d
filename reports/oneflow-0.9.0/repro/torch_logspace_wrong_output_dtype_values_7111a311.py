# `torch.logspace(1.5, 1.5, 2, dtype=torch.int64)` gives 31.6, not 10
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

output = torch.logspace(1.5, 1.5, 2, dtype=torch.int64)

actual = output.detach().numpy().ravel()
expected = [10, 10]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.0e-11, equal_nan=True))
