"""Modules that hold a whole model."""

import copy
from collections.abc import Iterable
from typing import Any

from ..basics import is_tensor
from ..entries.pointwise import lerp
from ..framework import Tensor, nn, torch
from ..table import Function


class DataParallel(nn.Module):  # type: ignore[misc]
    """On the CPU and on one GPU, PyTorch's only calls its module."""

    def __init__(self, module: Any, device_ids: Any = None, output_device: Any = None, dim: int = 0) -> None:
        super().__init__()
        self.device_ids = list(device_ids or range(torch.cuda.device_count())) if torch.cuda.is_available() else []
        if len(self.device_ids) > 1:
            raise NotImplementedError("no shim spreads a batch over several GPUs: give DataParallel one device")
        self.module = module.to(self.device_ids[0]) if self.device_ids else module

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        for device in self.device_ids:
            inputs = tuple(value.to(device) if is_tensor(value) else value for value in inputs)
        return self.module(*inputs, **kwargs)


class AveragedModel(nn.Module):  # type: ignore[misc]
    def __init__(
        self, model: Any, device: Any = None, avg_fn: Any = None, multi_avg_fn: Any = None, use_buffers: bool = False
    ) -> None:
        super().__init__()
        self.module = copy.deepcopy(model).to(device)
        self.register_buffer("n_averaged", torch.tensor(0, dtype=torch.int64, device=device))
        self.avg_fn, self.multi_avg_fn, self.use_buffers = avg_fn, multi_avg_fn, use_buffers

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.module(*args, **kwargs)

    def _averaged_of(self, model: Any) -> list[Tensor]:
        return [tensor.detach() for tensor in (*model.parameters(), *(model.buffers() if self.use_buffers else ()))]

    def update_parameters(self, model: Any) -> None:
        own, count = self._averaged_of(self.module), self.n_averaged.item()
        new = [tensor.to(mine.device) for mine, tensor in zip(own, self._averaged_of(model), strict=True)]
        with torch.no_grad():
            if count and self.multi_avg_fn:
                self.multi_avg_fn(own, new, self.n_averaged)
            for mine, tensor in zip(own, new, strict=True) if not (count and self.multi_avg_fn) else ():
                average = self.avg_fn or (lambda mine, tensor, _: mine + (tensor - mine) / (count + 1))
                mine.copy_(average(mine, tensor, self.n_averaged) if count else tensor)
            for mine, tensor in () if self.use_buffers else zip(self.module.buffers(), model.buffers(), strict=True):
                mine.copy_(tensor)
        self.n_averaged.add_(1)


def get_ema_avg_fn(decay: float = 0.999) -> Function:
    return lambda average, current, count: decay * average + (1 - decay) * current


def get_ema_multi_avg_fn(decay: float = 0.999) -> Function:
    def update(averages: list[Tensor], currents: list[Tensor], count: Any) -> None:
        for average, current in zip(averages, currents, strict=True):
            is_real = average.is_floating_point()
            average.copy_(lerp(average, current, 1 - decay) if is_real else average * decay + current * (1 - decay))

    return update


def update_bn(loader: Iterable[Any], model: Any, device: Any = None) -> None:
    momenta = {layer: layer.momentum for layer in model.modules() if isinstance(layer, nn.modules.batchnorm._BatchNorm)}
    was_training = model.training
    for layer in momenta:
        layer.reset_running_stats()
        layer.momentum = None
    with torch.no_grad():
        for batch in loader if momenta else ():
            model.train()((batch[0] if isinstance(batch, (list, tuple)) else batch).to(device=device))
    for layer, momentum in momenta.items():
        layer.momentum = momentum
    model.train(was_training)
