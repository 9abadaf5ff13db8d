"""Does the named framework import and compute? Answers with its version."""

import importlib
import sys

if __name__ == "__main__":
    sys.path.extend(sys.argv[2:])
    framework = importlib.import_module(sys.argv[1])
    # Through NumPy, as a worker does: a framework built for another NumPy may import and fail only here.
    total = (framework.ones(2) + 1).numpy().sum()
    if total != 4:
        sys.exit(f"a sum that should be 4 is {total}")
    print("compat-answer", framework.__version__)
