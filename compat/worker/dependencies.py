"""What a result depends on besides its settings, so that a cached one never outlives a change."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder
from pathlib import Path, PurePath
from types import CodeType, ModuleType
from typing import Any

from compat.frameworks import FRAMEWORKS
from compat.protocol.digests import LISTING, file_digest
from compat.shims.loading import caller

BLOCKED_DOWNLOAD = "compat blocked its download; allow that with --pretrained, or load the weights from a file"

_CODE = re.compile(r"\.(py|pyc|so)\b[.0-9]*$|^/(proc|sys|dev|etc)/")
_MODULE_ENDINGS = (".py", "/__init__.py", EXTENSION_SUFFIXES[0])
# What compiled code may open unseen. Text is left out: Python opens that, and a log changes with every run.
_DATA_FILE = re.compile(r"[^\0\n]{1,1000}\.(?!(py|pyc|log|txt|csv|jsonl)$)\w{1,12}")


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
        # Not the whole of sys.path: a user's project can be on it.
        packaged = [each for each in installed if "-packages" in each or each.startswith(sys.base_prefix + "/lib")]
        self._ignored = (*packaged, sources, "/proc/", "/sys/", "/dev/")
        self._active = self._may_download = self.blocked_download = False
        self._data: dict[str, None] = {}
        self._written: set[str] = set()
        self.files: dict[str, str] = {}
        self.variables: dict[str, str] = {}
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if not self._active:
            return
        if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request") and not self._may_download:
            # As it imports, a package only looks whether it is online.
            self.blocked_download |= not caller.importing_library(sys._getframe(1))
            raise PermissionError(BLOCKED_DOWNLOAD)
        if event == "open" and (path := _absolute(args[0])):
            if args[2] & (os.O_TRUNC | os.O_EXCL):
                self._written.add(path)  # What it reads there later is its own making.
            elif args[2] & os.O_ACCMODE != os.O_WRONLY and path not in self._written:
                self.note(path)
        elif event == "tempfile.mkdtemp":
            self._written.add(os.fsdecode(args[0]))
        elif event in ("sqlite3.connect", "ctypes.dlopen") and (path := _absolute(args[0])):
            self.note(path)
        elif event in ("os.listdir", "os.scandir") and (path := _absolute(args[0] or ".")):
            # An import depends only on the names that it looks for, not on a new folder of results beside them.
            if not re.search(r"importlib[./](_bootstrap|metadata)", sys._getframe(1).f_code.co_filename):
                self.note(f"{path}/{LISTING}")
        elif (
            event == "exec" and isinstance(code := args[0], CodeType) and not code.co_filename.startswith(self._ignored)
        ):
            for text in _strings_in(code):
                self._named(text)
                self._named(f"{code.co_filename.rpartition('/')[0]}/{text}")

    def _named(self, path: object) -> None:
        """Compiled code opens files unseen, so a data file counts once Python has spelled its path."""
        if self._active and isinstance(path, str) and _DATA_FILE.fullmatch(path):
            with suppress(ValueError):  # Not every string can be a path.
                if os.access(path, os.R_OK):
                    self._asked_about(path)

    def _asked_about(self, path: object) -> None:
        whole = _absolute(path) if self._active else None
        # Not a folder, whose status changes with every run that writes there.
        if whole and whole not in self._written and not os.access(f"{whole}/", os.F_OK):
            self.note(whole)

    def _looked_for(self, finder: FileFinder, name: str) -> None:
        if self._active:
            for ending in _MODULE_ENDINGS:
                self.note(f"{_absolute(finder.path)}/{name.rpartition('.')[2]}{ending}")

    def data_files(self) -> list[str]:
        """Those that the model has read or named, also inside a package, which may ship its weights."""
        return [path for path in list(self._data) if os.access(path, os.R_OK) and Path(path).is_file()]

    def note(self, path: str) -> None:
        if not _CODE.search(path) and not caller.importing_library(sys._getframe(1)):
            self._data[path] = None
        if path not in self.files and not path.startswith(self._ignored) and ".pyc" not in path:
            # As it is now: an edit made while the model runs must not be credited with this result.
            active, self._active = self._active, False
            try:
                self.files[path] = file_digest(path)
            finally:
                self._active = active

    @contextmanager
    def watching(self, may_download: bool) -> Iterator[None]:
        """The variables and the working folder are put back afterwards, for the next model."""
        variables, folder = dict(os.environ), Path.cwd()
        try:
            with self._watching_variables(), self._watching_paths():
                self._active, self._written, self._data = True, set(), {}
                self._may_download, self.blocked_download = may_download, False
                yield
        finally:
            self._active = False
            os.chdir(folder)
            for name in os.environ.keys() - variables.keys():
                del os.environ[name]
            os.environ.update(variables.items() - os.environ.items())

    @contextmanager
    def _watching_paths(self) -> Iterator[None]:
        """What raises no audit event."""
        with ExitStack() as hooks:
            # Python 3.10's pathlib keeps its own reference to `stat`.
            for owner in (os, *filter(None, [getattr(Path, "_accessor", None)])):
                hooks.enter_context(_hooked(owner, "stat", before=lambda path=None, *_: self._asked_about(path)))
            hooks.enter_context(_hooked(FileFinder, "find_spec", before=lambda *args: self._looked_for(*args[:2])))
            hooks.enter_context(_hooked(os.path, "join", after=self._named))
            hooks.enter_context(_hooked(PurePath, "__str__", after=self._named))
            yield

    @contextmanager
    def _watching_variables(self) -> Iterator[None]:
        kind: Any = type(os.environ)
        original = kind.__getitem__

        def read(environ: Any, name: str) -> Any:
            frame = sys._getframe(1)
            # The standard library reads on behalf of its caller, as in `os.path.expandvars`.
            while frame.f_back and caller.package(frame) in sys.stdlib_module_names:
                frame = frame.f_back
            is_ours = caller.package(frame) in ("compat", *FRAMEWORKS)
            if not is_ours and not (
                frame.f_code.co_filename.startswith(self._ignored) and caller.importing_library(frame)
            ):
                self.variables.setdefault(os.fsdecode(name), "")
            return original(environ, name)

        kind.__getitem__ = read
        try:
            yield
        finally:
            kind.__getitem__ = original


def _absolute(path: object) -> str | None:
    """Without pathlib, which is watched. None for what is no path, such as a descriptor."""
    if not isinstance(path, (str, bytes, os.PathLike)) or "\0" in (text := os.fsdecode(path)):
        return None
    return text if text.startswith("/") else f"{os.getcwd()}/{text.removeprefix('./')}"  # noqa: PTH109


def _strings_in(constant: object) -> Iterator[str]:
    if isinstance(constant, str):
        yield constant
    elif isinstance(constant, (CodeType, tuple, frozenset)):
        for each in constant.co_consts if isinstance(constant, CodeType) else constant:
            yield from _strings_in(each)


@contextmanager
def _hooked(
    owner: object, name: str, before: Callable[..., None] | None = None, after: Callable[[Any], None] | None = None
) -> Iterator[None]:
    """`before` gets each call's positional arguments, and `after` its result."""
    original = getattr(owner, name)

    def call(*args: Any, **options: Any) -> Any:
        if before:
            before(*args)
        result = original(*args, **options)
        if after:
            after(result)
        return result

    setattr(owner, name, call)
    try:
        yield
    finally:
        setattr(owner, name, original)
