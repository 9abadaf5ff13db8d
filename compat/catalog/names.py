"""From what the user typed to entries."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

import msgspec

from compat.catalog.entry import Entry
from compat.catalog.files import file_entries, is_path, module_entry, split_callable
from compat.catalog.libraries import LIBRARIES, has_library_prefix, is_glob, library_entries
from compat.catalog.pretrained import with_published_weights
from compat.catalog.recipes import adjusted
from compat.catalog.scripts import JOB, SCRIPT, job_entry, script_entry
from compat.catalog.suites import suite_members
from compat.catalog.user_recipes import near_misses, recipes_for
from compat.config import Adjustment, Config
from compat.errors import InputError
from compat.shapes import batch_advice, looks_batched, shape_text


def resolve(
    models: Sequence[str],
    suites: Sequence[str],
    config: Config,
    folder: Path,
    *,
    input: str | None = None,
    batch: int | None = None,
    pretrained: bool = False,
    scripts: Sequence[str] = (),
) -> list[Entry]:
    """Each named model once, in the order given.

    Input and batch come from the first that has them: the keywords (the command line), the user's recipe for the
    model, the top of `compat.toml`, the catalog.
    """
    found = [entry for text in models for name in _split(text, folder) for entry in _entries(name, config, folder)]
    found += [entry for text in suites for suite in _split(text, folder) for entry in _suite(suite, config, folder)]
    found += [script_entry(command, folder) for command in scripts]
    if not found:
        raise InputError("no model is named: give --models or --suite")
    by_name = {entry.name: entry for entry in found}
    if clashes := [entry.name for entry in found if entry.recipe != by_name[entry.name].recipe]:
        raise InputError(f"two rows would be called {clashes[0]}: run them apart")
    unique = [entry for entry in by_name.values() if not entry.is_script]
    unique = [with_published_weights(entry) if pretrained else entry for entry in unique]
    top, command_line = Adjustment(input=config.input, batch=config.batch), Adjustment(input=input, batch=batch)
    recipes = recipes_for(unique, config, folder)
    configured = (_as_configured(entry, [top, *own, command_line]) for entry, own in zip(unique, recipes, strict=True))
    return list((by_name | {entry.name: entry for entry in configured}).values())


def suite_names(suite: str, config: Config, folder: Path) -> list[str]:
    return list(dict.fromkeys(entry.name for entry in _suite(suite, config, folder)))


def search(pattern: str | None, suites: Sequence[str], config: Config, folder: Path) -> list[Entry]:
    """Like `resolve`, but a plain word finds every name that holds it, and a pattern narrows the suites."""
    if not pattern:
        return resolve([], suites or ["flowvision"], config, folder)
    plain = not is_glob(pattern) and not is_path(pattern) and "," not in pattern
    if suites:
        globs = [f"*{pattern}*"] if plain else _split(pattern, folder)
        members = resolve([], suites, config, folder)
        if found := [
            entry for entry in members if any(fnmatchcase(entry.name.lower(), glob.lower()) for glob in globs)
        ]:
            return found
        raise InputError(f"no model of suite {', '.join(suites)} matches {pattern!r}")
    prefix, colon, word = pattern.rpartition(":")
    if plain and (has_library_prefix(pattern) or not colon):
        # With nothing found, the word itself gets the better message: its nearest names.
        with suppress(InputError):
            return resolve([f"{prefix}{colon}*{word}*"], [], config, folder)
    return resolve([pattern], [], config, folder)


def _split(text: str, folder: Path) -> list[str]:
    if text.startswith(SCRIPT):
        return [text]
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
    if name.startswith(SCRIPT):
        return [script_entry(name.removeprefix(SCRIPT), folder)]
    if name.startswith(JOB):
        return [job_entry(name)]
    if has_library_prefix(name):
        return library_entries(name, config.libraries)
    if is_path(name):
        return file_entries(name, folder)
    if ":" in name:
        return [module_entry(name, folder)]
    return library_entries(name, config.libraries)


def cautions(entries: Sequence[Entry], config: Config, folder: Path) -> list[str]:
    """What the user may not have meant, and yet may have."""
    shapes = dict.fromkeys(entry.recipe.shapes[0] for entry in entries if entry.recipe.source not in LIBRARIES)
    doubts = [
        f"if {shape_text(shape)} is not one volume or clip, {batch_advice(shape)}"
        for shape in shapes
        if looks_batched(shape)
    ]
    return [*near_misses(entries, config, folder), *doubts]


def _check_one_sample(entry: Entry, usual: tuple[int, ...]) -> None:
    """`usual` is the catalog's shape, whose number of dimensions is certain only for a library's model."""
    shape = entry.recipe.shapes[0]
    if shape != usual and looks_batched(shape):
        is_certain = entry.recipe.source in LIBRARIES and len(shape) == len(usual) + 1
        if is_certain or shape[0] == 1:
            raise InputError(f"{entry.name}: {shape_text(shape)} begins with a batch, but {batch_advice(shape)}")


def _as_configured(entry: Entry, adjustments: Sequence[Adjustment]) -> Entry:
    usual = entry.recipe.shapes[0]
    for adjustment in adjustments:
        at_own_size = msgspec.structs.replace(adjustment, input=None)
        entry = replace(
            entry,
            recipe=adjusted(entry.recipe, adjustment),
            published=entry.published and adjusted(entry.published, at_own_size),
            port=entry.port and adjusted(entry.port, adjustment),
            port_original=entry.port_original and adjusted(entry.port_original, adjustment),
            port_published=entry.port_published and adjusted(entry.port_published, at_own_size),
        )
    _check_one_sample(entry, usual)
    return entry
