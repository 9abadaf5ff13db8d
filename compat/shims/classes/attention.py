"""`nn.MultiheadAttention`, with PyTorch's parameter names, so that it takes the same weights."""

from typing import Any

from ..entries.attention import additive, weights_of
from ..framework import F, Tensor, native_functional, nn, torch


class MultiheadAttention(nn.Module):  # type: ignore[misc]
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if embed_dim % num_heads:
            raise AssertionError("embed_dim must be divisible by num_heads")
        self.embed_dim, self.num_heads, self.head_dim = embed_dim, num_heads, embed_dim // num_heads
        self.kdim, self.vdim, self.dropout = kdim or embed_dim, vdim or embed_dim, dropout
        self.batch_first, self.add_zero_attn = batch_first, add_zero_attn
        self._qkv_same_embed_dim = same = self.kdim == self.vdim == embed_dim
        widths = {"q": embed_dim, "k": self.kdim, "v": self.vdim}
        shapes = {
            "in_proj_weight": same and (3 * embed_dim, embed_dim),
            **{f"{name}_proj_weight": not same and (embed_dim, width) for name, width in widths.items()},
            "in_proj_bias": bias and (3 * embed_dim,),
            **dict.fromkeys(("bias_k", "bias_v"), add_bias_kv and (1, 1, embed_dim)),
        }
        for name, shape in shapes.items():
            made = nn.Parameter(torch.zeros(*shape, device=device, dtype=dtype)) if shape else None
            self.register_parameter(name, made)
        # As a bridge it has no other shim beside it, and the framework's own layer takes neither option.
        options = {name: value for name, value in (("device", device), ("dtype", dtype)) if value is not None}
        self.out_proj = nn.Linear(embed_dim, embed_dim, bias=bias, **options)
        self._reset_parameters()

    def _reset_parameters(self) -> None:
        for name, parameter in self.named_parameters():
            if name.endswith("proj_weight"):
                nn.init.xavier_uniform_(parameter)
            elif name.startswith("bias_"):
                nn.init.xavier_normal_(parameter)
            elif name.endswith("bias"):
                nn.init.zeros_(parameter)

    def _weight_of(self, part: int) -> Tensor:
        if self._qkv_same_embed_dim:
            return self.in_proj_weight[part * self.embed_dim : (part + 1) * self.embed_dim]
        return getattr(self, f"{'qkv'[part]}_proj_weight")

    def _heads(self, tokens: Tensor, part: int) -> Tensor:
        """From a batch of sequences to a batch of heads."""
        bias = self.in_proj_bias
        bias = None if bias is None else bias[part * self.embed_dim : (part + 1) * self.embed_dim]
        tokens = native_functional.linear(tokens, self._weight_of(part), bias)
        if part and self.bias_k is not None:
            tokens = torch.cat([tokens, (self.bias_k, self.bias_v)[part - 1].repeat(tokens.shape[0], 1, 1)], 1)
        tokens = F.pad(tokens, [0, 0, 0, 1]) if part and self.add_zero_attn else tokens
        return tokens.reshape(tokens.shape[0], tokens.shape[1], self.num_heads, self.head_dim).transpose(1, 2)

    def _mask(self, scores: Tensor, attn_mask: Any, key_padding_mask: Any) -> Any:
        mask, padding = (additive(one, scores, true_hides=True) for one in (attn_mask, key_padding_mask))
        if mask is not None and mask.ndim == 3:
            mask = mask.reshape(scores.shape[0], self.num_heads, *mask.shape[1:])
        if padding is not None:
            padding = padding.reshape(scores.shape[0], 1, 1, -1)
            mask = padding if mask is None else mask + padding
        added = int(self.bias_k is not None) + int(self.add_zero_attn)
        return F.pad(mask, [0, added]) if mask is not None and added else mask

    def forward(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        key_padding_mask: Any = None,
        need_weights: bool = True,
        attn_mask: Any = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ) -> tuple[Tensor, Any]:
        if is_causal and attn_mask is None:
            raise RuntimeError("Need attn_mask if specifying the is_causal hint.")
        is_single, swaps = query.ndim == 2, query.ndim == 3 and not self.batch_first
        batches = (
            one.unsqueeze(0) if is_single else one.transpose(0, 1) if swaps else one for one in (query, key, value)
        )
        query, key, value = (self._heads(tokens, part) for part, tokens in enumerate(batches))
        scores = torch.matmul(query * self.head_dim**-0.5, key.transpose(2, 3))
        if is_causal and key_padding_mask is None and not need_weights:  # PyTorch then believes the hint.
            mask = additive(torch.tril(torch.ones(*scores.shape[2:], device=scores.device)) > 0, scores, False)
        else:
            mask = self._mask(scores, attn_mask, key_padding_mask)
        # PyTorch itself gives NaN for a row that is masked throughout, if it is asked for the weights.
        weights = weights_of(scores, mask, empty_rows_are_zero=not need_weights)
        if self.dropout > 0 and self.training:
            weights = F.dropout(weights, self.dropout)
        output = torch.matmul(weights, value).transpose(1, 2).flatten(2)
        output = native_functional.linear(output, self.out_proj.weight, self.out_proj.bias)
        output = output.squeeze(0) if is_single else output.transpose(0, 1) if swaps else output
        if not need_weights:
            return output, None
        weights = weights.mean(1) if average_attn_weights else weights
        return output, weights.squeeze(0) if is_single else weights
