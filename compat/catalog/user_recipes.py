"""Which models each `[recipes.NAME]` of `compat.toml` is for. A recipe that is for none is a mistake."""

import os
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from compat.catalog import data
from compat.catalog.entry import Entry
from compat.catalog.files import DEFAULT_BUILDER, is_path, shown_path, split_callable
from compat.catalog.libraries import LIBRARIES, has_library_prefix, is_glob, library_entries
from compat.config import FILE_NAME, Adjustment, Config
from compat.errors import InputError
from compat.protocol.recipe import Source
from compat.protocol.text import on_disk


def recipes_for(entries: Sequence[Entry], config: Config, folder: Path) -> list[list[Adjustment]]:
    """For each entry, its recipes in the order of the file."""
    found: list[list[Adjustment]] = [[] for _ in entries]
    for key, adjustment in config.recipes.items():
        chosen = _chosen(key, entries, folder)
        for index in chosen:
            found[index].append(adjustment)
        try:
            if not chosen:
                _check_names_a_model(key, entries, config, folder)
        except InputError as error:
            raise InputError(f"{FILE_NAME}: recipes.{key}: {error}") from None
    return found


def near_misses(entries: Sequence[Entry], config: Config, folder: Path) -> Iterator[str]:
    """A line for each recipe that this run leaves unused, though it has the same builder or file by another name."""
    for key in config.recipes:
        if not _chosen(key, entries, folder):
            for entry in entries:
                if _stem(entry.name, folder) == _stem(key, folder) and not _has_own(entry, config, folder):
                    yield f"recipes.{key} is not used: it is not for {entry.name}, which would need that whole name"
                    break


def _has_own(entry: Entry, config: Config, folder: Path) -> bool:
    return any(_chosen(key, [entry], folder) for key in config.recipes if not is_glob(key))


def _chosen(key: str, entries: Sequence[Entry], folder: Path) -> list[int]:
    pattern, chosen = _normal(key, folder), []
    for index, entry in enumerate(entries):
        name, wanted = _normal(entry.name, folder), pattern
        if entry.recipe.source in LIBRARIES:
            name, wanted = name.lower(), pattern.lower()
        if name == wanted or fnmatchcase(name, wanted) or fnmatchcase(entry.name, key):
            chosen.append(index)
    return chosen


def _normal(name: str, folder: Path) -> str:
    """One form for all the ways to write a model's file: `./net.py`, its absolute path, `net.py:build`."""
    if is_path(name):
        location, builder = split_callable(name)
        name = shown_path(folder / os.path.expanduser(location), folder)  # noqa: PTH111 (raises on an unknown user)
        name += "" if builder in (None, DEFAULT_BUILDER) else f":{builder}"
    return unicodedata.normalize("NFC", name)


def _stem(name: str, folder: Path) -> str:
    """A file without its builder, or a builder without its library or module."""
    return split_callable(_normal(name, folder))[0] if is_path(name) else name.rpartition(":")[2].lower()


def _check_names_a_model(key: str, entries: Sequence[Entry], config: Config, folder: Path) -> None:
    """It may be for a model that another run has."""
    if is_glob(key) and any(fnmatchcase(name, key.lower()) for name in _library_names()):
        return
    if has_library_prefix(key) or not (is_glob(key) or is_path(key) or ":" in key):
        try:
            library_entries(key, config.libraries)
        except InputError:
            if not _nearest(key, [entry for entry in entries if entry.recipe.source is Source.FILE]):
                raise
        else:
            return
    elif (":" in key and not is_path(key)) or _names_a_file(key, folder):
        return  # Only a worker's interpreter knows which modules there are.
    near = _nearest(key, entries)
    raise InputError("it matches no model or file" + (f"; did you mean {near[0]}?" if near else ""))


def _nearest(key: str, entries: Sequence[Entry]) -> list[str]:
    return get_close_matches(key, [entry.name for entry in entries], n=1, cutoff=0.5)


def _library_names() -> Iterator[str]:
    for source in LIBRARIES:
        for name in data.measured(source):
            yield from (name.lower(), f"{source.value}:{name.lower()}")


def _names_a_file(key: str, folder: Path) -> bool:
    location = os.path.expanduser(split_callable(key)[0])  # noqa: PTH111
    if os.path.isfile(on_disk(str(folder / location))):  # noqa: PTH113 (never raises)
        return True
    fixed = next(each for each in (folder / location).parents if not is_glob(str(each)) or each == folder)
    pattern = _normal(location, folder)
    return is_glob(location) and any(fnmatchcase(_normal(str(file), folder), pattern) for file in fixed.rglob("*.py"))
