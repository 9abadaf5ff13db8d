"""What a result depends on besides its settings, so that a cached one never outlives a change."""

import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

_READ_WHOLE = 1 << 20


def status_digest(path: str) -> str:
    try:
        status = Path(path).stat()
    except OSError:
        return "absent"
    return f"{status.st_size}/{status.st_mtime_ns}/{status.st_ino}"


def file_digest(path: str) -> str:
    """By content, except for what is installed or large."""
    file = Path(path)
    if "site-packages" not in file.parts and file.is_file() and file.stat().st_size <= _READ_WHOLE:
        return hashlib.sha256(file.read_bytes()).hexdigest()
    return status_digest(path)


def variable_digest(value: str | None) -> str:
    return digest([repr(value)])


def digest(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogateescape")).hexdigest()[:32]


def module_files() -> list[str]:
    modules = [vars(each) for each in list(sys.modules.values()) if isinstance(each, ModuleType)]
    return sorted({each["__file__"] for each in modules if isinstance(each.get("__file__"), str)})


class Observer:
    """Sees the files and variables that a model reads, and keeps it off the network."""

    def __init__(self, installed: tuple[str, ...], sources: str) -> None:
        self._installed = installed
        self._ignored = (*installed, sources, "/proc/", "/sys/", "/dev/")
        self._active = False
        self.files: dict[str, str] = {}
        self.variables: dict[str, str] = {}
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if not self._active:
            return
        if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request"):
            raise PermissionError("the model tries to download something; build it without pretrained weights")
        if event == "open" and isinstance(args[0], (str, os.PathLike)) and args[2] & os.O_ACCMODE == os.O_RDONLY:
            self.note(str(Path(args[0]).absolute()))

    def note(self, path: str) -> None:
        if path not in self.files and not path.startswith(self._ignored) and ".pyc" not in path:
            # As it is now: an edit made while the model runs must not be credited with this result.
            self.files[path] = ""
            self.files[path] = file_digest(path)

    @contextmanager
    def watching(self) -> Iterator[None]:
        kind: Any = type(os.environ)
        original = kind.__getitem__

        def read(environ: Any, name: str) -> Any:
            caller = sys._getframe(1)
            while caller.f_back and caller.f_globals.get("__name__") in ("os", "collections.abc", "_collections_abc"):
                caller = caller.f_back
            if not caller.f_code.co_filename.startswith(self._installed):
                self.variables.setdefault(name, "")
            return original(environ, name)

        kind.__getitem__, self._active = read, True
        try:
            yield
        finally:
            kind.__getitem__, self._active = original, False
