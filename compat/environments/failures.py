"""From what a framework printed as it failed to start, to the cause and the mend."""

import re
from pathlib import Path

from compat.environments.interpreter import Interpreter
from compat.frameworks import FRAMEWORKS

# After the framework's own, the first that matches wins. `{}` is what its group matched.
_CAUSES = {
    r"(libcudnn\S*): cannot open shared object": (
        "cuDNN is missing ({})",
        "install the cuDNN that it was built with, or add its folder to LD_LIBRARY_PATH",
    ),
    r"(\S+): cannot open shared object": (
        "the library {} is missing",
        "install it, or add its folder to LD_LIBRARY_PATH",
    ),
    "No space left on device": ("the disk is full", "free some space"),
}


def explain_start_failure(interpreter: Interpreter, stderr: str) -> str:
    """One line, cause and mend, for a process that could not import its framework."""
    return explain(interpreter.python, interpreter.framework, stderr, managed=interpreter.managed)


def explain(where: Path | str, framework: str, stderr: str, *, managed: bool = False) -> str:
    cause, mend = last_words(stderr), f"`import {framework}` must work there"
    for pattern, (known_cause, known_mend) in {**FRAMEWORKS[framework].releases.start_failures, **_CAUSES}.items():
        if match := re.search(pattern, stderr):
            cause, mend = known_cause.format(*match.groups()), known_mend
            break
    # An environment of ours started when it was built.
    if managed and "No space left" not in stderr:
        mend = f"if no --env setting is the cause, delete {Path(where).parents[1]} to have it built again"
    return f"{framework} does not start in {where}: {cause}; {mend}"


def last_words(stderr: str) -> str:
    """The line that says most: a failed check in compiled code, which a stack trace follows, or else the exception."""
    lines = [line.strip() for line in stderr.splitlines() if line.strip()]
    markers = [marker for each in FRAMEWORKS.values() if (marker := each.releases.fatal_marker)]
    checks = [line[line.index(marker) :] for line in lines for marker in markers if marker in line]
    exceptions = [line for line in lines if re.match(r"[\w.]*(Error|Exception): ", line)]
    return (checks[:1] or exceptions[-1:] or lines[-1:] or ["it printed nothing"])[0][:300]
