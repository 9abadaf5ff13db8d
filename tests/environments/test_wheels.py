import os
import subprocess

import pytest

from compat.environments import prepare
from compat.environments.wheels import KEPT, prune
from compat.errors import HarnessError, InputError

BUILD = """
import numpy

class Tensor(numpy.ndarray):
    def numpy(self):
        return self

def ones(size):
    return numpy.ones(size).view(Tensor)

__version__ = "{}"
"""


def version(interpreter):
    code = "import oneflow; print(oneflow.__version__)"
    return subprocess.check_output([interpreter.python, "-c", code], text=True).strip()


def test_a_rebuilt_wheel_is_told_by_its_content_not_its_name_size_or_time(write_wheel, empty_home):
    path = write_wheel(BUILD.format("one"))
    first, then = prepare(str(path), {}), path.stat()
    write_wheel(BUILD.format("two"))
    os.utime(path, ns=(then.st_atime_ns, then.st_mtime_ns))
    second = prepare(str(path), {})
    assert (version(first), version(second), second.framework, second.managed) == ("one", "two", "oneflow", True)
    write_wheel(BUILD.format("one"))
    assert prepare(str(path), {}) == first


def test_old_environments_go_unless_they_are_in_use(write_wheel, empty_home):
    shelf = empty_home / "wheels"
    idle = [shelf / f"oneflow-{age}" for age in range(KEPT + 1)]
    for age, folder in enumerate(idle):
        folder.mkdir(parents=True)
        (folder / "pyvenv.cfg").touch()
        os.utime(folder, (100 - age, 100 - age))
    used = prepare(str(write_wheel(BUILD)), {}).python.parents[1]
    assert set(shelf.glob("[!.]*")) == {used, *idle[: KEPT - 1]}

    (shelf / "oneflow-newer").mkdir()
    os.utime(used, (0, 0))
    prune(shelf)
    assert (used / "bin" / "python").exists()


def test_a_wheel_that_does_not_import_is_not_put_in_use(write_wheel, empty_home):
    with pytest.raises(HarnessError, match="ImportError: a broken build"):
        prepare(str(write_wheel("raise ImportError('a broken build')")), {})
    assert not list((empty_home / "wheels").glob("[!.]*"))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("oneflow.whl", "cannot read the wheel"),
        ("numpy-1.0-py3-none-any.whl", "should be one of oneflow or torch"),
        ("oneflow-1.0-cp38-cp38-linux_x86_64.whl", "is for cp38"),
        ("oneflow-1.0-cp310-cp310-win_amd64.whl", "unsupported platform"),
    ],
)
def test_an_unusable_wheel_is_a_wrong_call(write_wheel, name, words):
    with pytest.raises(InputError, match=words):
        prepare(str(write_wheel("", name)), {})


def test_a_wheel_that_was_cut_short_is_a_wrong_call(write_wheel):
    path = write_wheel(BUILD)
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(InputError, match="cannot read the wheel"):
        prepare(str(path), {})
