# `F.layer_norm(<2x2x2x2>, (2,), bias=<2>)` gives -1, not -5.4
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]], [[[0.98, 0.84],
        [1.96, 0.38]], [[0.79, -0.04], [1.82, -1.16]]]])
x1 = torch.tensor([-4.4, 0.6])
output = torch.nn.functional.layer_norm(x0, (2,), bias=x1)

actual = output.detach().numpy().ravel()
expected = [-3.400036, -0.399964, -5.399992, 1.599992, -3.400036, -0.399964, -5.399862, 1.599862,
        -3.401018, -0.398981, -3.400008, -0.399992, -3.400029, -0.399971, -3.400002,
        -0.399998]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=5.8e-04, equal_nan=True))
