"""Makes a lost worker cheap to replace: the import stops part of the way, and each worker is a copy made there.

A copy has only the thread that made it, so the place is the last at which there is no other.
"""

import contextlib
import ctypes
import gc
import importlib
import importlib.abc
import os
import socket
import sys
from functools import cached_property
from pathlib import Path

from compat.frameworks import Framework


class ForkServer(importlib.abc.MetaPathFinder):
    def __init__(self, control: socket.socket, framework: type[Framework], device: str) -> None:
        self._control, self._framework = control, framework
        # CUDA does not survive a fork, and what a start-up script did to the framework must be done afresh.
        self._may_fork = device == "cpu" and framework.name not in sys.modules and hasattr(ctypes.PyDLL(None), "_Fork")
        sys.meta_path.insert(0, self)

    def find_spec(self, fullname: str, *args: object) -> None:
        if self._may_fork and fullname == self._framework.threads_module:
            for name in self._framework.later_imports:
                with contextlib.suppress(ImportError):
                    importlib.import_module(name)
            _ = self.connection

    @cached_property
    def connection(self) -> socket.socket:
        """To the harness. This returns in each worker. The server stays here, and reports their ids and ends."""
        forks = self._may_fork and len(list(Path("/proc/self/task").iterdir())) == 1
        gc.freeze()
        while descriptors := socket.recv_fds(self._control, 1, 1)[1]:
            connection = socket.socket(fileno=descriptors[0])
            connection.set_inheritable(False)
            if not forks or (worker := _fork()) == 0:
                self._control.close()
                if forks:
                    os.setpgid(0, 0)
                return connection
            connection.close()
            os.setpgid(worker, worker)
            self._control.send(b"%d" % worker)
            self._control.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1]))
        os._exit(0)


def _fork() -> int:
    """Unseen by compiled libraries. OneFlow would otherwise run every kernel inline, which is not what users run."""
    python = ctypes.PyDLL(None, use_errno=True)
    python.PyOS_BeforeFork()
    child: int = python._Fork()
    error = ctypes.get_errno()
    if child == 0:
        python.PyOS_AfterFork_Child()
    else:
        python.PyOS_AfterFork_Parent()
    if child < 0:
        raise OSError(error, os.strerror(error))
    return child
