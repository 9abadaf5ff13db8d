import os
import subprocess

import pytest

from compat.environments import prepare
from compat.environments.wheel_files import read_wheel
from compat.environments.wheels import KEPT, nvidia_requirement, prune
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


def test_a_wheel_that_needs_a_newer_numpy_is_not_replaced_by_a_release(write_wheel, empty_home, tmp_path, monkeypatch):
    monkeypatch.setenv("UV_FIND_LINKS", str(tmp_path))
    write_wheel("", "wants_a_release-1.0-py3-none-any.whl", requires=["oneflow==0.9.0"])
    requires = ["numpy (>=1.26.4)", "wants-a-release", "no-such-package-at-all; extra == 'docs'"]
    path = write_wheel(BUILD.format("master") + "__version__ += ' ' + numpy.__version__", requires=requires)
    installed = prepare(str(path), {})
    assert version(installed) == "master 1.26.4"

    next(installed.python.parents[1].glob("lib/*/site-packages/oneflow/__init__.py")).write_text(BUILD.format("other"))
    with pytest.raises(HarnessError, match=r"the installed oneflow/__init__\.py is not the one in oneflow-1\.0"):
        prepare(str(path), {})


def test_a_wheel_whose_requirements_cannot_be_met_is_refused(write_wheel, empty_home):
    with pytest.raises(HarnessError, match=r"what oneflow-1\.0.* requires cannot be installed.*numpy"):
        prepare(str(write_wheel(BUILD, requires=["numpy>=99"])), {})


def test_a_cuda_12_wheel_gets_the_cudnn_that_it_links_against(write_wheel, empty_home, tmp_path, monkeypatch):
    # Tiny stand-ins, newer than any published. Without a bound, the requirement takes cuDNN 99.
    monkeypatch.setenv("UV_FIND_LINKS", str(tmp_path))
    for release in ("8.99", "99.0"):
        write_wheel(f"version = {release}", f"nvidia_cudnn_cu12-{release}-py3-none-any.whl")
    links = """
import nvidia_cudnn_cu12
if nvidia_cudnn_cu12.version > 9:
    raise ImportError("libcudnn_cnn_infer.so.8: cannot open shared object file: No such file or directory")
"""
    path = write_wheel(links + BUILD.format("cu12"), "oneflow-1.0+cu122-py3-none-any.whl", ["nvidia-cudnn-cu12"])
    installed = prepare(str(path), {})
    assert version(installed) == "cu12"
    assert not list(installed.python.parents[1].glob("lib/*/site-packages/*cu11*"))


@pytest.mark.parametrize(
    ("release", "library", "requirement"),
    [
        ("0.9.0", "libcudnn_cnn_infer.so.8", "nvidia-cudnn-cu11==8.*"),
        ("1.0+cu118", "libcudnn_ops_train.so.8", "nvidia-cudnn-cu11==8.*"),
        ("1.0+cu121.git.abc", "libcudnn_cnn_infer.so.8", "nvidia-cudnn-cu12==8.*"),
        ("1.0+cu122", "libnccl.so.2", "nvidia-nccl-cu12==2.*"),
        ("1.0", "libcublasLt.so.12", "nvidia-cublas-cu12==12.*"),
        ("1.0", "libcudnn.so.9", "nvidia-cudnn-cu12==9.*"),
        ("1.0", "libz.so.1", None),
    ],
)
def test_the_package_of_a_missing_library(write_wheel, release, library, requirement):
    wheel = read_wheel(write_wheel("", f"oneflow-{release}-py3-none-any.whl"))
    assert nvidia_requirement(wheel, f"ImportError: {library}: cannot open shared object file") == requirement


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
