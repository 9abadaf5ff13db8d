# `BatchNorm2d(num_features=2)(<2x2x2x2>)` leaves num_batches_tracked at 0, not 1
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

x0 = torch.tensor([[[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]], [[[0.98, 0.84],
        [1.96, 0.38]], [[0.79, -0.04], [1.82, -1.16]]]])
module = torch.nn.BatchNorm2d(2)
module.weight.data.copy_(torch.tensor([1.0, 0.5]))
module.bias.data.copy_(torch.tensor([-1.531, -1.532]))
module.running_mean.data.copy_(torch.tensor([0.6, 0.2]))
module.running_var.data.copy_(torch.tensor([-1.0, 0.6]))
with torch.no_grad():
    class Graph(torch.nn.Graph):
        def __init__(self):
            super().__init__()
            self.module = module
        def build(self, x0):
            module = self.module
            output = module(x0)
            return output
    output = Graph()(x0)

actual = module.num_batches_tracked.detach().numpy().ravel()
expected = [1]
print("expected:", expected)
print("actual:  ", actual.tolist())
raise SystemExit(not np.allclose(actual, expected, rtol=0, atol=1.0e-12, equal_nan=True))
