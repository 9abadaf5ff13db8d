"""compat run --models examples/transformers_detr.py --with transformers"""

from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig


def build():
    backbone = ResNetConfig(embedding_size=8, hidden_sizes=[8, 16], depths=[1, 1], out_features=["stage2"])
    config = DetrConfig(
        backbone_config=backbone,
        d_model=16,
        num_queries=5,
        num_labels=3,
        **{f"{part}_layers": 1 for part in ("encoder", "decoder")},
        **{f"{part}_attention_heads": 2 for part in ("encoder", "decoder")},
        **{f"{part}_ffn_dim": 32 for part in ("encoder", "decoder")},
    )
    return DetrForObjectDetection(config)
