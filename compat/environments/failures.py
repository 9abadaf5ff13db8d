"""From what a framework printed as it failed to start, to the cause and the mend."""

import re
from pathlib import Path

from compat.environments.interpreter import Interpreter
from compat.environments.pins import CUDA_11

_CUDA_11 = r"(libcudnn\w*\.so\.8|libcublas\w*\.so\.11): cannot open shared object"

# The first that matches wins. `{}` is what its group matched.
_CAUSES = {
    "This package is a placeholder": (
        "it is the empty OneFlow stub that pip installs where no real wheel fits, as on Python 3.11 and later",
        "use oneflow==0.9.0, which compat sets up on Python 3.10, or a wheel of your own",
    ),
    _CUDA_11: (
        "cuDNN 8 or cuBLAS 11 is missing ({}), which this build needs even on a CPU",
        f"install {' '.join(CUDA_11[:2])} beside it",
    ),
    r"(libcudnn\S*): cannot open shared object": (
        "cuDNN is missing ({})",
        "install the cuDNN that it was built with, or add its folder to LD_LIBRARY_PATH",
    ),
    r"(\S+): cannot open shared object": (
        "the library {} is missing",
        "install it, or add its folder to LD_LIBRARY_PATH",
    ),
    "Descriptors can ?not be created directly": ("its protobuf is too new", "install 'protobuf<4' beside it"),
    "compiled using NumPy 1.x|_ARRAY_API not found|numpy.core.multiarray failed to import": (
        "it was built for another NumPy",
        "install the one it was built for (numpy==1.23.5 for OneFlow 0.8.0 and 0.9.0)",
    ),
    "No module named '(oneflow._oneflow_internal)'": (
        "its compiled part ({}) is missing: an unbuilt checkout, the empty stub, or a build for another Python",
        "build it for this Python, or use oneflow==0.9.0",
    ),
    "operator torchvision::nms does not exist": (
        "torchvision's compiled operators were built for another PyTorch",
        "pin the torchvision that goes with it in compat.toml",
    ),
    "No space left on device": ("the disk is full", "free some space"),
}


def explain_start_failure(interpreter: Interpreter, stderr: str) -> str:
    """One line, cause and mend, for a process that could not import its framework."""
    return explain(interpreter.python, interpreter.framework, stderr, managed=interpreter.managed)


def explain(where: Path | str, framework: str, stderr: str, *, managed: bool = False) -> str:
    cause, mend = last_words(stderr), f"`import {framework}` must work there"
    for pattern, (known_cause, known_mend) in _CAUSES.items():
        if match := re.search(pattern, stderr):
            cause, mend = known_cause.format(*match.groups()), known_mend
            break
    # An environment of ours started when it was built.
    if managed and "No space left" not in stderr:
        mend = f"if no --env setting is the cause, delete {Path(where).parents[1]} to have it built again"
    return f"{framework} does not start in {where}: {cause}; {mend}"


def lacks_cuda_11(stderr: str) -> bool:
    return re.search(_CUDA_11, stderr) is not None


def last_words(stderr: str) -> str:
    """The line that says most: OneFlow's failed check, which a stack trace follows, or else the exception."""
    lines = [line.strip() for line in stderr.splitlines() if line.strip()]
    checks = [line[line.index("Check failed") :] for line in lines if "Check failed" in line]
    exceptions = [line for line in lines if re.match(r"[\w.]*(Error|Exception): ", line)]
    return (checks[:1] or exceptions[-1:] or lines[-1:] or ["it printed nothing"])[0][:300]
