# `torch.linspace(1.5, 1.5, 2, requires_grad=True)` gives False, not True
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

output = torch.linspace(1.5, 1.5, 2, requires_grad=True)
output = output, output.requires_grad

actual = np.array(output[1]).ravel()
expected = [1]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.0e-12, equal_nan=True))
