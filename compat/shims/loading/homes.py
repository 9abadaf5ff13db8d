"""PyTorch defines many names in modules of their own, and offers them at a shorter path too."""

import operator
from typing import Any

from ..framework import torch
from ..table import ABSENT

_OPTIMIZERS = ("optimizer", "sgd", "adam", "adamw", "adamax", "nadam", "radam", "rmsprop", "adagrad", "adadelta")
_HOMES = {
    "torch.nn.modules.": "nn.",
    "torch.functional.": "",
    **{f"torch.optim.{name}.": "optim." for name in _OPTIMIZERS},
    **{f"torch.utils.data.{name}.": "utils.data." for name in ("dataset", "dataloader", "sampler")},
    "torch.autograd.function.": "autograd.",
    "torch.autograd.grad_mode.": "",
    "torch.serialization.": "",
    "torch.random.": "",
    "torch.amp.grad_scaler.": "amp.",
    "torch.cuda.amp.grad_scaler.": "cuda.amp.",
}


def at_home(api: str) -> Any:
    """Returns the member under its shorter path, or `ABSENT`."""
    home = next((short for start, short in _HOMES.items() if api.startswith(start)), None)
    try:
        return ABSENT if home is None else operator.attrgetter(home + api.rpartition(".")[2])(torch)
    except AttributeError:
        return ABSENT


def is_home(module: str) -> bool:
    return f"{module}." in _HOMES or module.startswith("torch.nn.modules.")
