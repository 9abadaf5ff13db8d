"""Prepares a folder from which compat runs on a machine that has PyTorch and no network. See docs/setup.md."""

import argparse
import os
import shutil
import sys
from pathlib import Path

from compat.environments import installer
from compat.environments.fit import DEFAULT_TORCH, fit_for
from compat.environments.sources import library_versions, prepare_sources

ROOT = Path(__file__).resolve().parents[1]
# All but what is large and nearly everywhere: NumPy, SciPy, pandas, Matplotlib and Pillow.
PACKAGES = (
    *("click>=8.2", "filelock", "jinja2", "msgspec[toml]", "packaging", "platformdirs", "psutil", "rich", "tabulate"),
    *("expecttest", "pytest", "pyyaml", "requests", "six", "tqdm", "typing-extensions"),
)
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="It must not exist yet.")
    parser.add_argument("--python", default="3.12", help="The other machine's version of Python.")
    parser.add_argument("--torch", default=DEFAULT_TORCH, help="The other machine's version of PyTorch.")
    asked = parser.parse_args()
    if (folder := asked.folder.absolute()).exists():
        parser.error(f"{asked.folder} exists already")
    (folder / "bin").mkdir(parents=True)
    os.environ["COMPAT_HOME"] = str(folder / "home")
    prepare_sources(library_versions({}, fit := fit_for(asked.torch)), fit)
    options = "--only-binary=:all:", f"--python-version={asked.python}", "--target", folder / "packages"
    installer.install(PACKAGES, *options, python=sys.executable, folder=folder)
    for name in ("compat", "models", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", folder)
    for name, text in (("bin/compat", COMMAND), ("check", CHECK)):
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    size = sum(each.stat().st_size for each in folder.rglob("*") if each.is_file())
    print(f"{asked.folder} holds {size / 1e6:.0f} MB. Copy it to the other machine, and run its `check`.")


if __name__ == "__main__":
    main()
