"""OneFlow's own spellings, which flowvision's source uses, as the PyTorch calls that they stand for."""

from operator import attrgetter
from types import MappingProxyType
from typing import Any

import numpy as np

from compat.frameworks.spellings import Spellings

# On OneFlow too these go by PyTorch's name, so that one fault has one name.
_VISION = {"oneflow.nms": "nms", "oneflow.roi_align": "roi_align"}
_RENAMED = {
    "oneflow._C.cross_entropy": "nn.functional.cross_entropy",
    "oneflow._C.l1_loss": "nn.functional.l1_loss",
    "oneflow._C.binary_cross_entropy_with_logits_loss": "nn.functional.binary_cross_entropy_with_logits",
    "oneflow.framework.tensor.Tensor": "Tensor",
}


class OneFlowSpellings(Spellings):
    namespaces = ("oneflow.framework", "oneflow.framework.tensor")
    tensor_constants = MappingProxyType({"is_global": False})

    def translate(self, spelled: str, torch: Any, native: bool) -> Any:
        if spelled in _VISION:
            return getattr(torch.ops.torchvision, _VISION[spelled])
        if native:
            return None
        if spelled in _RENAMED:
            return attrgetter(_RENAMED[spelled])(torch)
        if spelled == "oneflow.tensor_scatter_nd_update":
            return lambda tensor, indices, updates: tensor.index_put(tuple(indices.long().unbind(-1)), updates)
        return None

    def translate_arguments(self, api: str, args: tuple[Any, ...], package: str) -> tuple[Any, ...]:
        if package != "flowvision" or not args:
            return args
        first, *rest = args
        if api == "torch.Tensor.numpy":
            first = first.detach().cpu()
        elif api == "torch.tensor" and isinstance(first, list):
            first = [each.tolist() if isinstance(each, np.ndarray) else each for each in first]
        return first, *rest
