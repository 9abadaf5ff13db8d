"""Runs a model's source as the search for a smaller one has rewritten it."""

import contextlib
import functools
import io
import os
import sys
from collections.abc import Iterator
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compat.protocol.last_call import LastCall
from compat.protocol.recording import Program
from compat.protocol.replay import Outcome, Result, Role
from compat.worker.layers.failures import Guard
from compat.worker.layers.shared_random import Randomness
from compat.worker.swap import caller
from compat.worker.swap.imports import Swap
from compat.worker.swap.intercept import Invocation, Proceed

_NAME = "_model_file"
_READ_ONLY = ContextVar("read only", default=False)
_CHANGES = ("os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod", "os.link", "os.symlink")
_STARTS = ("os.system", "os.exec", "os.fork", "os.posix_spawn", "os.kill", "subprocess.Popen")


def observe(swap: Swap, last_call: LastCall, program: Program) -> Outcome:
    framework, guard = swap.framework, Guard(swap, last_call, program.signatures, sync=False)
    module = sys.modules[_NAME] = ModuleType(_NAME)
    randomness = Randomness(swap, 0)
    last_call.mark("")
    try:
        with (
            _read_only(),
            contextlib.redirect_stdout(io.StringIO()),
            framework.torch.enable_grad(),  # It puts back the mode, which the program may no longer do.
            swap.taps.through([_no_saving, randomness, guard], swap.absences.methods()),
        ):
            exec(compile(program.source, "<model>", "exec", dont_inherit=True), vars(module))
            observed = module.observe()
    except (Exception, SystemExit) as error:
        return Outcome(stop=guard.stop_for(error))
    finally:
        del sys.modules[_NAME]
    return Outcome({name: Result(Role(role), framework.fingerprint(value)) for (role, name), value in observed.items()})


def _no_saving(invocation: Invocation, proceed: Proceed) -> Any:
    """Compiled code writes the file, so no audit event tells of it."""
    targets = (*invocation.args[1:], *invocation.kwargs.values())
    if invocation.api == "torch.save" and any(isinstance(each, (str, os.PathLike)) for each in targets):
        raise PermissionError("a rewritten model may not write a file")
    return proceed(invocation)


@contextlib.contextmanager
def _read_only() -> Iterator[None]:
    """With a line left out, a path that the model removes or overwrites could be one that its author never meant."""
    _watch_for_writes()
    token = _READ_ONLY.set(True)
    try:
        yield
    finally:
        _READ_ONLY.reset(token)


@functools.cache
def _watch_for_writes() -> None:
    def audit(event: str, args: tuple[Any, ...]) -> None:
        writes = event == "open" and args[2] & os.O_ACCMODE != os.O_RDONLY
        forbidden = _READ_ONLY.get() and (writes or event in _CHANGES or event in _STARTS)
        # A library is not rewritten, and an import that fails halfway would break it for every later model.
        if forbidden and not caller.importing_library(sys._getframe(1)):
            raise PermissionError("a rewritten model may not change a file or start a program")

    sys.addaudithook(audit)
