import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from compat.environments import prepare


@pytest.fixture(scope="session")
def oneflow():
    return prepare("oneflow==0.9.0", {})


@pytest.fixture(scope="session")
def pytorch():
    return prepare("torch", {})


@pytest.fixture
def empty_home(oneflow, tmp_path, monkeypatch):
    """A home with only the model sources in it."""
    home = tmp_path / "a home 家"
    (home / "sources").mkdir(parents=True)
    (home / "sources" / oneflow.sources.name).symlink_to(oneflow.sources)
    monkeypatch.setenv("COMPAT_HOME", str(home))
    return home


@pytest.fixture
def borrow(oneflow, tmp_path):
    """A user's own virtual environment, with links to some of the real OneFlow environment's packages."""

    def borrow(*patterns):
        venv = tmp_path / "own"
        subprocess.run([oneflow.python, "-m", "venv", "--without-pip", venv], check=True)
        packages = "lib/python3.10/site-packages"
        for pattern in patterns:
            for source in (oneflow.python.parents[1] / packages).glob(pattern):
                skip = shutil.ignore_patterns("__pycache__")
                shutil.copytree(source, venv / packages / source.name, ignore=skip, copy_function=_link)
        return venv / "bin" / "python"

    return borrow


def _link(source, target):
    Path(target).symlink_to(source)


@pytest.fixture
def write_wheel(tmp_path):
    """A tiny wheel that passes for a build of OneFlow, to try the handling of wheels without a gigabyte each time."""

    def write_wheel(source, name="oneflow-1.0-py3-none-any.whl", requires=()):
        path = tmp_path / name
        project, version, *_ = *name.split("-"), "1.0"
        metadata = [f"Metadata-Version: 2.1\nName: {project}\nVersion: {version}\n"]
        files = {
            f"{project}/__init__.py": source,
            f"{project}-{version}.dist-info/METADATA": "".join(metadata + [f"Requires-Dist: {r}\n" for r in requires]),
            f"{project}-{version}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            f"{project}-{version}.dist-info/RECORD": "",
        }
        with zipfile.ZipFile(path, "w") as archive:
            for member, text in files.items():
                archive.writestr(member, text)
        return path

    return write_wheel
