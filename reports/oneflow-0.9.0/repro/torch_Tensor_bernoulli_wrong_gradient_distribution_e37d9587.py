# `<2x2x2>.bernoulli_()` gives other results: leaf0.grad: mean: got 0.25, but should be 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

torch.manual_seed(0)
samples = []
for _ in range(96):
    leaf0 = torch.tensor([[[0.028979242, 0.40189856], [0.058300734, 0.70064473]], [[0.7748505, 0.82080257],
        [0.28367496, 0.6567304]]]).requires_grad_()
    x0 = leaf0.clone()
    output = x0.bernoulli_()
    output.backward(torch.full((2, 2, 2), 0.25))
    a = leaf0.grad.detach().numpy().astype('float64').ravel()
    samples.append(a.mean())

print("expected mean: 0")
print("actual mean:  ", np.mean(samples))
raise SystemExit(not abs(np.mean(samples) - 0.0) <= 0)
