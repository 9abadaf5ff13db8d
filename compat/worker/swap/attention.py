"""Attention composed of basic operators."""

import math
from typing import Any


def _masked(torch: Any, scores: Any, mask: Any, true_hides: bool) -> Any:
    if mask is None:
        return scores
    if mask.dtype != torch.bool:
        return scores + mask
    hidden = mask if true_hides else torch.logical_not(mask)
    return scores + torch.zeros(*mask.shape, dtype=scores.dtype, device=scores.device).masked_fill(hidden, -math.inf)


def scaled_dot_product_attention(
    torch: Any,
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
) -> Any:
    scores = torch.matmul(query, key.transpose(-2, -1)) * (query.shape[-1] ** -0.5 if scale is None else scale)
    if is_causal:
        attn_mask = torch.tril(torch.ones(*tuple(scores.shape)[-2:], device=scores.device)) > 0
    weights = torch.softmax(_masked(torch, scores, attn_mask, true_hides=False), scores.ndim - 1)
    return torch.matmul(torch.nn.functional.dropout(weights, dropout_p) if dropout_p else weights, value)


def multihead_attention(torch: Any) -> type:
    base: Any = torch.nn.Module

    class MultiheadAttention(base):  # type: ignore[misc]
        """With PyTorch's parameter names, so that it gets the same weights."""

        def __init__(
            self, embed_dim: int, num_heads: int, dropout: float = 0.0, bias: bool = True, *, batch_first: bool = False
        ) -> None:
            super().__init__()
            self.embed_dim, self.num_heads, self.dropout, self.batch_first = embed_dim, num_heads, dropout, batch_first
            self.in_proj_weight = torch.nn.Parameter(torch.zeros(3 * embed_dim, embed_dim))
            self.in_proj_bias = torch.nn.Parameter(torch.zeros(3 * embed_dim)) if bias else None
            self.out_proj = torch.nn.Linear(embed_dim, embed_dim, bias=bias)
            torch.nn.init.xavier_uniform_(self.in_proj_weight)
            if bias:
                torch.nn.init.zeros_(self.out_proj.bias)

        def _heads(self, tokens: Any, part: int) -> Any:
            rows = slice(part * self.embed_dim, (part + 1) * self.embed_dim)
            tokens = tokens if self.batch_first else tokens.transpose(0, 1)
            tokens = torch.matmul(tokens, self.in_proj_weight[rows].transpose(0, 1))
            tokens = tokens if self.in_proj_bias is None else tokens + self.in_proj_bias[rows]
            return tokens.reshape(tokens.shape[0], tokens.shape[1], self.num_heads, -1).transpose(1, 2)

        def forward(
            self,
            query: Any,
            key: Any,
            value: Any,
            key_padding_mask: Any = None,
            need_weights: bool = True,
            attn_mask: Any = None,
        ) -> tuple[Any, Any]:
            query, key, value = (self._heads(tokens, part) for part, tokens in enumerate((query, key, value)))
            scores = torch.matmul(query, key.transpose(2, 3)) * query.shape[-1] ** -0.5
            if attn_mask is not None and attn_mask.ndim == 3:
                attn_mask = attn_mask.reshape(*scores.shape)
            scores = _masked(torch, scores, attn_mask, true_hides=True)
            if key_padding_mask is not None:
                scores = _masked(torch, scores, key_padding_mask.unsqueeze(1).unsqueeze(1), true_hides=True)
            weights = torch.softmax(scores, 3)
            if self.dropout and self.training:
                weights = torch.nn.functional.dropout(weights, self.dropout)
            output = self.out_proj(torch.matmul(weights, value).transpose(1, 2).flatten(2))
            return output if self.batch_first else output.transpose(0, 1), weights.mean(1) if need_weights else None

    return MultiheadAttention
