# `Conv1d(in_channels=2, out_channels=2, kernel_size=2, padding='same')(<2x2x2>)` gives shape 2×2×1, not 2×2×2
#
# Exits non-zero until this is fixed.

import oneflow as torch

x0 = torch.tensor([[[0.65, -0.1], [-1.0, 0.57]], [[0.9, 0.15], [-1.2, -0.82]]])
module = torch.nn.Conv1d(2, 2, 2, padding='same')
output = module(x0)

actual = tuple(output.shape)
print('expected: (2, 2, 2)')
print("actual:  ", actual)
raise SystemExit(actual != (2, 2, 2))
