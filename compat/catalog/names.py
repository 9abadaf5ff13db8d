"""From what the user typed to entries."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from compat.catalog.entry import Entry
from compat.catalog.files import file_entries, is_path, module_entry, split_callable
from compat.catalog.libraries import has_library_prefix, library_entries
from compat.catalog.recipes import adjusted
from compat.catalog.suites import suite_members
from compat.config import Adjustment, Config
from compat.errors import InputError


def resolve(
    models: Sequence[str],
    suites: Sequence[str],
    config: Config,
    folder: Path,
    *,
    input: str | None = None,
    batch: int | None = None,
) -> list[Entry]:
    """Each named model once, in the order given.

    Input and batch come from the first that has them: the keywords (the command line), the user's recipe for the
    model, the top of `compat.toml`, the catalog.
    """
    found = [entry for text in models for name in _split(text, folder) for entry in _entries(name, config, folder)]
    found += [entry for text in suites for suite in _split(text, folder) for entry in _suite(suite, config, folder)]
    if not found:
        raise InputError("no model is named: give --models or --suite")
    unique = {entry.name: entry for entry in found}
    return [_as_configured(entry, config, Adjustment(input=input, batch=batch)) for entry in unique.values()]


def suite_names(suite: str, config: Config, folder: Path) -> list[str]:
    return list(dict.fromkeys(entry.name for entry in _suite(suite, config, folder)))


def _split(text: str, folder: Path) -> list[str]:
    if is_path(text) and len(text) < 256 and (folder / split_callable(text)[0]).is_file():
        return [text]  # Its commas belong to the path.
    return [name.strip() for name in text.split(",") if name.strip()]


def _suite(suite: str, config: Config, folder: Path) -> list[Entry]:
    members = suite_members(suite, config)
    if not members:
        raise InputError(f"suite {suite!r} is empty")
    try:
        return [entry for name in members for entry in _entries(name, config, folder)]
    except InputError as error:
        raise InputError(f"suite {suite!r}: {error}") from None


def _entries(name: str, config: Config, folder: Path) -> list[Entry]:
    if has_library_prefix(name):
        return library_entries(name, config.libraries)
    if is_path(name):
        return file_entries(name, folder)
    if ":" in name:
        return [module_entry(name, folder)]
    return library_entries(name, config.libraries)


def _as_configured(entry: Entry, config: Config, command_line: Adjustment) -> Entry:
    own = [each for key, each in config.recipes.items() if key == entry.name or fnmatchcase(entry.name, key)]
    for adjustment in [Adjustment(input=config.input, batch=config.batch), *own, command_line]:
        port = entry.port and adjusted(entry.port, adjustment)
        entry = replace(entry, recipe=adjusted(entry.recipe, adjustment), port=port)
    return entry
