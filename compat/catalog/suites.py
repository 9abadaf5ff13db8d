"""Named lists of models."""

import math

from compat.catalog import data
from compat.catalog.libraries import runnable
from compat.catalog.scripts import job_names
from compat.config import Config
from compat.errors import InputError
from compat.protocol.recipe import Source


def suite_members(suite: str, config: Config) -> list[str]:
    """A suite as it is written, globs included. The user's suites come before the catalog's."""
    listed = data.listed_suites() | config.suites
    suite = suite if suite in listed else suite.lower()
    if suite in listed:
        return listed[suite]
    if suite == "flowvision":
        return list(data.measured(Source.FLOWVISION))
    if suite == "jobs":
        return job_names()
    if suite == "release":
        return [*data.measured(Source.FLOWVISION), *job_names()]
    if suite == "ports":
        return [f"flowvision:{row.name}" for row in runnable(Source.FLOWVISION) if row.original]
    if suite == "families":
        return smallest_of_each_family(Source.FLOWVISION)
    if suite in ("torchvision", "timm"):
        return [f"{suite}:{name}" for name in smallest_of_each_family(Source(suite))]
    known = sorted({*listed, "flowvision", "families", "jobs", "ports", "release", "torchvision", "timm"})
    raise InputError(f"unknown suite {suite!r}; the suites are {', '.join(known)}")


def smallest_of_each_family(source: Source) -> list[str]:
    smallest: dict[str, str] = {}
    for row in sorted(runnable(source), key=lambda row: (row.family, row.parameters or math.inf, len(row.name))):
        # timm's `test_*` models are toys for its own unit tests.
        if not row.name.startswith("test_"):
            smallest.setdefault(row.family, row.name)
    return list(smallest.values())
