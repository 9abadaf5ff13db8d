"""A folder from the start of a run to its end: no other run can use it, and no earlier answer stands in it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from filelock import FileLock, Timeout

from compat.errors import InputError
from compat.results import folder as files
from compat.results.store import files_of_run, read_run

LOCK = ".compat-lock"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """A folder that had to be made goes again if nothing was written in it."""
    made = list(takewhile(lambda each: not each.exists(), (folder, *folder.parents)))
    files.make_folder(folder)
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder} is in use by another run: wait for its end, or choose another --out") from None
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / LOCK).unlink()
        lock.release()
        with suppress(OSError):
            for each in made:
                each.rmdir()


def set_aside(folder: Path) -> None:
    """Moves a finished run to `previous-run`. An unfinished one is no answer, and stays for --resume."""
    if not (folder / files.RESULTS).is_file():
        return
    names = files_of_run(folder)
    try:
        finished = read_run(folder).run.finished
    except InputError:
        finished = True  # Another release of compat may be able to read it.
    if not finished or files.RESULTS not in names:
        return
    previous = folder / files.PREVIOUS
    drop_previous(folder)
    files.refuse_foreign(previous, names, set())
    files.enter(previous, names)
    # The results first, so that a kill halfway leaves no answer either.
    for name in sorted(names, key=lambda name: name != files.RESULTS):
        if (folder / name).exists():
            files.make_folder((previous / name).parent)
            (folder / name).replace(previous / name)
    files.remove_own(folder, names)


def latest_results(folder: Path) -> Path | None:
    """The folder that holds the latest results."""
    return next((each for each in (folder, folder / files.PREVIOUS) if (each / files.RESULTS).is_file()), None)


def bring_back(folder: Path) -> None:
    """Copies the reproducers and logs of the run that was set aside, for a run that goes on from it."""
    previous = folder / files.PREVIOUS
    for name in files.own_files(previous):
        if name.startswith(("repro/", "logs/")) and (previous / name).is_file():
            files.write_own(folder, name, (previous / name).read_bytes())


def drop_previous(folder: Path) -> None:
    previous = folder / files.PREVIOUS
    if (previous / files.LIST).is_file():
        files.remove_own(previous, files.own_files(previous))
        (previous / files.LIST).unlink()
        with suppress(OSError):
            previous.rmdir()
