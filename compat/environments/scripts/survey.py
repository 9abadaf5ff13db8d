"""Which of the named modules does this interpreter have? Imports none of them."""

import importlib.util
import json
import platform
import re
import sys
import sysconfig
from pathlib import Path


def has(name: str) -> bool:
    spec = importlib.util.find_spec(name)
    # A bare folder has no origin: the C++ sources in a checkout, or what an uninstall left behind.
    return spec is not None and spec.origin not in (None, "namespace")


def version(name: str) -> "str | None":
    """From the file that the import would read, since a checkout has no metadata."""
    spec = importlib.util.find_spec(name)
    file = Path(spec.origin or "").with_name("version.py") if spec and spec.submodule_search_locations else None
    text = file.read_text(encoding="latin-1") if file and file.is_file() else ""
    match = re.search(r"^__version__ = .([0-9]+([.][0-9]+)+)", text, re.MULTILINE)
    return match.group(1) if match else None


if __name__ == "__main__":
    found = {
        "executable": sys.executable,
        "version": sys.version_info[:2],
        "abi": sysconfig.get_config_var("SOABI") or platform.machine(),
        "modules": {name: version(name) for name in sys.argv[1:] if has(name)},
        "numpy": None,
    }
    if sys.version_info[:2] >= (3, 10) and has("numpy"):
        from importlib import metadata

        installed = next(iter(metadata.distributions(name="numpy")), None)
        found["numpy"] = installed.version if installed else importlib.import_module("numpy").__version__
    print("compat-answer", json.dumps(found))
