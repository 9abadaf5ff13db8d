"""Folders that are built once under the home. Each appears under its name whole, or not at all."""

import errno
import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from compat.environments import progress
from compat.errors import HarnessError


def home() -> Path:
    """Where the environments and the cache live."""
    return Path(os.environ.get("COMPAT_HOME") or user_cache_path("compat")).expanduser().absolute()


def folder_for(shelf: str, name: str, *contents: object) -> Path:
    """A path that changes with `contents`, so that a changed pins never meets an old folder."""
    return home() / shelf / f"{name}-{hashlib.sha256(repr(contents).encode()).hexdigest()[:12]}"


def full_disk(folder: Path) -> str:
    return (
        f"the disk that holds {folder} is full; free some space, or move COMPAT_HOME and UV_CACHE_DIR to another disk"
    )


def build_once(folder: Path, proof: str, title: str, build: Callable[[Path], None]) -> Path:
    """Have `build` fill `folder`, unless the file `proof` is already in it."""
    if (folder / proof).exists():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with progress.step(title), _lock(folder):
            if not (folder / proof).exists():
                _replace(folder, build)
            progress.report_size(folder)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise HarnessError(full_disk(home())) from error
        raise HarnessError(f"cannot set up {title}: {error}; COMPAT_HOME must be a folder you can write to") from error
    return folder


def discard(folder: Path) -> None:
    """Rename first: a deletion that is cut short must not leave half a folder under the real name."""
    shutil.rmtree(folder.replace(_draft(folder)), ignore_errors=True)


def _lock(folder: Path) -> FileLock:
    return FileLock(folder.with_name(f".{folder.name}.lock"))


def _sweep(folder: Path) -> None:
    """Remove what killed set-ups left on this shelf. The caller holds the lock of `folder`."""
    for draft in folder.parent.glob(".*.draft-*"):
        owner = draft.with_name(draft.name[1:].rpartition(".draft-")[0])
        with suppress(Timeout), nullcontext() if owner == folder else _lock(owner).acquire(timeout=0):
            shutil.rmtree(draft, ignore_errors=True)


def _draft(folder: Path) -> Path:
    # A fresh name each time, because the installer of a killed set-up may still be writing to the last one.
    return Path(tempfile.mkdtemp(prefix=f".{folder.name}.draft-", dir=folder.parent))


def _replace(folder: Path, build: Callable[[Path], None]) -> None:
    _sweep(folder)
    if folder.exists():
        discard(folder)
    draft = _draft(folder)
    try:
        build(draft)
        draft.chmod(folder.parent.stat().st_mode)  # mkdtemp's own mode would shut out those who share the home
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
