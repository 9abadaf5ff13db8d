# `torch.nn.init.trunc_normal_(<2x2x2>, a=0.25)` gives other results: outputs[0]: mean: got 0.527, but should be
# 0.8811
#
# Exits non-zero until this is fixed.

import numpy as np
import oneflow as torch

torch.manual_seed(0)
samples = []
for _ in range(96):
    x0 = torch.full((2, 2, 2), 0.25)
    output = torch.nn.init.trunc_normal_(x0, a=0.25)
    a = output.detach().numpy().astype('float64').ravel()
    samples.append(a.mean())

print("expected mean: 0.881086")
print("actual mean:  ", np.mean(samples))
raise SystemExit(not abs(np.mean(samples) - 0.8810859697405249) <= 0.112)
