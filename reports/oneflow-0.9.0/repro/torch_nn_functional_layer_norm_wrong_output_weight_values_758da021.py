# `F.layer_norm(<2x2x2x2>, (2,), <2>)` gives 1, not -4.4
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]], [[[0.98, 0.84],
        [1.96, 0.38]], [[0.79, -0.04], [1.82, -1.16]]]])
x1 = torch.tensor([-4.4, 0.6])
output = torch.nn.functional.layer_norm(x0, (2,), x1)

actual = output.detach().numpy().ravel()
expected = [-4.399844, -0.599979, 4.399964, 0.599995, -4.399844, -0.599979, 4.399392, 0.599917,
        -4.39552, -0.599389, -4.399964, -0.599995, -4.399873, -0.599983, -4.39999,
        -0.599999]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=6.3e-04, equal_nan=True))
