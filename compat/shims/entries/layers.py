"""The layers that only hold the settings of a function, and the options that PyTorch's constructors all take."""

import inspect
from typing import Any

from ..basics import floats, holds
from ..framework import Tensor, nn, torch
from ..table import ABSENT, Function, Role, Test, add, corrects, wraps
from . import activations, convolutions, losses, norms, random, resampling, shapes

_WITH_WEIGHTS = (
    "Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d BatchNorm1d BatchNorm2d BatchNorm3d "
    "SyncBatchNorm InstanceNorm1d InstanceNorm2d InstanceNorm3d GroupNorm LayerNorm Embedding PReLU"
)
_NORMS = " ".join(f"nn.{name}.__init__" for name in _WITH_WEIGHTS.split() if "Norm" in name)
_BUFFERS = ("weight", "pos_weight")


def _layer(name: str, function: Function, parameters: str = "", works: Test | None = None, **defaults: Any) -> None:
    """`parameters` have no defaults, and come first. The function takes each setting by its name."""
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    signature = inspect.Signature(
        [
            *(inspect.Parameter(one, kind) for one in parameters.split()),
            *(inspect.Parameter(one, kind, default=value) for one, value in defaults.items()),
        ]
    )
    kept = [one for one in signature.parameters if one not in ("size_average", "reduce")]

    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        nn.Module.__init__(self)
        given = defaults | signature.bind(*args, **kwargs).arguments
        if "size_average" in given:
            given["reduction"] = losses.named_reduction(given["size_average"], given["reduce"], given["reduction"])
        for one in kept:
            (self.register_buffer if one in _BUFFERS else self.__setattr__)(one, given[one])

    def forward(self: Any, *inputs: Any, **named: Any) -> Any:
        return function(*inputs, **named, **{one: getattr(self, one) for one in kept})

    def extra_repr(self: Any) -> str:
        return ", ".join(f"{one}={getattr(self, one)}" for one in kept if one not in _BUFFERS)

    def make(api: str, own: Any) -> Any:
        """The framework's own class is kept, for what is derived from it."""
        made: Any = type(name, (nn.Module,), {"__module__": __name__}) if own is ABSENT else own
        made.__init__, made.forward, made.extra_repr = __init__, forward, extra_repr
        return made

    add(f"nn.{name}", Role.CORRECTS if works else Role.SUPPLIES, make, works, bridges=not works)


def _acts_in_place() -> bool:
    target = floats(9)
    nn.ReLU6(inplace=True)(target)
    return bool(target.item() == 6)


_layer("Hardtanh", activations.hardtanh, works=_acts_in_place, min_val=-1.0, max_val=1.0, inplace=False)
_layer("ELU", activations.elu, works=_acts_in_place, alpha=1.0, inplace=False)
_layer("CELU", activations.celu, works=_acts_in_place, alpha=1.0, inplace=False)
_layer("Threshold", activations.threshold, "threshold value", _acts_in_place, inplace=False)
for _name in ("ReLU6", "Hardswish", "Hardsigmoid", "SiLU", "SELU", "Mish"):
    _layer(_name, getattr(activations, _name.lower()), works=_acts_in_place, inplace=False)
_layer("Tanhshrink", activations.tanhshrink)
_layer(
    "Unflatten",
    lambda input, dim, unflattened_size: shapes.unflatten(input, dim, unflattened_size),
    "dim unflattened_size",
)
_layer("PixelShuffle", shapes.pixel_shuffle, "upscale_factor", lambda: nn.PixelShuffle(1)(torch.ones(1, 1, 1)))
_layer("PixelUnshuffle", shapes.pixel_unshuffle, "downscale_factor")
_layer("ChannelShuffle", shapes.channel_shuffle, "groups")
_layer("LocalResponseNorm", norms.local_response_norm, "size", alpha=1e-4, beta=0.75, k=1.0)
_layer(
    "CosineSimilarity",
    norms.cosine_similarity,
    works=lambda: nn.CosineSimilarity(0, 2)(floats(1), floats(1)) == 0.25,
    dim=1,
    eps=1e-8,
)


def _padding(rank: int, mode: str) -> Function:
    return lambda input, padding: resampling.pad(
        input, [padding] * 2 * rank if isinstance(padding, int) else padding, mode
    )


for _rank in (1, 2, 3):
    for _name, _mode in (
        ("Zero", "constant"),
        ("Circular", "circular"),
        ("Reflection", "reflect"),
        ("Replication", "replicate"),
    ):
        _layer(f"{_name}Pad{_rank}d", _padding(_rank, _mode), "padding")

    _pool, _works = convolutions.POOLS, convolutions.pools_work
    _window: dict[str, Any] = {"stride": None, "padding": 0}
    _divisor: dict[str, Any] = {"divisor_override": None} if _rank > 1 else {}
    _layer(
        f"MaxPool{_rank}d",
        _pool[f"max_pool{_rank}d"],
        "kernel_size",
        _works,
        **_window,
        dilation=1,
        return_indices=False,
        ceil_mode=False,
    )
    _layer(
        f"AvgPool{_rank}d",
        _pool[f"avg_pool{_rank}d"],
        "kernel_size",
        _works,
        **_window,
        ceil_mode=False,
        count_include_pad=True,
        **_divisor,
    )
    _layer(f"AdaptiveMaxPool{_rank}d", _pool[f"adaptive_max_pool{_rank}d"], "output_size", _works, return_indices=False)


@wraps(
    "nn.MaxPool1d.__init__ nn.MaxPool2d.__init__ nn.MaxPool3d.__init__ "
    "nn.AvgPool1d.__init__ nn.AvgPool2d.__init__ nn.AvgPool3d.__init__",
    Role.COMPLETES,
    convolutions.pools_work,
)
def _with_a_stride(own: Function) -> Function:
    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        own(self, *args, **kwargs)
        self.stride = self.kernel_size if self.stride is None else self.stride

    return __init__


@corrects(
    "nn.AdaptiveAvgPool1d.forward nn.AdaptiveAvgPool2d.forward nn.AdaptiveAvgPool3d.forward", convolutions.pools_work
)
def _adaptive_average(self: Any, input: Tensor) -> Tensor:
    rank = 2 if isinstance(self, nn.AdaptiveAvgPool2d) else 3 if isinstance(self, nn.AdaptiveAvgPool3d) else 1
    return convolutions.POOLS[f"adaptive_avg_pool{rank}d"](input, self.output_size)


_layer(
    "Upsample",
    resampling.interpolate,
    works=lambda: nn.Upsample(1, recompute_scale_factor=None),
    size=None,
    scale_factor=None,
    mode="nearest",
    align_corners=None,
    recompute_scale_factor=None,
)


def _dropout_forward(drop: Function) -> Function:
    return lambda self, input: drop(input, self.p, self.training, self.inplace)


_layer("LogSigmoid", activations.logsigmoid, works=lambda: holds(nn.LogSigmoid()(floats(-1000)), -1000))


@corrects("nn.Dropout.__init__", random.layers_share_the_generator)
def _dropout_init(self: Any, p: float = 0.5, inplace: bool = False) -> None:
    nn.modules.dropout._DropoutNd.__init__(self, p, inplace)


corrects("nn.Dropout.forward", random.layers_share_the_generator)(_dropout_forward(random.dropout))
for _rank in (1, 2, 3):
    corrects(f"nn.Dropout{_rank}d.forward", random.layers_share_the_generator)(
        _dropout_forward(random.dropout_of_channels(_rank))
    )

_OLD: dict[str, Any] = {"size_average": None, "reduce": None, "reduction": "mean"}
_CLASSES: dict[str, Any] = {"weight": None, "size_average": None, "ignore_index": -100} | _OLD
_works = losses.losses_work
_layer("CrossEntropyLoss", losses.cross_entropy, works=_works, **_CLASSES, label_smoothing=0.0)
_layer("NLLLoss", losses.nll_loss, works=_works, **_CLASSES)
_layer("BCELoss", losses.binary_cross_entropy, works=_works, weight=None, **_OLD)
_layer("BCEWithLogitsLoss", losses.binary_cross_entropy_with_logits, works=_works, weight=None, **_OLD, pos_weight=None)
_layer("MSELoss", losses.mse_loss, works=_works, **_OLD)
_layer("L1Loss", losses.l1_loss, works=_works, **_OLD)
_layer("SmoothL1Loss", losses.smooth_l1_loss, works=_works, **_OLD, beta=1.0)
_layer("KLDivLoss", losses.kl_div, works=_works, **_OLD, log_target=False)
_layer("MarginRankingLoss", losses.margin_ranking_loss, works=_works, margin=0.0, **_OLD)
_layer("TripletMarginLoss", losses.triplet_margin_loss, works=_works, margin=1.0, p=2.0, eps=1e-6, swap=False, **_OLD)
_layer("HuberLoss", losses.huber_loss, reduction="mean", delta=1.0)
_layer("CosineEmbeddingLoss", losses.cosine_embedding_loss, margin=0.0, **_OLD)
_layer("SoftMarginLoss", losses.soft_margin_loss, **_OLD)
_layer("MultiLabelSoftMarginLoss", losses.multilabel_soft_margin_loss, weight=None, **_OLD)


@wraps(_NORMS, Role.COMPLETES, lambda: nn.LayerNorm(1, bias=False))
def _without_a_bias(own: Function) -> Function:
    def __init__(self: Any, *args: Any, bias: bool = True, **kwargs: Any) -> None:
        own(self, *args, **kwargs)
        if not bias:
            self.bias = None

    return __init__


@wraps(
    "nn.LayerNorm.reset_parameters nn.GroupNorm.reset_parameters nn.modules.batchnorm._NormBase.reset_parameters",
    Role.COMPLETES,
    lambda: nn.LayerNorm(1, bias=False),
)
def _resetting_without_a_bias(own: Function) -> Function:
    def reset_parameters(self: Any) -> None:
        if self.weight is None or self.bias is not None:
            own(self)
        else:
            nn.init.ones_(self.weight)
            getattr(self, "reset_running_stats", lambda: None)()

    return reset_parameters


def _place(module: Any, device: Any, dtype: Any) -> None:
    if device is not None or dtype is not None:
        module._apply(
            lambda one: one.to(
                device=device or one.device, dtype=dtype if dtype and one.is_floating_point() else one.dtype
            )
        )


@wraps(
    " ".join(f"nn.{name}.__init__" for name in _WITH_WEIGHTS.split()),
    Role.COMPLETES,
    lambda: nn.Conv1d(1, 1, 1, dtype=None),
    bridges=True,
)
def _on_a_device(own: Function) -> Function:
    def __init__(self: Any, *args: Any, device: Any = None, dtype: Any = None, **kwargs: Any) -> None:
        own(self, *args, **kwargs)
        _place(self, device, dtype)

    return __init__
