"""`--format unittest`: the reproducers as one test module, which needs only the candidate and NumPy."""

import re
from collections.abc import Mapping

from compat.render.text import plain
from compat.results.causes import title_of
from compat.results.schema import Run
from compat.results.settings import describe, repeatable_flags

_TOP = '''\
"""Each test fails until its fault is fixed. It runs in a process of its own, so that an abort ends no other test."""

import os
import subprocess
import sys
import unittest

VARIABLES = {variables!r}
SECONDS = 300


class Reproducers(unittest.TestCase):
    def check(self, script):
        ended = subprocess.run(
            [sys.executable, "-"],
            input=script,
            env={{**os.environ, **VARIABLES}},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=SECONDS,
        )
        if ended.returncode:
            self.fail(f"exit status {{ended.returncode}}\\n{{ended.stdout[-4000:]}}")
'''


def unittest_module(run: Run, scripts: Mapping[str, str]) -> str:
    variables = repeatable_flags(run.run)
    parts = [
        f"# Written by compat, from a run on {plain(describe(run.run.candidate))}.\n{_TOP.format(variables=variables)}"
    ]
    names: set[str] = set()
    absent = []
    for finding in run.findings:
        if finding.repro is None or finding.repro not in scripts:
            absent.append(f"#   {plain(finding.id)}: {plain(finding.no_repro or 'its file was not found')}\n")
            continue
        name = "test_" + re.sub("[^A-Za-z0-9]+", "_", finding.id.removeprefix("torch."))
        while name in names:
            name += "_"
        names.add(name)
        summary = plain(f"{finding.id}: {title_of(finding)}", 200)
        parts.append(
            f"    def {name}(self):\n        {summary!r}\n        self.check({_literal(scripts[finding.repro])})\n"
        )
    parts += ["".join(["\n# These findings have no reproducer, and so no test:\n", *absent])] * bool(absent)
    return "\n".join([*parts, '\nif __name__ == "__main__":\n    unittest.main()\n'])


def _literal(script: str) -> str:
    """As it stands in its own file, where Python's quotes allow that."""
    readable = script.endswith("\n") and script.replace("\n", "").isprintable()
    quotes = next((each for each in (3 * "'", 3 * '"') if each not in script), None)
    return f"r{quotes}\n{script}{quotes}" if readable and quotes else repr(script)
