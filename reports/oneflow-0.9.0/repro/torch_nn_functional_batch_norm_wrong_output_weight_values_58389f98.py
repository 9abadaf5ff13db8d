# `F.batch_norm(<1x1x1>, <1>, <1>, <1>)` gives 4.16, not -0.833
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[0.7]]])
x1 = torch.tensor([-4.4])
x2 = torch.tensor([1.5])
x3 = torch.tensor([-0.2])
output = torch.nn.functional.batch_norm(x0, x1, x2, x3)

actual = output.detach().numpy().ravel()
expected = [-0.83282]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.7e-03, equal_nan=True))
