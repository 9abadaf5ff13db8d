import os
import shutil
from dataclasses import replace

import pytest

from compat.environments import identify_build, prepare
from compat.errors import InputError
from compat.protocol import requests
from compat.protocol.recipe import Recipe, Source
from compat.protocol.recording import Greeting, Setup
from compat.sides.process import Worker

LIBRARY = "oneflow.libs/liboneflow.so"


@pytest.fixture
def installed(tmp_path):
    for name, content in {"oneflow/__init__.py": b"a", "oneflow/nn/conv.py": b"b", LIBRARY: b"c" * (2 << 20)}.items():
        (tmp_path / "one" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "one" / name).write_bytes(content)
    return tmp_path / "one"


@pytest.fixture
def identify(oneflow, empty_home):
    def identify(folder):
        greeting = Greeting("oneflow", "1.0", "3.10", "", 0, str(folder / "oneflow"), (str(folder / LIBRARY),))
        return identify_build(replace(oneflow, managed=False), greeting)

    return identify


def test_a_build_is_the_same_wherever_it_is_installed(installed, identify, tmp_path):
    copy = shutil.copytree(installed, tmp_path / "two", copy_function=shutil.copyfile)
    (copy / "oneflow/conv.cpython-310.pyc").write_text("bytecode")
    assert identify(copy) == identify(installed) == identify(installed)


@pytest.mark.parametrize("name", ["oneflow/nn/conv.py", LIBRARY])
def test_an_edit_that_keeps_size_and_time_makes_another_build(installed, identify, name):
    before, status = identify(installed), (installed / name).stat()
    with (installed / name).open("r+b") as file:
        file.write(b"x")
    os.utime(installed / name, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert identify(installed) != before


def greet(interpreter, flags, scratch):
    worker = Worker(interpreter, "cpu", flags, scratch)
    try:
        return worker.ready()
    finally:
        worker.stop()


def test_a_real_build_has_its_library_and_a_users_patch_but_nothing_of_the_machine(oneflow, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import oneflow; oneflow.relu = oneflow.tanh")
    greeting = greet(oneflow, {"PYTHONPATH": str(tmp_path)}, tmp_path)
    names = sorted(file.rpartition("/")[2].partition("-")[0] for file in greeting.other_files)
    assert names == ["libof_protoobj", "liboneflow", "sitecustomize.py"]


def test_a_reference_that_was_restored_from_an_archive_keeps_its_recordings(oneflow, tmp_path):
    loaded = tmp_path / "sitecustomize.py"
    loaded.write_text("")
    before = greet(oneflow, {"PYTHONPATH": str(tmp_path)}, tmp_path).identity
    shutil.copy2(loaded, tmp_path / "copy").replace(loaded)
    assert greet(oneflow, {"PYTHONPATH": str(tmp_path)}, tmp_path).identity == before


def test_the_torchvision_of_an_older_reference_loads_on_oneflow(tmp_path):
    worker = Worker(prepare("oneflow==0.9.0", {}, stands_in_for="2.5.1"), "cpu", {}, tmp_path)
    try:
        setup = Setup(Recipe(Source.TORCHVISION, "squeezenet1_1"), (3, 64, 64), 0)
        assert worker.ask(requests.BUILD, setup, 60).stop is None
    finally:
        worker.stop()


def test_a_folder_that_hides_the_named_build_is_refused(oneflow, borrow, tmp_path):
    packages = borrow("oneflow", "oneflow.libs", "nvidia").parents[1] / "lib/python3.10/site-packages"
    greeting = greet(oneflow, {"PYTHONPATH": str(packages)}, tmp_path)
    with pytest.raises(InputError, match="hides the build that was named"):
        identify_build(oneflow, greeting)
