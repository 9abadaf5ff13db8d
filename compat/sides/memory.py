"""How much memory there is, and how much a model needs."""

import os
from pathlib import Path

import psutil

_CORES = os.process_cpu_count() or 1
_LEAST = 1 << 29
IDLE = max(_LEAST, min(2 << 30, int(psutil.virtual_memory().total / (3.5 * _CORES))))
"""What a worker may keep for its next model. One that cannot hand the rest back is replaced."""
PAIR = 2 * IDLE
_RESERVE = 600 << 20
# In float64: the weight, its gradient, its momentum and its grown values, and what is left of the float32 pass.
_BYTES_PER_PARAMETER = 40
# For each version of cgroups: the folder, the limit, the use, and the part of the use that can be dropped.
_CGROUPS = (
    ("/sys/fs/cgroup", "memory.max", "memory.current", "inactive_file"),
    ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
)


def need(parameters: int, float64: bool = True) -> int:
    """For the side at work."""
    return _LEAST + _BYTES_PER_PARAMETER * parameters // (1 if float64 else 2)


def pair_need(parameters: int, float64: bool) -> int:
    return IDLE + max(IDLE, need(parameters, float64))


def available() -> int:
    """What can still be taken without swapping, on the machine and in its container."""
    return min([int(psutil.virtual_memory().available), *_container_room()]) - _RESERVE


def is_short() -> bool:
    return available() < 0


def cores() -> int:
    return _CORES


def gib(size: float) -> str:
    return f"{size / (1 << 30):.1f} GiB"


def _container_room() -> list[int]:
    if not (listed := Path("/proc/self/cgroup")).exists():
        return []
    groups = [line.split(":", 2)[2].lstrip("/") for line in listed.read_text().splitlines()]
    rooms = []
    for root, limit, use, droppable in _CGROUPS:
        for folder in {Path(root) / each for group in groups for each in (Path(group), *Path(group).parents)}:
            if (folder / limit).exists() and (text := (folder / limit).read_text().strip()).isdigit():
                statistics = dict(line.split() for line in (folder / "memory.stat").read_text().splitlines())
                rooms.append(int(text) - int((folder / use).read_text()) + int(statistics.get(droppable, 0)))
    return rooms
