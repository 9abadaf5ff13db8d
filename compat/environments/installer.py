"""Calls to uv, and what its failures mean."""

import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from compat.environments import progress
from compat.environments.store import full_disk, home
from compat.errors import HarnessError

_NEWS = ("Downloading ", "Building ", "Installed ")
_CAUSES = {
    "invalid peer certificate": "the index's certificate is not trusted; name your CA bundle in SSL_CERT_FILE",
    # uv goes on without an index that refuses it, and then reports that no release fits.
    r"\b40[13] (Unauthorized|Forbidden)|could not be queried": (
        "the package index refuses access; check the credentials in UV_DEFAULT_INDEX or in your .netrc"
    ),
    "Failed to fetch|Failed to download|Request failed|network was disabled|[Nn]etwork connectivity is disabled": (
        "the package index cannot be reached; check the network, or name a mirror in UV_DEFAULT_INDEX"
    ),
}


class NoSuchRelease(HarnessError):
    """The index answered, and has nothing that meets the request."""


def _program() -> str:
    """Imported late: a machine that only uses a prepared home needs no uv."""
    try:
        from uv import find_uv_bin
    except ImportError:
        raise HarnessError(f"{home()} lacks something that only uv can install, and this Python has no uv") from None
    return find_uv_bin()


def uv(*arguments: str | Path, folder: Path) -> None:
    """Run uv in `folder`, where the settings of whatever project the user stands in do not apply."""
    lines = []
    with subprocess.Popen(
        [_program(), "--color=never", *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        errors="replace",
    ) as process:
        assert process.stderr is not None
        try:
            for line in process.stderr:
                lines.append(line.strip())
                if line.lstrip().startswith(_NEWS):
                    progress.report(line.strip())
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        raise failure(" ".join(lines) or f"exit status {process.returncode}", folder.parent)


def install(requirements: Iterable[str], *options: str | Path, python: str | Path, folder: Path) -> None:
    uv("pip", "install", "--python", python, *options, *requirements, folder=folder)


def read_pins(file: Path) -> dict[str, str]:
    """Returns the version of each package in a file that `uv pip compile` wrote."""
    return dict(re.findall(r"^([\w.-]+)==(\S+)", file.read_text(), re.MULTILINE))


def failure(stderr: str, folder: Path) -> HarnessError:
    if "No space left on device" in stderr or "Disk quota exceeded" in stderr:
        return HarnessError(full_disk(folder))
    said = " ".join(re.sub("[×│├╰─▶]", " ", re.split("error: |×", stderr, maxsplit=1)[-1]).split())[:400]
    for pattern, cause in _CAUSES.items():
        if re.search(pattern, stderr):
            return HarnessError(f"{cause} (uv: {said})")
    return (NoSuchRelease if "No solution found" in stderr else HarnessError)(f"uv failed: {said}")


def find_python(version: str) -> Path | None:
    """An installed CPython of this version. Nothing is downloaded."""
    # pyenv's shim for a version that is installed but not active fails, and uv's whole search with it.
    for extra in ({}, {"PYENV_VERSION": version}):
        found = subprocess.run(
            [_program(), "python", "find", "--system", "--no-project", "--color=never", f"cpython@{version}"],
            env=os.environ | extra,
            capture_output=True,
            text=True,
        )
        if found.returncode == 0:
            return Path(found.stdout.strip())
    return None


def no_python(version: str) -> str:
    return (
        f"no Python {version} was found; install one (`uv python install {version}`, `pyenv install {version}` "
        f"or your system's package) so that python{version} is on PATH"
    )


def create_venv(version: str, folder: Path) -> Path:
    """An empty environment that survives a rename. Returns its interpreter."""
    command = "venv", "--no-project", "--relocatable", "--allow-existing", folder
    if python := find_python(version):
        uv(*command, "--python", python, folder=folder)
    else:
        try:
            uv(*command, "--managed-python", "--python", version, folder=folder)
        except HarnessError as error:
            if str(error) == full_disk(folder.parent):
                raise
            raise HarnessError(f"{no_python(version)}; uv could not download it either") from error
    return folder / "bin" / "python"
