# `Conv2d(in_channels=3, out_channels=5, kernel_size=3, padding='same', dilation=(2, 1))(<1x3x3x3>)` gives shape
# 1×5×1×5, not 1×5×3×3
#
# Exits non-zero until this is fixed.

import oneflow as torch

x0 = torch.tensor([[[[0.651, -0.102, -0.998], [0.571, 0.903, 0.15], [-1.202, -0.818, 0.975]],
        [[0.837, 1.964, 0.376], [0.792, -0.036, 1.824], [-1.156, 0.287, -0.902]],
        [[-2.631, 2.564, 0.164], [-1.374, 2.057, -3.531], [-0.371, 2.042, 0.078]]]])
module = torch.nn.Conv2d(3, 5, 3, padding='same', dilation=(2, 1))
output = module(x0)

actual = tuple(output.shape)
print('expected: (1, 5, 3, 3)')
print("actual:  ", actual)
raise SystemExit(actual != (1, 5, 3, 3))
