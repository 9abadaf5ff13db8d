"""Prepares a folder from which compat runs on a machine that has PyTorch and no network. See docs/setup.md."""

import argparse
import ast
import os
import shutil
import sys
from pathlib import Path

from compat.environments import installer
from compat.environments.fit import DEFAULT_TORCH, fit_of_build
from compat.environments.sources import library_versions, prepare_sources

ROOT = Path(__file__).resolve().parents[1]
PYTHONS = ("3.12", "3.13", "3.14", "3.15")
# All but what is large and nearly everywhere: NumPy, SciPy, pandas, Matplotlib and Pillow.
PACKAGES = (
    *("click>=8.2", "filelock", "jinja2", "msgspec[toml]", "packaging", "platformdirs", "psutil", "rich", "tabulate"),
    *("expecttest", "pytest", "pyyaml", "requests", "safetensors", "six", "tqdm", "typing-extensions", "wheel"),
)
# The folders whose code is valid on Python 3.10 already.
WORKER_SIDE = {"worker", "shims", "protocol", "frameworks", "scripts", "faults", "features"}
CPU_COUNT = """
import os

vars(os).setdefault("process_cpu_count", lambda: len(os.sched_getaffinity(0)))
"""
COMMAND = """\
#!/bin/sh
# compat, in the Python that has PyTorch.
here=$(dirname "$(dirname "$(readlink -f "$0")")")
export COMPAT_HOME="$here/home" PYTHONPATH="$here:$here/packages${PYTHONPATH:+:$PYTHONPATH}"
exec "${PYTHON:-python3}" -c 'from compat.cli import main; main()' "$@"
"""
CHECK = """\
#!/bin/sh
# The GPU tests, which skip without a GPU, and then the smoke suite. Both have PyTorch on both sides.
set -e
cd "$(dirname "$(readlink -f "$0")")"
python=$(command -v "${PYTHON:-python3}")
export COMPAT_HOME="$PWD/home" PYTHONPATH="$PWD:$PWD/packages" PATH="$PWD/bin:$PATH" COMPAT_TEST_TORCH="$python"
"$python" -m pytest -rs -p no:cacheprovider tests/real/test_gpu.py
bin/compat run --suite smoke --reference "$python" --candidate "$python" "$@"
"""


def copy_code(folder: Path) -> None:
    """The harness is written for Python 3.15, so the copy is rewritten for the other machine's."""
    for name in ("compat", "models", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (*folder.glob("compat/**/*.py"), *folder.glob("tests/**/*.py")):
        if WORKER_SIDE.isdisjoint(file.relative_to(folder).parts):
            file.write_text(for_python_3_12(file.read_text(encoding="utf-8")), encoding="utf-8")
    with (folder / "compat" / "__init__.py").open("a") as package:
        package.write(CPU_COUNT)


def for_python_3_12(source: str) -> str:
    """Imports become eager and annotations text. `ast.unparse` puts the parentheses back into `except A, B`."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.is_lazy = 0
    tree.body.insert(ast.get_docstring(tree) is not None, ast.parse("from __future__ import annotations").body[0])
    return ast.unparse(tree) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="It must not exist yet.")
    parser.add_argument("--python", default="3.12", choices=PYTHONS, help="The other machine's version of Python.")
    parser.add_argument("--torch", default=DEFAULT_TORCH, help="The other machine's version of PyTorch.")
    asked = parser.parse_args()
    if (folder := asked.folder.absolute()).exists():
        parser.error(f"{asked.folder} exists already")
    (folder / "bin").mkdir(parents=True)
    os.environ["COMPAT_HOME"] = str(folder / "home")
    prepare_sources(library_versions({}, fit := fit_of_build(asked.torch)), fit)
    options = "--only-binary=:all:", f"--python-version={asked.python}", "--target", folder / "packages"
    installer.install(PACKAGES, *options, python=sys.executable, folder=folder)
    copy_code(folder)
    shutil.copy(ROOT / "pyproject.toml", folder)
    for name, text in (("bin/compat", COMMAND), ("check", CHECK)):
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    size = sum(each.stat().st_size for each in folder.rglob("*") if each.is_file())
    print(f"{asked.folder} holds {size / 1e6:.0f} MB. Copy it to the other machine, and run its `check`.")


if __name__ == "__main__":
    main()
