"""Sorts the tests by what they turn out to need, so that no list of them has to be kept."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from compat.environments import store

# Through these a test reaches a framework or the package index.
_HEAVY_PROGRAMS = re.compile(r"python[0-9.]*|compat|dask|uv|bash")


def pytest_addoption(parser):
    parser.addoption("--without-frameworks", action="store_true", help="Skip each test as it reaches for a framework.")


@pytest.fixture(scope="session")
def program():
    """Finds the first of the named programs, none of which pip supplies."""

    def find(*names):
        folders = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        found = [path for name in names if (path := shutil.which(name, path=folders))]
        assert found, f"{names[0]} is missing: run .ci/tools"
        return found[0]

    return find


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "program" in item.fixturenames:
            item.add_marker("tools")


@pytest.fixture(scope="session", autouse=True)
def _without_frameworks(request):
    if not request.config.getoption("--without-frameworks"):
        yield
        return
    start, build_once, usual_home = subprocess.Popen.__init__, store.build_once, store.home()

    def start_unless_heavy(process, args, *others, **options):
        if not isinstance(args, str) and _HEAVY_PROGRAMS.fullmatch(Path(args[0]).name):
            pytest.skip("starts another Python")
        start(process, args, *others, **options)

    def build_unless_real(folder, *others):
        if folder.is_relative_to(usual_home):
            pytest.skip("needs a framework")
        return build_once(folder, *others)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(subprocess.Popen, "__init__", start_unless_heavy)
        patch.setattr(store, "build_once", build_unless_real)
        yield
