"""The shims as the package `compat_shims`: in a wheel, or in a folder beside the model libraries."""

import shutil
from importlib import metadata
from pathlib import Path

from wheel.wheelfile import WheelFile  # type: ignore[import-untyped]

from compat import shims
from compat.environments.interpreter import Interpreter
from compat.environments.store import build_once, folder_for
from compat.protocol.digests import tree_digest
from compat.shims.loading.caller import LIBRARIES

NAME = "compat_shims"
_SOURCE = Path(shims.__file__).parent
_METADATA = """\
Metadata-Version: 2.1
Name: {name}
Version: {version}
Summary: Makes unmodified PyTorch code train on OneFlow as it does on PyTorch
Requires-Python: >=3.10
Requires-Dist: numpy
Requires-Dist: oneflow
"""
_WHEEL = "Wheel-Version: 1.0\nGenerator: compat\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write_wheel(folder: Path) -> Path:
    version = metadata.version("compat")
    folder.mkdir(parents=True, exist_ok=True)
    with WheelFile(path := folder / f"{NAME}-{version}-py3-none-any.whl", "w") as wheel:
        for file in sorted(_SOURCE.rglob("*.py")):
            wheel.writestr(f"{NAME}/{file.relative_to(_SOURCE)}", file.read_bytes())
        wheel.writestr(f"{wheel.dist_info_path}/METADATA", _METADATA.format(name=NAME, version=version))
        wheel.writestr(f"{wheel.dist_info_path}/WHEEL", _WHEEL)
    return path


def import_folder(interpreter: Interpreter) -> Path:
    """Returns a folder for `PYTHONPATH` that holds the shims and the model libraries, and nothing else."""

    def build(draft: Path) -> None:
        for entry in interpreter.sources.iterdir():
            if entry.name.startswith(LIBRARIES):
                (draft / entry.name).symlink_to(entry)
        shutil.copytree(_SOURCE, draft / NAME, ignore=shutil.ignore_patterns("__pycache__"))

    folder = folder_for("sources", "shims", tree_digest(_SOURCE), interpreter.sources)
    return build_once(folder, NAME, "the shims", build)
