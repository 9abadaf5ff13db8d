"""The worker reads its callers' bytecode, which changes with each release of Python."""

import subprocess

import pytest

from compat.environments import installer
from tests.conftest import ROOT

# Often enough that the interpreter specialises the instructions.
PROBE = """
import importlib, sys
sys.path.insert(0, sys.argv[1])
caller = vars(importlib.import_module("shims.loading.caller"))

class Absent:
    def __getattr__(self, name):
        seen.append(caller["only_asks"](sys._getframe(1)))
        return len

def note():
    seen.append(caller["discards_result"](sys._getframe(1)))

def use(absent):
    absent.name, absent.method(""), hasattr(absent, "name")
    note()
    return [note()]

for _ in range(200):
    seen = []
    use(Absent())
    assert seen == [False, False, True, True, False], seen
seen = []
exec("; ".join(f"absent.name{number}" for number in range(300)), {"absent": Absent()})
assert not any(seen)
"""


@pytest.mark.parametrize("version", ["3.10", "3.12", "3.15"])
def test_naming_is_told_from_asking_and_a_discarded_result_from_a_used_one(version, tmp_path):
    python = installer.create_venv(version, tmp_path)
    ran = subprocess.run([python, "-B", "-c", PROBE, ROOT / "compat"], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
