"""How large a model is, found without allocating it. Runs on the reference."""

from compat.protocol.recipe import Recipe
from compat.worker.model import load
from compat.worker.model.meta_device import outline
from compat.worker.swap.imports import Swap


def count_parameters(swap: Swap, recipe: Recipe) -> int:
    """Zero for a model that cannot be built without values."""
    try:
        build = load.load(recipe).build
        with outline(swap.framework.torch):
            return sum(parameter.numel() for parameter in build().parameters())
    except (Exception, SystemExit):
        return 0
