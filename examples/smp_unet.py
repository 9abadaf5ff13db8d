"""compat run --models examples/smp_unet.py --with segmentation-models-pytorch"""

import segmentation_models_pytorch as smp


def build():
    return smp.Unet("resnet18", encoder_depth=3, encoder_weights=None, decoder_channels=(32, 16, 8), classes=3)
