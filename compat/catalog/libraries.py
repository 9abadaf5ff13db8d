"""Names of torchvision's, timm's and flowvision's models."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from fnmatch import fnmatchcase

from compat.catalog import data
from compat.catalog.entry import UNMEASURED_COST, Entry
from compat.catalog.recipes import adjusted, library_recipe, matching, on_input_of
from compat.config import Adjustment
from compat.errors import InputError
from compat.protocol.recipe import Recipe, Source

LIBRARIES = (Source.FLOWVISION, Source.TORCHVISION, Source.TIMM)
"""In the order in which a bare name is looked up."""

_PREFIXES = {source.value: source for source in LIBRARIES}


def is_glob(name: str) -> bool:
    return any(character in name for character in "*?[")


def has_library_prefix(name: str) -> bool:
    prefix, colon, _ = name.partition(":")
    return bool(colon) and prefix.lower() in _PREFIXES


def runnable(source: Source) -> list[data.Measured]:
    refused = data.library(source).refused
    return [row for row in data.measured(source).values() if not matching(refused, row.name)]


def library_entries(name: str, pins: Mapping[str, str]) -> list[Entry]:
    """The models for `NAME`, `LIBRARY:NAME` or a glob of either form."""
    prefix, builder = name.split(":", 1) if has_library_prefix(name) else ("", name)
    prefix = prefix.lower()
    sources = [_PREFIXES[prefix]] if prefix else LIBRARIES
    for source in sources:
        if is_glob(builder):
            builders = [row.name for row in runnable(source) if fnmatchcase(row.name.lower(), builder.lower())]
        else:
            builders = [listed] if _measured(source, listed := _as_listed(source, builder)) else []
        if builders:
            return [_entry(source, builder, bare=not prefix) for builder in builders]
    # Our lists are of one version each. Of another, only the library itself knows.
    if prefix and re.fullmatch(r"[\w.-]+", builder) and pins.get(prefix) not in (None, data.library(source).version):
        return [_entry(source, builder, bare=False)]
    problem = f"no model matches {name!r}" if is_glob(name) else f"unknown model {name!r}"
    raise InputError(f"{problem}; {_advice(prefix, builder)}")


def original_recipe(row: data.Measured) -> Recipe:
    """The recipe for the original of one of flowvision's models."""
    library, builder = row.original.split(":")
    recipe = library_recipe(_PREFIXES[library], builder, row.native)
    for arguments in matching(data.library(Source.FLOWVISION).original_arguments, row.name):
        recipe = adjusted(recipe, Adjustment(arguments=arguments))
    return recipe


def _as_listed(source: Source, builder: str) -> str:
    """`resnet50` for `ResNet50`."""
    stem, dot, tag = builder.partition(".")
    if stem in data.measured(source):
        return builder
    return next((name for name in data.measured(source) if name.lower() == stem.lower()), stem) + dot + tag


def _measured(source: Source, builder: str) -> data.Measured | None:
    # timm's `resnet50.a1_in1k` is `resnet50` with the settings of one set of published weights.
    return data.measured(source).get(builder.partition(".")[0] if source is Source.TIMM else builder)


def _entry(source: Source, builder: str, *, bare: bool) -> Entry:
    name = builder if bare else f"{source.value}:{builder}"
    for reason in matching(data.library(source).refused, builder):
        raise InputError(f"{name} cannot be compared by name: {reason}")
    row = _measured(source, builder)
    recipe = library_recipe(source, (row and row.same_as) or builder, row.native if row else None)
    origin = "flowvision source" if source is Source.FLOWVISION else f"{source.value} {builder}"
    if row is None:
        return Entry(name, recipe, origin)
    cost = _cost(name, row.cost or _cost_by_size(row))
    entry = Entry(name, recipe, origin, row.parameters, cost, published=_published(recipe, row))
    return _original_entry(row, entry) if bare and row.original else entry


def _original_entry(row: data.Measured, port: Entry) -> Entry:
    recipe, origin = original_recipe(row), row.original.replace(":", " ")
    cost = _cost(row.name, row.original_cost or port.cost)
    entry = Entry(row.name, recipe, origin, row.parameters, cost, published=_published(recipe, row))
    if not row.same_parameters:
        return entry
    return replace(
        entry, port=port.recipe, port_original=on_input_of(port.recipe, recipe), port_published=port.published
    )


def _published(recipe: Recipe, row: data.Measured) -> Recipe:
    return adjusted(recipe, Adjustment(input=row.native))


def _cost(name: str, estimate: float) -> float:
    return data.stored_seconds().get(name, estimate)


def _cost_by_size(row: data.Measured) -> float:
    return UNMEASURED_COST * row.parameters / 25e6 if row.parameters else UNMEASURED_COST


def _advice(prefix: str, builder: str) -> str:
    spellings: dict[str, str] = {}
    for source in [_PREFIXES[prefix]] if prefix else LIBRARIES:
        for row in runnable(source):
            spellings.setdefault(row.name.lower(), f"{prefix}:{row.name}" if prefix else row.name)
    near = [spellings[key] for key in get_close_matches(builder.lower(), spellings, n=4)]
    elsewhere = [f"{source.value}:{builder}" for source in LIBRARIES if builder in data.measured(source)]
    if near or elsewhere:
        return f"the nearest names are {', '.join(elsewhere + near)}"
    return f"`compat list '{prefix}:*'` shows the names" if prefix else "`compat list` shows the names"
