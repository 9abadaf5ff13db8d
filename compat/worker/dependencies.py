"""What a result depends on besides its settings, so that a cached one never outlives a change."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from compat.protocol.digests import IMPORTABLE, LISTING, file_digest


def module_files() -> list[str]:
    """With the shared libraries, which a rebuild may be alone in changing, and without compat's own."""
    libraries = re.findall(rb" (/.*\.so[.0-9]*)$", Path("/proc/self/maps").read_bytes(), re.MULTILINE)
    modules = [vars(each) for each in list(sys.modules.values()) if isinstance(each, ModuleType)]
    files = {each["__file__"] for each in modules if isinstance(each.get("__file__"), str)}
    own = {
        each.get("__file__") for each in modules if str(each.get("__name__")).split(".")[0] in ("compat", "__main__")
    }
    return sorted(files - own | set(map(os.fsdecode, libraries)))


class Observer:
    """Sees the files and variables that a model reads, and keeps it off the network."""

    def __init__(self, installed: tuple[str, ...], sources: str) -> None:
        self._installed = installed
        # Not the whole of sys.path: a user's project can be on it.
        packaged = [each for each in installed if "-packages" in each or each.startswith(sys.base_prefix + "/lib")]
        self._ignored = (*packaged, sources, "/proc/", "/sys/", "/dev/")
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
        elif event in ("os.listdir", "os.scandir") and isinstance(args[0] or ".", (str, os.PathLike)):
            # A new neighbour can change what an import finds, but a new folder of results cannot.
            importing = "importlib" in sys._getframe(1).f_code.co_filename
            self.note(str(Path(args[0] or ".").absolute() / (IMPORTABLE if importing else LISTING)))

    def note(self, path: str) -> None:
        if path not in self.files and not path.startswith(self._ignored) and ".pyc" not in path:
            # As it is now: an edit made while the model runs must not be credited with this result.
            active, self._active = self._active, False
            try:
                self.files[path] = file_digest(path)
            finally:
                self._active = active

    @contextmanager
    def watching(self) -> Iterator[None]:
        """The variables and the working folder are put back afterwards, for the next model."""
        variables, folder = dict(os.environ), Path.cwd()
        try:
            with self._watching_variables(), self._watching_absences():
                self._active = True
                yield
        finally:
            self._active = False
            os.chdir(folder)
            for name in os.environ.keys() - variables.keys():
                del os.environ[name]
            os.environ.update(variables.items() - os.environ.items())

    @contextmanager
    def _watching_absences(self) -> Iterator[None]:
        """Asking whether a file exists raises no audit event."""
        # Python 3.10's pathlib keeps its own reference to the function.
        owners, original = [os, *filter(None, [getattr(Path, "_accessor", None)])], os.stat

        def stat(path: Any, **options: Any) -> os.stat_result:
            # Not a folder, whose status changes with every run that writes there.
            if self._active and isinstance(path, (str, Path)) and not os.access(f"{path}/", os.F_OK):
                self.note(str(Path(path).absolute()))
            return original(path, **options)

        for owner in owners:
            vars(owner)["stat"] = stat
        try:
            yield
        finally:
            for owner in owners:
                vars(owner)["stat"] = original

    @contextmanager
    def _watching_variables(self) -> Iterator[None]:
        kind: Any = type(os.environ)
        original = kind.__getitem__

        def read(environ: Any, name: str) -> Any:
            caller = sys._getframe(1)
            while caller.f_back and caller.f_globals.get("__name__") in ("os", "collections.abc", "_collections_abc"):
                caller = caller.f_back
            if not caller.f_code.co_filename.startswith(self._installed):
                self.variables.setdefault(name, "")
            return original(environ, name)

        kind.__getitem__ = read
        try:
            yield
        finally:
            kind.__getitem__ = original
