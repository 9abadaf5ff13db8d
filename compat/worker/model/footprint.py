"""How large a model is, found without allocating it. Runs on the reference."""

from compat.worker.model import loader
from compat.worker.model.outline import outline
from compat.worker.recipe import Recipe
from compat.worker.swap.facade import Swap


def count_parameters(swap: Swap, recipe: Recipe) -> int:
    """Zero for a model that cannot be built without values."""
    try:
        build = loader.load(recipe).build
        with outline(swap.framework.torch):
            return sum(parameter.numel() for parameter in build().parameters())
    except (Exception, SystemExit):
        return 0
