"""The layers of a transformer, with PyTorch's parameter names."""

import copy
import math
from typing import Any

from ..framework import F, Tensor, nn, torch
from ..table import Function


class _Layer(nn.Module):  # type: ignore[misc]
    attentions: tuple[str, ...]

    def __init__(
        self,
        d_model: int,
        nhead: int,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Any = "relu",
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if isinstance(activation, str) and activation not in ("relu", "gelu"):
            raise RuntimeError(f"activation should be relu/gelu, not {activation}")
        if dim_feedforward < 1:
            raise NotImplementedError("OneFlow has no linear layer without features")
        options = {"bias": bias, "device": device, "dtype": dtype}
        for name in self.attentions:
            self.add_module(name, nn.MultiheadAttention(d_model, nhead, dropout, batch_first=batch_first, **options))
        self.linear1, self.dropout = nn.Linear(d_model, dim_feedforward, **options), nn.Dropout(dropout)
        self.linear2, self.norm_first = nn.Linear(dim_feedforward, d_model, **options), norm_first
        blocks = range(1, len(self.attentions) + 2)
        for number in blocks:
            self.add_module(f"norm{number}", nn.LayerNorm(d_model, layer_norm_eps, **options))
        for number in blocks:
            self.add_module(f"dropout{number}", nn.Dropout(dropout))
        self.activation = getattr(F, activation) if isinstance(activation, str) else activation

    def _through(self, tokens: Tensor, *attentions: Function) -> Tensor:
        for number, block in enumerate((*attentions, self._feed_forward), 1):
            norm, dropout = getattr(self, f"norm{number}"), getattr(self, f"dropout{number}")
            tokens = tokens + dropout(block(norm(tokens))) if self.norm_first else norm(tokens + dropout(block(tokens)))
        return tokens

    def _feed_forward(self, tokens: Tensor) -> Tensor:
        return self.linear2(self.dropout(self.activation(self.linear1(tokens))))


def _attending(attention: Any, mask: Any, padding: Any, is_causal: Any, memory: Any = None) -> Function:
    def attend(tokens: Tensor) -> Tensor:
        source = tokens if memory is None else memory
        return attention(tokens, source, source, padding, False, mask, is_causal=bool(is_causal))[0]

    return attend


class TransformerEncoderLayer(_Layer):
    attentions = ("self_attn",)

    def forward(
        self, src: Tensor, src_mask: Any = None, src_key_padding_mask: Any = None, is_causal: Any = False
    ) -> Tensor:
        return self._through(src, _attending(self.self_attn, src_mask, src_key_padding_mask, is_causal))


class TransformerDecoderLayer(_Layer):
    attentions = ("self_attn", "multihead_attn")

    def forward(
        self,
        tgt: Tensor,
        memory: Tensor,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
        tgt_is_causal: Any = False,
        memory_is_causal: bool = False,
    ) -> Tensor:
        own = _attending(self.self_attn, tgt_mask, tgt_key_padding_mask, tgt_is_causal)
        across = _attending(self.multihead_attn, memory_mask, memory_key_padding_mask, memory_is_causal, memory)
        return self._through(tgt, own, across)


class TransformerEncoder(nn.Module):  # type: ignore[misc]
    def __init__(
        self,
        encoder_layer: Any,
        num_layers: int,
        norm: Any = None,
        enable_nested_tensor: bool = True,
        mask_check: bool = True,
    ) -> None:
        super().__init__()
        self.layers = nn.ModuleList([copy.deepcopy(encoder_layer) for _ in range(num_layers)])
        self.num_layers, self.norm, self.enable_nested_tensor = num_layers, norm, enable_nested_tensor

    def forward(self, src: Tensor, mask: Any = None, src_key_padding_mask: Any = None, is_causal: Any = None) -> Tensor:
        tokens = src
        for layer in self.layers:
            tokens = layer(tokens, src_mask=mask, src_key_padding_mask=src_key_padding_mask, is_causal=bool(is_causal))
        if mask is None and src_key_padding_mask is not None and self._skips_padding(src, src_key_padding_mask != 0):
            tokens = tokens.masked_fill((src_key_padding_mask != 0).unsqueeze(2).expand(*tokens.shape), 0)
        return tokens if self.norm is None else self.norm(tokens)

    def _skips_padding(self, src: Tensor, is_padding: Tensor) -> bool:
        """In inference PyTorch computes nothing for padding at the end, and leaves zeros there."""
        first = self.layers[0]
        if not (self.enable_nested_tensor and isinstance(first, TransformerEncoderLayer)) or first.training:
            return False
        tracked = torch.is_grad_enabled() and any(one.requires_grad for one in (src, *first.parameters()))
        attention, flags = first.self_attn, is_padding.to(torch.int64)
        is_plain = first.activation in (F.relu, F.gelu) or isinstance(first.activation, (nn.ReLU, nn.GELU))
        is_plain = is_plain and attention.in_proj_bias is not None and not (first.norm_first or attention.num_heads % 2)
        return (
            is_plain
            and attention.batch_first
            and src.ndim == 3
            and not (tracked or (flags[:, 1:] < flags[:, :-1]).any())
        )


class TransformerDecoder(nn.Module):  # type: ignore[misc]
    def __init__(self, decoder_layer: Any, num_layers: int, norm: Any = None) -> None:
        super().__init__()
        self.layers = nn.ModuleList([copy.deepcopy(decoder_layer) for _ in range(num_layers)])
        self.num_layers, self.norm = num_layers, norm

    def forward(self, tgt: Tensor, memory: Tensor, *masks: Any, **named_masks: Any) -> Tensor:
        for layer in self.layers:
            tgt = layer(tgt, memory, *masks, **named_masks)
        return tgt if self.norm is None else self.norm(tgt)


class Transformer(nn.Module):  # type: ignore[misc]
    def __init__(
        self,
        d_model: int = 512,
        nhead: int = 8,
        num_encoder_layers: int = 6,
        num_decoder_layers: int = 6,
        dim_feedforward: int = 2048,
        dropout: float = 0.1,
        activation: Any = "relu",
        custom_encoder: Any = None,
        custom_decoder: Any = None,
        layer_norm_eps: float = 1e-5,
        batch_first: bool = False,
        norm_first: bool = False,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        settings = d_model, nhead, dim_feedforward, dropout, activation, layer_norm_eps, batch_first, norm_first, bias
        norms = [nn.LayerNorm(d_model, layer_norm_eps, bias=bias, device=device, dtype=dtype) for _ in range(2)]
        self.encoder, self.decoder = custom_encoder, custom_decoder
        if custom_encoder is None:
            self.encoder = TransformerEncoder(
                TransformerEncoderLayer(*settings, device, dtype), num_encoder_layers, norms[0]
            )
        if custom_decoder is None:
            self.decoder = TransformerDecoder(
                TransformerDecoderLayer(*settings, device, dtype), num_decoder_layers, norms[1]
            )
        self.d_model, self.nhead, self.batch_first = d_model, nhead, batch_first
        for parameter in self.parameters():
            if parameter.ndim > 1:
                nn.init.xavier_uniform_(parameter)

    def forward(
        self,
        src: Tensor,
        tgt: Tensor,
        src_mask: Any = None,
        tgt_mask: Any = None,
        memory_mask: Any = None,
        src_key_padding_mask: Any = None,
        tgt_key_padding_mask: Any = None,
        memory_key_padding_mask: Any = None,
        src_is_causal: Any = None,
        tgt_is_causal: Any = None,
        memory_is_causal: bool = False,
    ) -> Tensor:
        memory = self.encoder(src, mask=src_mask, src_key_padding_mask=src_key_padding_mask, is_causal=src_is_causal)
        masks = tgt_mask, memory_mask, tgt_key_padding_mask, memory_key_padding_mask
        return self.decoder(tgt, memory, *masks, tgt_is_causal, memory_is_causal)

    @staticmethod
    def generate_square_subsequent_mask(sz: int, device: Any = None, dtype: Any = None) -> Tensor:
        later = torch.triu(torch.ones(sz, sz, device=device), 1) > 0
        return torch.zeros(sz, sz, device=device, dtype=dtype).masked_fill(later, -math.inf)
