"""Starts a process that the kernel keeps from changing anything outside the folders that it is given.

Landlock guards what files hold and where they are, also against compiled code and child processes. It does not guard
a file's mode, owner, times or attributes, so a seccomp filter makes the calls that change those do nothing.
Both bind one thread for good, and whatever that thread starts.
"""

import ctypes
import errno
import os
import platform
import struct
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_NO_NEW_PRIVILEGES, _SET_SECCOMP, _FILTER_MODE = 38, 22, 2
_WRITE_FILE, _REMOVE_AND_MAKE, _MOVE, _TRUNCATE = 1 << 1, 0x1FF0, 1 << 13, 1 << 14
_SIGNALS = 1 << 1
# The versions of Landlock's interface from which it knows these.
_MOVE_FROM, _TRUNCATE_FROM, _SIGNALS_FROM = 2, 3, 6

_LOAD, _AND, _IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_ALLOW, _FAIL_WITH = 0x7FFF0000, 0x00050000
_THIRD_ARGUMENT = 32


@dataclass(frozen=True)
class _SystemCalls:
    """The numbers of the system calls on one kind of machine."""

    openat: int
    truncate: int
    change_status: tuple[int, ...]


_ON_EVERY_MACHINE = (452, 463, 466, 469)
_CALLS = {
    "x86_64": _SystemCalls(257, 76, (*range(90, 95), 132, 188, 189, 190, 197, 198, 199, 235, 260, 261, 268, 280)),
    "aarch64": _SystemCalls(56, 45, (5, 6, 7, 14, 15, 16, 52, 53, 54, 55, 88)),
}


def obstacle() -> str:
    """Says why this machine cannot confine a process, or returns an empty text if it can."""
    if platform.machine() not in _CALLS:
        return f"compat cannot confine a process on {platform.machine()}"
    try:
        confined(lambda: None, ())
    except OSError as error:
        return f"this kernel does not offer Landlock and seccomp ({error.strerror})"
    return ""


def confined[T](start: Callable[[], T], writable: Sequence[Path]) -> T:
    """Calls `start` in a thread of its own, which can change only what lies under the `writable` paths."""

    def restricted() -> T:
        _call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        version = _call("syscall", _CREATE_RULESET, None, 0, 1)
        _guard_contents(version, writable)
        _guard_status(_CALLS[platform.machine()], also_sizes=version < _TRUNCATE_FROM)
        return start()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(restricted).result()


def _guard_contents(version: int, writable: Sequence[Path]) -> None:
    of_files = _WRITE_FILE | _TRUNCATE * (version >= _TRUNCATE_FROM)
    of_folders = of_files | _REMOVE_AND_MAKE | _MOVE * (version >= _MOVE_FROM)
    handled = struct.pack("QQQ", of_folders, 0, _SIGNALS * (version >= _SIGNALS_FROM))
    ruleset = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    try:
        for path in (Path(os.devnull), *writable):
            descriptor = os.open(path, os.O_PATH)
            rule = struct.pack("=Qi", of_folders if path.is_dir() else of_files, descriptor)
            _call("syscall", _ADD_RULE, ruleset, 1, rule, 0)
            os.close(descriptor)
        _call("syscall", _RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _guard_status(calls: _SystemCalls, also_sizes: bool) -> None:
    """An older Landlock lets a file be emptied without being opened for writing, so `also_sizes` refuses that here."""
    refuse = (_RETURN, 0, 0, _FAIL_WITH | errno.EACCES)
    program = [(_LOAD, 0, 0, 0)]
    for number in (*calls.change_status, *_ON_EVERY_MACHINE):
        # They report success, since a filter cannot tell the scratch folder, where `shutil.copy` must still work.
        program += [(_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, _FAIL_WITH)]
    if also_sizes:
        program += [(_IF_EQUAL, 0, 1, calls.truncate), refuse, (_IF_EQUAL, 0, 4, calls.openat)]
        program += [(_LOAD, 0, 0, _THIRD_ARGUMENT), (_AND, 0, 0, os.O_ACCMODE | os.O_TRUNC)]
        program += [(_IF_EQUAL, 0, 1, os.O_RDONLY | os.O_TRUNC), refuse]
    program.append((_RETURN, 0, 0, _ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *instruction) for instruction in program))
    _call("prctl", _SET_SECCOMP, _FILTER_MODE, struct.pack("HP", len(program), ctypes.addressof(code)), 0, 0)


def _call(name: str, *arguments: int | bytes | None) -> int:
    function = getattr(ctypes.CDLL(None, use_errno=True), name)
    result: int = function(*(ctypes.c_long(value) if isinstance(value, int) else value for value in arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
