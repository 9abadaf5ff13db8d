"""Optimizers, schedulers, averaging and mixed precision. The first two are replaced whole, since they share a base."""

import contextlib
import warnings
from typing import Any

from ..basics import floats
from ..classes.scaler import GradScaler
from ..framework import Unshimmed, native, nn, torch
from ..table import Function, Role, add, corrects, from_classes, supply
from .stand_ins import as_it_is

_OPTIMIZERS = "Optimizer optimizer.Optimizer SGD Adam AdamW RMSprop Adagrad Adadelta Adamax NAdam RAdam"
_SCHEDULERS = (
    "LRScheduler _LRScheduler LambdaLR MultiplicativeLR StepLR MultiStepLR ConstantLR LinearLR ExponentialLR "
    "PolynomialLR CosineAnnealingLR CosineAnnealingWarmRestarts CyclicLR OneCycleLR SequentialLR ChainedScheduler "
    "ReduceLROnPlateau"
)
_MEMBERS = "state defaults param_groups zero_grad state_dict load_state_dict add_param_group"


def _within(namespace: str, names: str) -> str:
    return " ".join(f"{namespace}.{name}" for name in names.split())


def _optimizers_work() -> bool:
    optimizer = torch.optim.AdamW([nn.Parameter(floats(1))])
    scheduler = torch.optim.lr_scheduler.StepLR(optimizer, 1, last_epoch=-1)
    return bool(optimizer.defaults["weight_decay"] and optimizer.param_groups[0]["params"] and not scheduler.last_epoch)


add(
    _within("optim", _OPTIMIZERS),
    Role.CORRECTS,
    from_classes("optimizers"),
    _optimizers_work,
    also=_within("optim.Optimizer", _MEMBERS),
)
add(_within("optim.lr_scheduler", _SCHEDULERS), Role.CORRECTS, from_classes("schedulers"), _optimizers_work)
add("optim.swa_utils.SWALR", Role.SUPPLIES, from_classes("schedulers"))
add(
    _within("optim.swa_utils", "AveragedModel update_bn get_ema_avg_fn get_ema_multi_avg_fn"),
    Role.SUPPLIES,
    from_classes("wrappers"),
)


class CudaScaler(GradScaler):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__("cuda", *args, **kwargs)


corrects("amp.GradScaler GradScaler", lambda: torch.amp.GradScaler.scale, also="amp.GradScaler.scale")(GradScaler)
supply("cuda.amp.GradScaler", CudaScaler)
supply("amp.custom_fwd amp.custom_bwd cuda.amp.custom_fwd cuda.amp.custom_bwd", as_it_is, bridges=False)


class autocast(contextlib.ContextDecorator):
    def __init__(self, device_type: str, dtype: Any = None, enabled: bool = True, cache_enabled: Any = None) -> None:
        is_half = dtype is None or dtype in (torch.bfloat16, torch.float16)
        if enabled and device_type == "cpu" and is_half:
            why = "OneFlow has no half-precision kernels for the CPU, and would stay in float32: pass enabled=False"
            raise Unshimmed("torch.autocast:wrong-output:bfloat16+values", why)
        is_on_gpu = device_type == "cuda" and torch.cuda.is_available()
        if enabled and not is_on_gpu:
            warnings.warn(f"autocast is switched off, since it cannot act on {device_type} here", stacklevel=2)
        self._inner = (
            native.autocast(device_type, dtype, enabled, cache_enabled) if is_on_gpu else contextlib.nullcontext()
        )

    def __enter__(self) -> None:
        self._inner.__enter__()

    def __exit__(self, *details: Any) -> None:
        self._inner.__exit__(*details)


def _casts() -> bool:
    with torch.autocast("cpu", dtype=torch.bfloat16):
        return bool(torch.matmul(floats([1]), floats([1])).dtype == torch.bfloat16)


def _on_cuda(api: str, own: Any) -> Function:
    return lambda enabled=True, dtype=None, cache_enabled=True: autocast("cuda", dtype, enabled, cache_enabled)


add("autocast amp.autocast", Role.REFUSES, lambda api, own: autocast, _casts)
add("cuda.amp.autocast", Role.CORRECTS, _on_cuda, _casts)
