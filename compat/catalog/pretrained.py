"""A model with its published weights."""

from dataclasses import replace

from compat.catalog import data
from compat.catalog.entry import Entry
from compat.errors import InputError
from compat.protocol.recipe import Source
from compat.shapes import parse_shape

_LOADING: dict[Source, dict[str, object]] = {
    Source.TORCHVISION: {"weights": "DEFAULT"},
    Source.TIMM: {"pretrained": True},
}
# The catalog makes models smaller by these, and the published weights would not fit.
_IMAGE_SIZES = {"img_size", "image_size"}
_SHRINKING = {*_IMAGE_SIZES, "num_classes"}


def with_published_weights(entry: Entry) -> Entry:
    """The user's own model only gains the right to download."""
    recipe = replace(entry.recipe, pretrained=True)
    if recipe.source is Source.FLOWVISION:
        raise InputError(
            f"--pretrained: flowvision publishes the weights of {entry.name} in OneFlow's format, which the reference "
            "cannot read; name a model of torchvision or timm"
        )
    if recipe.source in _LOADING:
        row = data.measured(recipe.source).get(recipe.builder.partition(".")[0])
        if row and recipe.arguments.keys() & _IMAGE_SIZES:
            recipe = replace(recipe, shapes=(parse_shape(row.native),))
        arguments = {name: value for name, value in recipe.arguments.items() if name not in _SHRINKING}
        recipe = replace(recipe, arguments={**arguments, **_LOADING[recipe.source]})
    return replace(entry, recipe=recipe)
