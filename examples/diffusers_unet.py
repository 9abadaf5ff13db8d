"""compat run --models examples/diffusers_unet.py --with diffusers"""

import torch
from diffusers import UNet2DModel


def build():
    return UNet2DModel(
        block_out_channels=(8, 16),
        layers_per_block=1,
        norm_num_groups=4,
        down_block_types=("DownBlock2D", "AttnDownBlock2D"),
        up_block_types=("AttnUpBlock2D", "UpBlock2D"),
    )


def example_inputs(batch):
    return torch.randn(batch, 3, 16, 16), torch.randint(0, 1000, (batch,))
