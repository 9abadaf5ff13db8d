"""A worker's life: import the framework, then answer one request a line until the harness goes away.

It is started as a file, so that the harness's own site-packages never come into view.
"""

import faulthandler
import gc
import importlib.util
import json
import os
import resource
import signal
import sys
import warnings
from pathlib import Path


def _die_with_harness(lifeline: int, others: list[int]) -> None:
    """A process of its own watches, since a thread cannot act while a hung kernel holds the GIL."""
    if os.fork() == 0:
        for descriptor in (1, 2, *others):
            os.close(descriptor)
        os.read(lifeline, 1)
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
    requests, replies, last_call, lifeline = map(int, descriptors)
    _die_with_harness(lifeline, [requests, replies, last_call])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable()
    warnings.simplefilter("ignore")
    _import_own_package()
    if support:
        sys.path.append(support)

    from compat.frameworks import framework_class
    from compat.protocol import wire
    from compat.protocol.last_call import LastCall
    from compat.worker.service import Service

    framework = framework_class(framework_name)(device)
    service = Service(framework, LastCall(last_call), sources)
    gc.freeze()
    with os.fdopen(requests, "rb") as incoming, os.fdopen(replies, "wb") as outgoing:
        for line in incoming:
            reply = service.answer(*json.loads(line))
            if device == "cuda":
                framework.sync()  # After a failed kernel every later one fails, so the worker must end with this call.
            outgoing.write(wire.encode(reply) + b"\n")
            outgoing.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
