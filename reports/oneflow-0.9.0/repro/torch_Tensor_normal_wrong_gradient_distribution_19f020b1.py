# `<1x1x1x1>.normal_()` gives other results: leaf0.grad: mean: got 0.25, but should be 0
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

torch.manual_seed(0)
samples = []
for _ in range(96):
    leaf0 = torch.tensor([[[[0.25]]]]).requires_grad_()
    x0 = leaf0.clone()
    output = x0.normal_()
    output.backward(torch.tensor([[[[0.25]]]]))
    a = leaf0.grad.detach().numpy().astype('float64').ravel()
    samples.append(a.mean())

print("expected mean: 0")
print("actual mean:  ", np.mean(samples))
raise SystemExit(not abs(np.mean(samples) - 0.0) <= 0)
