"""Which files in a folder are compat's own. No other file is ever replaced or removed.

A name alone proves nothing (anyone may have a `report.md`), so each file is entered in a list before it is written.
"""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from compat.errors import InputError
from compat.results.document import PARTIAL, write_atomically
from compat.results.privacy import cleaned

LIST = ".compat-files"
RESULTS = "results.json"
PREVIOUS = "previous-run"
_TABLES = ("models.csv", "operators.csv", "findings.csv")
RUN_FILES = (RESULTS, "report.md", "report-full.md", *_TABLES, "junit.xml", "index.html")
DIGEST_FILES = ("digest.md", "passes.png")
PROFILE = "profile.json"
PROFILE_FILES = (PROFILE, "profile.md", "profile.png", "profile.csv")
SELFTEST_FILES = ("selftest.md", "selftest.png")
SUBFOLDERS = ("repro", "plots", "logs")

_IN_SUBFOLDER = re.compile(rf"(?:{'|'.join(SUBFOLDERS)})/\w[\w.-]*")


def file_stem(name: str, content: str = "") -> str:
    """Readable, valid on any file system, and distinct for names that differ only in case or punctuation."""
    digest = hashlib.sha256(f"{name}\0{content}".encode(errors="replace")).hexdigest()[:8]
    return f"{re.sub('[^A-Za-z0-9]+', '_', cleaned(name)).strip('_')[-80:]}_{digest}"


def is_own_name(name: str) -> bool:
    """The list and results.json may come from anywhere, so a path in them is not trusted to stay in the folder."""
    return (
        name in RUN_FILES + DIGEST_FILES + PROFILE_FILES + SELFTEST_FILES or _IN_SUBFOLDER.fullmatch(name) is not None
    )


def own_files(folder: Path) -> set[str]:
    if not (folder / LIST).is_file():
        return set()
    return set(filter(is_own_name, (folder / LIST).read_text(encoding="utf-8-sig", errors="replace").splitlines()))


def refuse_foreign(folder: Path, names: Iterable[str], own: set[str]) -> None:
    for name in names:
        path = folder / name
        if name not in own and (path.exists() or path.is_symlink()):
            raise InputError(f"{path} is not a file that compat wrote there: move it, or choose another --out")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError, NotADirectoryError:
        raise InputError(f"{folder} is not a folder: choose another --out") from None
    except PermissionError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from None


def enter(folder: Path, names: Iterable[str]) -> None:
    make_folder(folder)
    with (folder / LIST).open("a", encoding="utf-8") as file:
        file.writelines(f"{name}\n" for name in names)


def reserve(folder: Path, name: str) -> Path:
    path = folder / name
    make_folder(path.parent)
    own = own_files(folder)
    if name not in own:
        refuse_foreign(folder, [name], own)
        enter(folder, [name])
    return path


def write_own(folder: Path, name: str, content: bytes | str) -> None:
    write_atomically(reserve(folder, name), content if isinstance(content, bytes) else content.encode(errors="replace"))


def remove_own(folder: Path, names: Iterable[str]) -> None:
    own = own_files(folder)
    doomed = own.intersection(names)
    if not doomed:
        return
    for name in doomed:
        (folder / name).unlink(missing_ok=True)
    write_atomically(folder / LIST, "".join(f"{name}\n" for name in sorted(own - doomed)).encode())
    for subfolder in (folder / name for name in SUBFOLDERS):
        if subfolder.is_dir() and not subfolder.is_symlink() and not any(subfolder.iterdir()):
            subfolder.rmdir()


def remove_partial(folder: Path) -> None:
    """What a killed run left of its atomic writes."""
    for place in (".", *SUBFOLDERS):
        for path in (folder / place).glob(f".*{PARTIAL}"):
            path.unlink(missing_ok=True)
