"""Reading `models/`: what was measured of each library's models, and the recipes written for them."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from compat.config import Adjustment
from compat.protocol.recipe import Source

_IN_WHEEL = Path(__file__).with_name("models")
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "models"
SECONDS = FOLDER / "measured" / "seconds.csv"


@dataclass(frozen=True)
class Measured:
    """One row of `models/measured/LIBRARY.csv`."""

    name: str
    family: str
    native: str
    """The shape of one sample as published."""
    parameters: int | None = None
    cost: float | None = None
    original: str = ""
    """`library:name` of the model that flowvision ported, where their shapes and arithmetic agree."""
    original_cost: float | None = None
    same_parameters: bool = False
    """False where flowvision freezes, as buffers, what the original trains."""
    same_as: str = ""
    """Another of flowvision's names that builds this very model, and differs only in its published weights or size."""


class FamilyRecipe(Adjustment, frozen=True, kw_only=True):
    models: str


class Library(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`models/LIBRARY.toml`. Models are named by globs, split by spaces."""

    version: str
    recipes: tuple[FamilyRecipe, ...] = ()
    refused: dict[str, str] = {}
    original_arguments: dict[str, dict[str, Any]] = {}
    # Only the measuring script reads these two.
    native: dict[str, str] = {}
    originals: dict[str, str] = {}


@cache
def library(source: Source) -> Library:
    return msgspec.toml.decode((FOLDER / f"{source.value}.toml").read_bytes(), type=Library)


@cache
def measured(source: Source) -> dict[str, Measured]:
    with (FOLDER / "measured" / f"{source.value}.csv").open(encoding="utf-8", newline="") as file:
        rows = [{column: cell for column, cell in row.items() if cell} for row in csv.DictReader(file)]
    return {row.name: row for row in msgspec.convert(rows, list[Measured], strict=False)}


@cache
def stored_seconds() -> dict[str, float]:
    """Returns how long each row of the published run took."""
    with SECONDS.open(encoding="utf-8", newline="") as file:
        return {row["name"]: float(row["seconds"]) for row in csv.DictReader(file)}


@cache
def listed_suites() -> dict[str, list[str]]:
    return msgspec.toml.decode((FOLDER / "suites.toml").read_bytes(), type=dict[str, list[str]])
