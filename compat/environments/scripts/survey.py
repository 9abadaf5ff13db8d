"""Which of the named modules does this interpreter have? Imports none of them."""

import importlib.util
import json
import platform
import sys
import sysconfig


def has(name: str) -> bool:
    spec = importlib.util.find_spec(name)
    # A bare folder has no origin: the C++ sources in a OneFlow checkout, or what an uninstall left behind.
    return spec is not None and spec.origin not in (None, "namespace")


if __name__ == "__main__":
    found = {
        "executable": sys.executable,
        "version": sys.version_info[:2],
        "abi": sysconfig.get_config_var("SOABI") or platform.machine(),
        "modules": [name for name in sys.argv[1:] if has(name)],
        "numpy": None,
    }
    if sys.version_info[:2] >= (3, 10) and has("numpy"):
        from importlib import metadata

        installed = next(iter(metadata.distributions(name="numpy")), None)
        found["numpy"] = installed.version if installed else importlib.import_module("numpy").__version__
    print("compat-answer", json.dumps(found))
