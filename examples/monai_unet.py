"""compat run --models examples/monai_unet.py --with monai"""

import torch
from monai.networks.nets import UNet


def build():
    return UNet(spatial_dims=3, in_channels=1, out_channels=2, channels=(4, 8, 16), strides=(2, 2), num_res_units=1)


def example_inputs(batch):
    return torch.randn(batch, 1, 8, 8, 8)
