"""`python -m compat_shims train.py ARGS` runs a script on OneFlow, with the swap and the shims."""

import runpy
import sys
from pathlib import Path

from . import enable

_USAGE = "usage: python -m compat_shims SCRIPT [ARGS...], or python -m compat_shims -m MODULE [ARGS...]"


def main() -> None:
    words = sys.argv[1:]
    is_module = words[:1] == ["-m"]
    sys.argv = words = words[is_module:]
    if not words or words[0] in ("-h", "--help"):
        print(_USAGE, file=sys.stdout if words else sys.stderr)
        sys.exit(0 if words else 2)
    if not is_module and not Path(words[0]).exists():
        print(f"compat_shims: there is no file {words[0]}", file=sys.stderr)
        sys.exit(2)
    enable()
    if is_module:
        runpy.run_module(words[0], run_name="__main__", alter_sys=True)
    else:
        sys.path[0] = str(Path(words[0]).resolve().parent)
        runpy.run_path(words[0], run_name="__main__")


if __name__ == "__main__":
    main()
