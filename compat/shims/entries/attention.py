"""Attention, composed of basic operators."""

import math
from typing import Any

from ..basics import cast
from ..framework import F, Tensor, torch
from ..table import Role, add, from_classes, supplies


def additive(mask: Any, like: Tensor, true_hides: bool) -> Any:
    """Returns a mask as what is added to the scores."""
    if mask is None or mask.is_floating_point():
        return mask
    hidden = mask if true_hides else torch.logical_not(mask)
    return torch.zeros(*mask.shape, dtype=like.dtype, device=like.device).masked_fill(hidden, -math.inf)


def weights_of(scores: Tensor, mask: Any, empty_rows_are_zero: bool) -> Tensor:
    last, scores = scores.ndim - 1, scores if mask is None else scores + mask
    total, is_empty = scores.detach().sum(last, keepdim=True), (scores == -math.inf).all(last, keepdim=True)
    kept = total.masked_fill(total == -math.inf, 0) * 0 + 1  # It hands on a NaN, which OneFlow's softmax would hide.
    kept = kept * torch.ones_like(kept).masked_fill(is_empty, 0 if empty_rows_are_zero else math.nan)
    return torch.softmax(scores.masked_fill(is_empty.expand(*scores.shape), 0), last) * kept


@supplies("F.scaled_dot_product_attention")
def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    if enable_gqa:
        key, value = (one.repeat_interleave(query.shape[-3] // one.shape[-3], one.ndim - 3) for one in (key, value))
    scores = torch.matmul(query, key.transpose(-2, -1)) * (query.shape[-1] ** -0.5 if scale is None else scale)
    mask = additive(attn_mask, scores, true_hides=False)
    if is_causal:
        earlier = torch.tril(torch.ones(*tuple(scores.shape)[-2:], device=scores.device)) > 0
        causal = additive(earlier, scores, true_hides=False)
        mask = causal if mask is None else mask + causal
    weights = weights_of(scores, None if mask is None else cast(mask, scores.dtype), empty_rows_are_zero=True)
    return torch.matmul(F.dropout(weights, dropout_p) if dropout_p > 0 else weights, value)


add("nn.MultiheadAttention", Role.SUPPLIES, from_classes("attention"), bridges=True)
add(
    "nn.TransformerEncoderLayer nn.TransformerDecoderLayer nn.TransformerEncoder nn.TransformerDecoder nn.Transformer",
    Role.SUPPLIES,
    from_classes("transformer"),
)
