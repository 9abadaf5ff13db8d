"""Which of a model's tensors it took from a file, by whatever route. They stay as they are on both sides.

A loaded tensor does not change with the seed. A constant does not either, so a constant goes with its neighbours.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from compat.protocol.draws import Array

_NUMBER = re.compile(rb"-?[0-9]+\.[0-9]+(?:[eE][-+]?[0-9]+)?")
_HUB_REPOSITORY = re.compile(r"/models--([^/]+)--([^/]+)/")
_MOST_TEXT = 64 << 20
_MOST_NAMES = 3


def find_loaded(
    starts: Mapping[str, Array], fixed: set[str], tables: set[str], files: Iterable[str]
) -> tuple[set[str], str]:
    """The names to keep, and the files in words.

    `starts` holds each tensor's first values, `fixed` those that no seed changes, and `tables` the buffers that a model
    may well compute. `files` are what it read as it was built.
    """
    varied = {name for name in fixed - tables if starts[name].size and np.ptp(starts[name])}
    fresh = starts.keys() - fixed - tables
    holders = [Path(file) for file in files if _may_hold(Path(file), [starts[name] for name in varied])]
    if not holders or (fresh and not varied):
        return set(), ""
    kept = {name for name in fixed if name in varied or name in tables or _among_loaded(name, varied, fresh)}
    share = "" if starts.keys() <= kept | tables else f", {len(kept - tables)} of {len(starts.keys() - tables)} tensors"
    return kept, _named(holders) + share


def _among_loaded(name: str, loaded: set[str], fresh: set[str]) -> bool:
    """By the innermost module around it that has anything but constants."""
    while name:
        name = name.rpartition(".")[0]
        inside = {each for each in loaded | fresh if each.startswith(f"{name}." if name else "")}
        if inside:
            return not inside <= fresh
    return True


def _may_hold(file: Path, loaded: list[Array]) -> bool:
    """Any binary file may. A text, which is more often a configuration, must spell out one of the tensors."""
    with file.open("rb") as stream:
        if b"\0" in (text := stream.read(1 << 16)):
            return True
        text += stream.read(_MOST_TEXT) if loaded else b""
    with np.errstate(over="ignore"):
        numbers = np.array([float(each) for each in _NUMBER.findall(text)]).astype(np.float32)
    return any(np.any(each % 0.5) and np.isin(each[:64].astype(np.float32), numbers).all() for each in loaded)


def _named(files: list[Path]) -> str:
    """Without the folders, which differ between machines. A cache may hold a file under a digest too."""
    names = {}
    for file in sorted(files, key=lambda each: (-each.stat().st_size, bool(each.suffix), each.name)):
        repository = _HUB_REPOSITORY.search(str(file))
        names[file.resolve()] = "/".join([*(repository.groups() if repository else ()), file.name])
    shown = list(names.values())
    return ", ".join(shown[:_MOST_NAMES]) + (f" and {len(shown) - _MOST_NAMES} more" if shown[_MOST_NAMES:] else "")
