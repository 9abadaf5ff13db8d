# `F.normalize(<2x2x2>, eps=0.25)` gives tensor 1 the gradient 2.06, not 4.12
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[1.0, 0.0], [0.0, 0.5]], [[1.0, 0.0], [1.0, 0.0]]]).requires_grad_()
output = torch.nn.functional.normalize(x0, eps=0.25)
output.backward(torch.tensor([[[0.03, -1.48], [0.08, 0.68]], [[0.82, 0.45], [-0.73, 1.03]]]))

actual = x0.grad.detach().numpy().ravel()
expected = [0, -2.96, 0.08, 0, 0.548008, 1.8, -0.548008, 4.12]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=3.8e-04, equal_nan=True))
