"""Which files make this build of the framework what it is, on whichever machine it is installed."""

import sys
import sysconfig
from pathlib import Path

from compat.frameworks import Framework


def package_folder(framework: Framework) -> str:
    return str(Path(framework.torch.__file__).parent)


def files_outside_package(framework: Framework, loaded: list[str]) -> tuple[str, ...]:
    """Of the files that the import loaded: its compiled libraries, and Python of the user's that ran with it.

    A checkout keeps its libraries in a build folder, and a `sitecustomize` can patch any operator.
    """
    package = Path(package_folder(framework))
    installed = tuple(f"{folder}/" for folder in sys.path if any(Path(folder).glob("*.*-info")))

    def belongs(file: Path) -> bool:
        if framework.library_names.match(file.name):
            return True
        if str(file).startswith(installed):
            return file.name in ("sitecustomize.py", "usercustomize.py")
        return file.suffix == ".py" and not str(file).startswith(sysconfig.get_path("stdlib"))

    inside = (f"{package}/", f"{package.resolve()}/")
    return tuple(file for file in loaded if not file.startswith(inside) and belongs(Path(file)))
