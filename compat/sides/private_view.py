"""Starts a process that reads the user's files as they are, while all that it writes goes to a folder of its own.

In a user namespace, each tree of the file system gets an overlay. Where the kernel allows none, the process runs in a
mirror of the working folder, made of links. Either way, `confinement` keeps it from changing anything else.
"""

import contextlib
import ctypes
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from compat.sides.confinement import confined

_BIND = 4096
_KERNELS_OWN = (Path("/proc"), Path("/sys"), Path("/dev"))
_START = "import sys; sys.path.append(sys.argv.pop(1)); from compat.sides.private_view import main; main()"


def command(store: Path, shared: Sequence[Path], program: Sequence[str], overlays: bool) -> list[str]:
    """`store` takes what the `program` writes, but for the `shared` paths, which it changes for all to see."""
    start = [sys.executable, "-I", "-S", "-c", _START, str(Path(__file__).parents[2])]
    return [*start, "overlay" if overlays else "mirror", str(store), *map(str, shared), "--", *program]


def is_written(store: Path) -> bool:
    return (store / "mirror").exists() or any(store.glob("*/upper/*"))


@cache
def has_overlays() -> bool:
    with tempfile.TemporaryDirectory(prefix="compat-") as store, tempfile.TemporaryDirectory(prefix="compat-") as trial:
        write = [sys.executable, "-I", "-S", "-c", "open('trial', 'w')"]
        return not subprocess.run(command(Path(store), (), write, True), cwd=trial, capture_output=True).returncode


def main() -> None:
    manner, store, *rest = sys.argv[1:]
    shared, program = [*map(Path, rest[: rest.index("--")])], rest[rest.index("--") + 1 :]
    writable = _overlay(Path(store), shared) if manner == "overlay" else _mirror(Path(store) / "mirror")
    confined(lambda: os.execv(program[0], program), [*writable, *shared])


def _overlay(store: Path, shared: Sequence[Path]) -> list[Path]:
    """Returns the trees that it could cover."""
    user, group, folder = os.getuid(), os.getgid(), Path.cwd()
    os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS)
    for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
        Path("/proc/self", name).write_text(text)
    # The working folder has its own, since the kernel cannot copy up a folder above it that is another user's.
    trees = list(dict.fromkeys([*_trees(Path("/"), _mount_points()), Path("/dev/shm"), folder]))
    kept = [path for path in shared if path.is_dir() and not path.is_relative_to("/proc")]
    real = {path: f"/proc/self/fd/{os.open(path, os.O_PATH)}" for path in (store, *trees, *kept) if path.is_dir()}
    covered = []
    for number, tree in enumerate(tree for tree in trees if tree in real):
        upper, work = (Path(real[store], str(number), name) for name in ("upper", "work"))
        upper.mkdir(parents=True)
        work.mkdir()
        with contextlib.suppress(OSError):  # It then stays as it is, and cannot be written to.
            _mount("overlay", tree, b"overlay", 0, f"lowerdir={real[tree]},upperdir={upper},workdir={work},userxattr")
            covered.append(tree)
    for path in kept:
        _mount(real[path], path, None, _BIND, "")
    os.chdir(folder)
    return covered


def _mount_points() -> set[Path]:
    fields = (line.split()[4] for line in Path("/proc/self/mountinfo").read_bytes().splitlines())
    return {Path(os.fsdecode(re.sub(rb"\\(\d{3})", lambda code: bytes([int(code[1], 8)]), path))) for path in fields}


def _trees(folder: Path, mounts: set[Path]) -> Iterator[Path]:
    """Yields the largest folders that have nothing mounted inside, since an overlay would hide that."""
    if not any(mount != folder and mount.is_relative_to(folder) for mount in mounts):
        yield folder
    elif folder not in _KERNELS_OWN:
        with contextlib.suppress(OSError):
            for inner in sorted(folder.iterdir()):
                yield from _trees(inner, mounts) if inner.is_dir(follow_symlinks=False) else ()


def _mount(source: str, target: Path, kind: bytes | None, flags: int, options: str) -> None:
    mount = ctypes.CDLL(None, use_errno=True).mount
    if mount(os.fsencode(source), os.fsencode(target), kind, ctypes.c_ulong(flags), options.encode()):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def _mirror(root: Path) -> list[Path]:
    """New files and folders can be made in the working folder and above it. All that exists is read only."""
    folder = Path.cwd()
    (mirrored := root / folder.relative_to("/")).mkdir(parents=True)
    for above in (folder, *folder.parents):
        with contextlib.suppress(OSError):
            for entry in above.iterdir():
                if not folder.is_relative_to(entry):
                    (root / entry.relative_to("/")).symlink_to(entry)
    os.chdir(mirrored)
    return [root]
