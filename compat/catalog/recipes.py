"""Laying adjustments over a recipe: the catalog's, then the user's."""

from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase

from compat.catalog import data
from compat.config import Adjustment
from compat.protocol.recipe import Recipe, Source
from compat.shapes import parse_shape

SMALL_SAMPLE = (3, 64, 64)
USUAL_SAMPLE = (3, 224, 224)


def library_recipe(source: Source, builder: str, native: str | None) -> Recipe:
    """The catalog's recipe. Without one that names an input: a small image first, then the published size."""
    shapes = dict.fromkeys([SMALL_SAMPLE, parse_shape(native) if native else USUAL_SAMPLE])
    recipe = Recipe(source, builder, shapes=tuple(shapes))
    for family in data.library(source).recipes:
        if matches(builder, family.models):
            recipe = adjusted(recipe, family)
    return recipe


def matches(name: str, globs: str) -> bool:
    return any(fnmatchcase(name, glob) for glob in globs.split())


def matching[Value](table: Mapping[str, Value], name: str) -> list[Value]:
    return [value for globs, value in table.items() if matches(name, globs)]


def adjusted(recipe: Recipe, adjustment: Adjustment) -> Recipe:
    if adjustment.input is not None:
        recipe = _resized(recipe, parse_shape(adjustment.input))
    return replace(
        recipe,
        task=adjustment.task or recipe.task,
        arguments=recipe.arguments | adjustment.arguments | dict.fromkeys(adjustment.none),
        batch=adjustment.batch or recipe.batch,
    )


def on_input_of(other: Recipe, recipe: Recipe) -> Recipe:
    if (recipe.shapes[0], recipe.batch) == (other.shapes[0], other.batch):
        return recipe
    return replace(_resized(recipe, other.shapes[0]), batch=other.batch)


def _resized(recipe: Recipe, shape: tuple[int, ...]) -> Recipe:
    """A transformer built for 64 px would reject any other input, and a detector would scale it back to 64 px."""
    short, long = min(shape[-2:]), max(shape[-2:])
    sizes = {"img_size": long if short == long else list(shape[-2:]), "image_size": long}
    sizes |= {"min_size": short, "max_size": long, "pool_size": max(short // 32, 1)}
    # The user's own builders may mean anything by these names.
    known = recipe.arguments.keys() & sizes.keys() if recipe.source not in (Source.FILE, Source.MODULE) else ()
    return replace(recipe, shapes=(shape,), arguments=recipe.arguments | {name: sizes[name] for name in known})
