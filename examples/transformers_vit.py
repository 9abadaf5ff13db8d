"""compat run --models examples/transformers_vit.py --with transformers"""

from transformers import ViTConfig, ViTForImageClassification


def build():
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    return ViTForImageClassification(ViTConfig(image_size=32, patch_size=8, num_labels=10, **sizes))
