"""What `import torch` finds in a new process that a shimmed one has started. It puts the swap in its own place."""

import importlib
import sys

del sys.modules["torch"]
importlib.import_module("compat_shims").enable()
