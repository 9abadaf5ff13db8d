"""Which distributions does this interpreter have, and what does its framework require? Imports none of them."""

import json
import platform
import sys
import sysconfig
from importlib import metadata

if __name__ == "__main__":
    sys.path += sys.argv[2:]
    # Of two with one name, the first on the path is imported.
    found = {each.metadata["Name"]: each for each in reversed(list(metadata.distributions())) if each.metadata["Name"]}
    answer = {
        "executable": sys.executable,
        "version": sys.version_info[:2],
        "abi": sysconfig.get_config_var("SOABI") or platform.machine(),
        "path": sys.path,
        "versions": {name: each.version for name, each in found.items()},
        "framework_requires": (found[sys.argv[1]].requires or []) if sys.argv[1] in found else [],
    }
    print("compat-answer", json.dumps(answer))
