"""Where the worker is, in a file that the harness reads if the worker dies or hangs."""

import mmap
import os

_LENGTH = 512


class LastCall:
    """The worker's end. It is mapped, so that a model that closes descriptors cannot break it."""

    def __init__(self, descriptor: int) -> None:
        self._memory: mmap.mmap | bytearray = mmap.mmap(descriptor, _LENGTH)

    def mark(self, api: str, where: str = "") -> None:
        text = f"{api}\n{where}\n".encode(errors="replace")[:_LENGTH]
        self._memory[: len(text)] = text

    def detach(self) -> None:
        """For a copy of the worker, whose calls are not the worker's."""
        self._memory = bytearray(_LENGTH)


def clear(descriptor: int) -> None:
    os.pwrite(descriptor, b"\n" * _LENGTH, 0)


def read(descriptor: int) -> tuple[str, str]:
    api, where, *_ = (os.pread(descriptor, _LENGTH, 0).decode(errors="replace") + "\n\n").split("\n")
    return api, where
