# `Hardsigmoid(inplace=True)(<1x3x3x3>)` gives tensor 1 the gradient -0.169, not 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

leaf0 = torch.tensor([[[[0.651, -0.102, -0.998], [0.571, 0.903, 0.15], [-1.202, -0.818, 0.975]],
        [[0.837, 1.964, 0.376], [0.792, -0.036, 1.824], [-1.156, 0.287, -0.902]],
        [[-2.631, 2.564, 0.164], [-1.374, 2.057, -3.531], [-0.371, 2.042, 0.078]]]]).requires_grad_()
x0 = leaf0.clone()
module = torch.nn.Hardsigmoid(inplace=True)
output = module(x0)
output.backward(torch.tensor([[[[0.031, -1.484, 0.08], [0.682, 0.824, 0.449], [-0.73, 1.031, -0.002]],
        [[1.174, 0.376, 0.671], [-1.065, -2.06, -0.207], [-0.594, -1.457, -1.024]],
        [[0.909, -0.118, 1.173], [1.101, -0.865, -1.015], [0.533, -0.182, -0.054]]]]))

actual = leaf0.grad.detach().numpy().ravel()[[3, 10, 14, 16, 22, 23]]
expected = [0.1136667, 0.0626667, -0.0345, -0.2428333, -0.1441667, 0]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.6e-05, equal_nan=True))
