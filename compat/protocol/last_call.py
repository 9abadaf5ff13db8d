"""Where the worker is, in a file that the harness reads if the worker dies or hangs."""

import os

_LENGTH = 512


class LastCall:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    def mark(self, api: str, where: str = "") -> None:
        os.pwrite(self._descriptor, f"{api}\n{where}\n".encode(errors="replace")[:_LENGTH], 0)

    def read(self) -> tuple[str, str]:
        api, where, *_ = (os.pread(self._descriptor, _LENGTH, 0).decode(errors="replace") + "\n\n").split("\n")
        return api, where
