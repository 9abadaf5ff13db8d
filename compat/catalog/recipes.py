"""Laying adjustments over a recipe: the catalog's, then the user's."""

from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from compat.catalog import data
from compat.config import Adjustment, parse_shape
from compat.worker.recipe import Recipe, Source

SMALL_SAMPLE = (3, 64, 64)
USUAL_SAMPLE = (3, 224, 224)

_SIZE_ARGUMENTS = {"img_size": max, "image_size": max, "min_size": min, "max_size": max}
"""Builder arguments that must follow the input, and which side of the image each takes."""


def library_recipe(source: Source, builder: str, native: str | None) -> Recipe:
    """The catalog's recipe. Without one that names an input: a small image first, then the published size."""
    shapes = dict.fromkeys([SMALL_SAMPLE, parse_shape(native) if native else USUAL_SAMPLE])
    recipe = Recipe(source, builder, shapes=tuple(shapes))
    for adjustment in matching(data.library(source).recipes, builder):
        recipe = adjusted(recipe, adjustment)
    return recipe


def matching(table: Mapping[str, Any], name: str) -> list[Any]:
    """The values, in order, whose key has a glob for the name."""
    return [value for key, value in table.items() if any(fnmatchcase(name, glob) for glob in key.split())]


def adjusted(recipe: Recipe, adjustment: Adjustment) -> Recipe:
    if adjustment.input is not None:
        recipe = _resized(recipe, parse_shape(adjustment.input))
    return replace(
        recipe,
        task=adjustment.task or recipe.task,
        arguments=recipe.arguments | adjustment.arguments | dict.fromkeys(adjustment.none),
        batch=adjustment.batch or recipe.batch,
    )


def _resized(recipe: Recipe, shape: tuple[int, ...]) -> Recipe:
    """A transformer built for 64 px would reject any other input, and a detector would scale it back to 64 px."""
    sizes = {name: side(shape[-2:]) for name, side in _SIZE_ARGUMENTS.items() if name in recipe.arguments}
    return replace(recipe, shapes=(shape,), arguments=recipe.arguments | sizes)
