"""OneFlow's own spellings, which flowvision's source uses, as the PyTorch calls that they stand for."""

from collections.abc import Callable
from typing import Any

import numpy as np

from compat.worker.swap.caller import package
from compat.worker.swap.intercept import Invocation, Proceed

# On OneFlow too these go by PyTorch's name, so that one fault has one name.
_VISION = {"oneflow.nms": "nms", "oneflow.roi_align": "roi_align"}
_RENAMED = {
    "oneflow._C.cross_entropy": "nn.functional.cross_entropy",
    "oneflow._C.l1_loss": "nn.functional.l1_loss",
    "oneflow._C.binary_cross_entropy_with_logits_loss": "nn.functional.binary_cross_entropy_with_logits",
    "oneflow.framework.tensor.Tensor": "Tensor",
}
_NAMESPACES = ("oneflow.framework", "oneflow.framework.tensor")


def is_namespace(spelled: str) -> bool:
    return spelled in _NAMESPACES


def translate(spelled: str, facade: Callable[[str], Any], framework: str) -> Any:
    """None where the name needs no translation."""
    torch = facade("torch")
    if spelled in _VISION:
        return getattr(torch.ops.torchvision, _VISION[spelled])
    if framework == "oneflow":
        return None
    if spelled in _NAMESPACES:
        return facade(spelled)
    if spelled in _RENAMED:
        value: Any = torch
        for name in _RENAMED[spelled].split("."):
            value = getattr(value, name)
        return value
    if spelled == "oneflow.tensor_scatter_nd_update":
        return lambda tensor, indices, updates: tensor.index_put(tuple(indices.long().unbind(-1)), updates)
    return None


def translate_arguments(invocation: Invocation, proceed: Proceed) -> Any:
    """The layer, on PyTorch, for the arguments that only OneFlow accepts."""
    if invocation.api in ("torch.Tensor.numpy", "torch.tensor") and package(invocation.frame) == "flowvision":
        first, *rest = invocation.args
        if invocation.api == "torch.Tensor.numpy":
            first = first.detach().cpu()
        elif isinstance(first, list):
            first = [each.tolist() if isinstance(each, np.ndarray) else each for each in first]
        invocation.args = first, *rest
    return proceed(invocation)
