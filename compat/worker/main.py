"""A worker's life: import the framework, then answer one request a line until the harness goes away.

It is started as a file, so that the harness's own site-packages never come into view.
"""

import contextlib
import faulthandler
import gc
import importlib.util
import json
import os
import resource
import signal
import socket
import sys
import warnings
from pathlib import Path


def _die_with_harness(lifeline: int, others: list[int]) -> None:
    """A process of its own watches, since a thread cannot act while a hung kernel holds the GIL."""
    if os.fork() == 0:
        for descriptor in (1, 2, *others):
            os.close(descriptor)
        os.read(lifeline, 1)
        # Each forked worker leads a group of its own, in this session.
        for process in (int(each.name) for each in Path("/proc").glob("[0-9]*")):
            with contextlib.suppress(OSError):
                if os.getsid(process) == os.getsid(0) and os.getpgid(process) != os.getpgid(0):
                    os.killpg(os.getpgid(process), signal.SIGKILL)
        os.killpg(0, signal.SIGKILL)
    os.close(lifeline)
    for descriptor in others:
        os.set_inheritable(descriptor, False)


def _import_own_package() -> None:
    folder = Path(__file__).resolve().parent
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != folder]
    spec = importlib.util.spec_from_file_location("compat", folder.parent / "__init__.py")
    assert spec is not None
    sys.modules["compat"] = importlib.util.module_from_spec(spec)


def main(framework_name: str, device: str, sources: str, support: str, *descriptors: str) -> None:
    control, last_call_file, lifeline = map(int, descriptors)
    _die_with_harness(lifeline, [control, last_call_file])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable()
    warnings.simplefilter("ignore")
    _import_own_package()
    if support:
        sys.path.append(support)

    from compat.frameworks import framework_class
    from compat.frameworks.base import PACKAGES_VARIABLE, SCRIPTS_VARIABLE
    from compat.protocol import wire
    from compat.protocol.last_call import LastCall
    from compat.worker.fork_server import ForkServer
    from compat.worker.service import Service
    from compat.worker.shimming import install_shims

    if packages := os.environ[PACKAGES_VARIABLE]:
        sys.path.insert(0, packages)
    server = ForkServer(socket.socket(fileno=control), framework_class(framework_name), device)
    framework, last_call = framework_class(framework_name)(device), LastCall(last_call_file)
    sys.meta_path.remove(server)
    for name in framework.optimizer_imports if SCRIPTS_VARIABLE in os.environ else ():
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    install_shims(framework)
    service = Service(framework, last_call, sources)
    connection, worker = server.connection, os.getpid()
    os.register_at_fork(after_in_child=last_call.detach)
    gc.freeze()
    for line in connection.makefile("rb"):
        tag, name, argument = json.loads(line)
        reply = service.answer(name, argument)
        if os.getpid() != worker:
            os._exit(0)  # The model forked, and its copy has come back here.
        if device == "cuda":
            framework.sync()  # After a failed kernel every later one fails, so the worker must end with this call.
        connection.sendall(tag.encode() + wire.encode_reply(reply) + b"\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
