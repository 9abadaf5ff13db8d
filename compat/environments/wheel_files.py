"""A wheel that the user built: what it says of itself, and whether a folder holds exactly its files."""

import email
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from packaging.tags import platform_tags
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from compat.environments.pins import WORKER_PYTHONS
from compat.errors import InputError
from compat.frameworks import FRAMEWORKS

_METADATA = r"[^/]+\.dist-info/METADATA"
_LIBRARY_PREFIX = r"^[^/]+\.data/(purelib|platlib)/"
# Folders, what an installer rewrites or puts elsewhere, and the bytecode that an import rewrites.
_NOT_COMPARED = r"/$|^[^/]+\.(dist-info|data)/|\.pyc$"


@dataclass(frozen=True)
class Member:
    name: str
    size: int
    checksum: int


@dataclass(frozen=True)
class Wheel:
    path: Path
    framework: str
    version: str
    python: str
    requirements: tuple[str, ...]
    members: tuple[Member, ...]
    """The archive's own checksums tell one build from the next without reading a gigabyte."""

    def __str__(self) -> str:
        return self.path.name

    @property
    def gigabytes(self) -> float:
        return sum(member.size for member in self.members) / 1e9

    @property
    def cuda(self) -> str | None:
        """The major version of CUDA, from a version such as `1.0.0+cu121` or a requirement on `nvidia-cudnn-cu12`."""
        match = re.search(r"\bcu(1[0-9])", " ".join([Version(self.version).local or "", *self.requirements]))
        return match[1] if match else None


def read_wheel(path: Path) -> Wheel:
    try:
        with zipfile.ZipFile(path) as archive:
            members = [Member(each.filename, each.file_size, each.CRC) for each in archive.infolist()]
            metadata = [archive.read(each.name) for each in members if re.fullmatch(_METADATA, each.name)]
        name, version, _, tags = parse_wheel_filename(path.name)
    except (OSError, zipfile.BadZipFile, zlib.error, InvalidWheelFilename) as error:
        raise InputError(f"cannot read the wheel {path}: {error}") from error
    if name not in FRAMEWORKS:
        raise InputError(f"{path.name} is a wheel of {name}, but should be one of {' or '.join(FRAMEWORKS)}")
    interpreters = {tag.interpreter for tag in tags}
    python = next((v for v in WORKER_PYTHONS if interpreters & {"py3", "cp" + v.replace(".", "")}), None)
    if python is None:
        oldest, *_, newest = WORKER_PYTHONS
        raise InputError(
            f"{path.name} is for {min(interpreters)}; compat needs a wheel for Python {oldest} to {newest}"
        )
    if not {tag.platform for tag in tags} & {"any", *platform_tags()}:
        raise InputError(f"unsupported platform: {path.name} was built for another machine; build it for this one")
    if len(metadata) != 1:
        raise InputError(f"cannot read the wheel {path}: it should have one .dist-info/METADATA")
    requirements = email.message_from_string(metadata[0].decode(errors="replace")).get_all("Requires-Dist", [])
    return Wheel(path, name, str(version), python, tuple(requirements), tuple(members))


def first_difference(wheel: Wheel, packages: Path) -> str | None:
    """The name of a file of the wheel that `packages` lacks, or has with other contents."""
    for member in wheel.members:
        name = re.sub(_LIBRARY_PREFIX, "", member.name)
        if not re.search(_NOT_COMPARED, name) and _checksum(packages / name) != member.checksum:
            return name
    return None


def _checksum(file: Path) -> int | None:
    if not file.is_file():
        return None
    checksum = 0
    with file.open("rb") as stream:
        while chunk := stream.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
