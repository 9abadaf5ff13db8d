"""Which release a text such as `torch==2.5.1` names, and where it can run."""

import platform
import re

from packaging.version import InvalidVersion, Version

from compat.frameworks import FRAMEWORKS
from compat.frameworks.releases import Pins

WORKER_PYTHONS = ("3.10", "3.11", "3.12", "3.13", "3.14", "3.15")


def named_release(spec: str) -> Pins | None:
    match = re.fullmatch(r"\s*(\w+)\s*(?:==\s*(\S+)\s*)?", spec.lower())
    if not match or match[1] not in FRAMEWORKS:
        return None
    releases = FRAMEWORKS[match[1]].releases
    try:
        version = Version(match[2] or releases.pinned[0].version)
    except InvalidVersion:
        return None
    pinned = (pins for pins in releases.pinned if Version(pins.version) == version)
    return next(pinned, None) or releases.unpinned(str(version), version.release)


def platform_obstacle(framework: str) -> str | None:
    """Why the published wheels of this framework do not run on this machine."""
    system, machine = platform.system(), platform.machine()
    machines = FRAMEWORKS[framework].releases.machines
    if system == "Linux" and machine in machines and platform.libc_ver()[0] == "glibc":
        return None
    here = f"{machine} {system}" + (" without glibc" if system == "Linux" and machine in machines else "")
    return (
        f"unsupported platform: compat sets up {framework} only on {' or '.join(machines)} Linux with glibc, and this "
        f"is {here}; use such a machine or container, or an interpreter that has your own build"
    )
