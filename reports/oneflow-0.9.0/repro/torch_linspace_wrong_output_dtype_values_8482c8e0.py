# `torch.linspace(1.5, 1.5, 2, dtype=torch.int64)` gives 1.5, not 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

output = torch.linspace(1.5, 1.5, 2, dtype=torch.int64)

actual = output.detach().numpy().ravel()
expected = [1, 1]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.0e-12, equal_nan=True))
