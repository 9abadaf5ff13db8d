"""The run of PyTorch's own operator samples."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from compat.errors import InputError
from compat.protocol import requests
from compat.results.schema import Run
from compat.runs import output
from compat.runs.job import Job, JobKind
from compat.runs.pairs import open_pairs, pair_count
from compat.runs.placement import run_jobs
from compat.sides import memory
from compat.sides.pair import Environments


def run_operators(
    environments: Environments, patterns: Sequence[str], folder: Path, wanted_jobs: int | None, device_note: str
) -> Run:
    count = min(wanted_jobs or pair_count(environments.settings.device), memory.cores())
    with open_pairs(environments, count) as pairs:
        names = _matching(pairs.first.reference.look_up(requests.OPERATOR_NAMES, None), patterns)
        header = replace(pairs.header, command="ops", planned=tuple(names), libraries={}, device_note=device_note)
        run = output.begin(header, folder, resume=False)
        jobs = [Job(JobKind.OPERATOR, name) for name in names]
        with contextlib.closing(run_jobs(jobs, pairs)) as results:
            return output.collect(run, jobs, results, folder)


def _matching(names: Sequence[str], patterns: Sequence[str]) -> list[str]:
    chosen: set[str] = set()
    for pattern in patterns or ["*"]:
        glob = pattern.lower() if set(pattern) & set("*?[") else f"*{pattern.lower()}*"
        found = [
            name for name in names if any(fnmatchcase(name.lower(), start + glob) for start in ("", "torch.", "*."))
        ]
        if not found:
            near = get_close_matches(f"torch.{pattern.removeprefix('torch.')}", names, n=3)
            raise InputError(f"no operator matches {pattern!r}" + (f"; nearest: {', '.join(near)}" if near else ""))
        chosen.update(found)
    return sorted(chosen)
