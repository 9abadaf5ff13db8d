"""The user's files, for a machine that does not have them. There they keep their paths, under another root."""

import io
import os
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from compat.catalog import Entry
from compat.errors import InputError
from compat.protocol.recipe import Recipe, Source
from compat.protocol.text import readable
from compat.results.folder import LIST
from compat.sides.settings import Settings

MOST_MB = 256
MOST_FILE_MB = 32
MOST_FILES = 20_000


def pack(entries: Sequence[Entry], settings: Settings) -> bytes:
    if own := [entry.name for entry in entries if entry.origin == "script"]:
        raise InputError(f"--cluster: {own[0]} reads its data from this machine, so run it without --cluster")
    files: set[Path] = set()
    size = 0
    for root in sorted({root for entry in entries for root in _roots(entry.recipe)}):
        for path in _files_under(root):
            size += 0 if path in files else path.stat().st_size
            files.add(path)
            if size > MOST_MB * 1e6 or len(files) > MOST_FILES:
                raise InputError(
                    f"--cluster: {root} is too much to send (at most {MOST_MB} MB in {MOST_FILES:,} files); "
                    "move the models to a folder of their own"
                )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", strict_timestamps=False) as archive:
        for path in sorted(files | set(map(Path, wheels(settings)))):
            archive.write(path, readable(str(path)))
    return buffer.getvalue()


def wheels(settings: Settings) -> list[str]:
    return [spec for spec in (settings.candidate, settings.reference) if spec.endswith(".whl")]


def unpack(files: bytes, root: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(files)) as archive:
        archive.extractall(root)


def moved(path: str, root: Path) -> str:
    return str(root / path.lstrip("/"))


def moved_entry(entry: Entry, root: Path) -> Entry:
    recipe = entry.recipe
    if recipe.source in (Source.FILE, Source.SCRIPT):
        return replace(entry, recipe=replace(recipe, location=moved(recipe.location, root)))
    return replace(entry, recipe=replace(recipe, root=moved(recipe.root, root))) if recipe.root else entry


def _roots(recipe: Recipe) -> list[Path]:
    """All that the loader lets the model import."""
    if recipe.source in (Source.FILE, Source.SCRIPT):
        folder = Path(recipe.location).parent
        while folder != folder.parent and all((each / "__init__.py").exists() for each in (folder, folder.parent)):
            folder = folder.parent
        return [folder, Path(recipe.location)]
    root, top = Path(recipe.root), recipe.location.partition(".")[0]
    if root.name in ("site-packages", "dist-packages"):
        return [root / top, root / f"{top}.py"]
    return [root, root / top] if recipe.root else []


def _files_under(root: Path) -> Iterator[Path]:
    if root.is_file():
        yield root
    for folder, folders, names in os.walk(root, followlinks=True):
        here = Path(folder)
        folders[:] = [name for name in folders if _travels(here / name)]
        for path in (here / name for name in names if not name.startswith(".")):
            if path.is_file() and os.access(path, os.R_OK) and path.stat().st_size <= MOST_FILE_MB * 1e6:
                yield path


def _travels(folder: Path) -> bool:
    """Not what is hidden or generated, and no link that leads in a circle."""
    generated = folder.name == "__pycache__" or any((folder / mark).exists() for mark in ("pyvenv.cfg", LIST))
    circular = any(above.resolve().is_relative_to(folder.resolve()) for above in folder.parents)
    return not (folder.name.startswith(".") or generated or circular)
