"""Digests of the files and variables that a result depends on."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from compat.protocol.text import on_disk

_READ_WHOLE = 1 << 20
LISTING = "<all>"


def status_digest(path: str, inode: bool = True) -> str:
    """Without the inode it survives being archived and restored, as a CI cache is."""
    try:
        status = Path(path).stat()
    except OSError:
        return "absent"
    return f"{status.st_size}/{status.st_mtime_ns}/{status.st_ino if inode else 0}"


def file_digest(path: str) -> str:
    """By content, except for what is installed or large. A folder's listing goes by a made-up name in it."""
    file = Path(path := on_disk(path))
    with suppress(OSError):
        if file.name == LISTING:
            return digest(sorted(each.name for each in file.parent.iterdir()))
        if "site-packages" not in file.parts and file.is_file() and file.stat().st_size <= _READ_WHOLE:
            return hashlib.sha256(file.read_bytes()).hexdigest()
    return status_digest(path)


def content_digest(path: str) -> str | None:
    """Of a file of any size. None unless it is a plain file that can be read."""
    with suppress(OSError):
        if Path(path).is_file():
            content = hashlib.sha256()
            with Path(path).open("rb") as file:
                while chunk := file.read(_READ_WHOLE):
                    content.update(chunk)
            return content.hexdigest()
    return None


def variable_digest(value: str | None) -> str:
    return digest([repr(value)])


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogateescape")).hexdigest()[:32]


@cache
def tree_digest(folder: Path) -> str:
    return digest(f"{path.relative_to(folder)}={file_digest(str(path))}" for path in sorted(folder.rglob("*.py")))
