# `BatchNorm2d(num_features=8)(<2x8x1x1>)` gives tensor 1 the gradient -0.118, not -0.119
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65]], [[-0.1]], [[-1.0]], [[0.57]], [[0.9]], [[0.15]], [[-1.2]], [[-0.82]]],
        [[[0.98]], [[0.84]], [[1.96]], [[0.38]], [[0.79]], [[-0.04]], [[1.82]],
        [[-1.16]]]]).requires_grad_()
module = torch.nn.BatchNorm2d(8)
module.weight.data.copy_(torch.tensor([1.0, 0.5, 0.9, -0.3, -2.1, 1.3, -0.6, 0.7]))
module.bias.data.copy_(torch.tensor([-1.531, -1.532, -1.862, -1.152, -0.62, -0.443, -0.661, -0.441]))
module.running_mean.data.copy_(torch.tensor([0.57, 0.16, -1.32, 1.68, -0.12, 0.03, -0.4, 1.01]))
module.running_var.data.copy_(torch.tensor([-0.97, 0.64, 0.83, -0.07, -0.14, -0.73, -0.27, -0.46]))
output = module(x0)
output.backward(torch.tensor([[[[0.031]], [[-1.484]], [[0.08]], [[0.682]], [[0.824]], [[0.449]], [[-0.73]], [[1.031]]],
        [[[-0.002]], [[1.174]], [[0.376]], [[0.671]], [[-1.065]], [[-2.06]], [[-0.207]],
        [[-0.594]]]]))

actual = x0.grad.detach().numpy().ravel()
expected = [3.7e-05, -6.4e-05, 0, -1.9e-05, -0.118644, 0.018989, 0, 0.001156, -3.7e-05, 6.4e-05, 0,
        1.9e-05, 0.118605, -0.018989, 0, -0.001158]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=2.1e-04, equal_nan=True))
