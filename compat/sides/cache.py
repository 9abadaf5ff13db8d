"""The reference's answers, on disk. An entry that is damaged or cannot be written is only a miss."""

import contextlib
import gzip
import hashlib
import os
import uuid
import zlib
from pathlib import Path

import msgspec

from compat.protocol import wire

_BLOCK = 4096


class Cache:
    def __init__(self, folder: Path, limit_bytes: float) -> None:
        self._folder, self._limit = folder, limit_bytes
        self._written = 0

    def _path(self, key: object) -> Path:
        name = hashlib.sha256(wire.encode(key)).hexdigest()
        return self._folder / name[:2] / name[2:40]

    def read[T](self, key: object, kind: type[T]) -> T | None:
        path = self._path(key)
        try:
            # gzip's checksum is what shows a damaged entry, and its name that it is the one asked for.
            name, _, body = gzip.decompress(path.read_bytes()).partition(b"\n")
            value = msgspec.json.decode(body, type=kind, strict=False) if name == path.name.encode() else None
        except OSError, EOFError, zlib.error, msgspec.DecodeError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return value

    def write(self, key: object, value: object) -> None:
        path = self._path(key)
        data = gzip.compress(path.name.encode() + b"\n" + wire.encode(value), 1)
        draft = path.with_name(f"draft-{uuid.uuid4().hex}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data)
            draft.replace(path)
        except OSError:
            with contextlib.suppress(OSError):
                draft.unlink()
            return
        self._written += max(len(data), _BLOCK)
        if self._written > self._limit / 20:
            self.trim()

    def trim(self) -> None:
        """Remove the entries used longest ago, until the rest fit."""
        if not self._written:
            return
        self._written, entries = 0, []
        for path in self._folder.glob("*/*"):
            with contextlib.suppress(OSError):
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_blocks * 512, path))
        excess = sum(size for _, size, _ in entries) - self._limit
        for _, size, path in sorted(entries):
            if excess <= 0:
                break
            with contextlib.suppress(OSError):
                path.unlink()
            excess -= size
