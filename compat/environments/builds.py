"""Which build a worker has imported."""

import hashlib
from contextlib import suppress
from pathlib import Path

from compat.environments import store
from compat.environments.interpreter import Interpreter
from compat.errors import HarnessError, InputError
from compat.protocol.digests import digest
from compat.protocol.recording import Greeting

_REMEMBERED_FROM_BYTES = 1 << 20


def identify_build(interpreter: Interpreter, greeting: Greeting) -> str:
    """A digest of the build's code, which is the same wherever and whenever it was installed.

    Refuses a worker that has imported another build than the one that compat installed for it.
    """
    package = Path(greeting.package)
    if interpreter.managed and not package.resolve().is_relative_to(interpreter.python.parents[1].resolve()):
        raise InputError(
            f"{greeting.framework} is imported from {package}, which hides the build that was named; "
            "take that folder off PYTHONPATH, or name an interpreter of your own to test it"
        )
    # A checkout links its compiled part into the package, and a wheel keeps the libraries beside it.
    code = [file for pattern in ("*.py", "*.so", "*.so.*") for file in package.rglob(pattern) if file.is_file()]
    if not code:
        raise HarnessError(f"cannot tell which build of {greeting.framework} this is: {package} cannot be read")
    files = {file: file.relative_to(package).as_posix() for file in code}
    linked = {file.resolve() for file in code if file.is_symlink()}
    files |= {file: file.name for file in map(Path, greeting.other_files) if file not in linked}
    return digest(sorted(f"{name}={_content_digest(file)}" for file, name in files.items()))


def _content_digest(file: Path) -> str:
    """A library can hold gigabytes, so its digest is kept for as long as the file's status stays the same."""
    status = file.stat()
    if status.st_size < _REMEMBERED_FROM_BYTES:
        return _sha256(file)
    # A copy can set the time of modification back, but not the time of the last change.
    note = store.folder_for("digests", "file", file, status.st_ino, status.st_size, status.st_ctime_ns)
    with suppress(OSError):
        if len(known := note.read_text()) == 64:
            return known
    found = _sha256(file)
    with suppress(OSError):  # a home that is read-only only makes it slower
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(found)
    return found


def _sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
