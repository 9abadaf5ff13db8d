"""Regenerate `models/measured/`, and check every recipe and claimed original on the way.

Run it after a change to `models/*.toml` or to a library's version. The exit status is 1 if a recipe does not run.
"""

import csv
import math
import subprocess
import sys
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path

import click
import msgspec

from compat.catalog import data
from compat.catalog.data import Measured
from compat.catalog.libraries import LIBRARIES, original_recipe
from compat.catalog.recipes import adjusted, library_recipe, matches, matching, on_input_of
from compat.catalog.suites import smallest_of_each_family
from compat.config import Adjustment
from compat.environments import prepare
from compat.protocol.recipe import Recipe, Source

USUAL_NATIVE = "3x224x224"
FLOPS_TOLERANCE = 0.02
"""Two spellings of one network differ by less than this; a changed stride or resolution, by much more."""


@dataclass(frozen=True)
class Probed:
    shapes: list[list[int]] | None = None
    frozen: list[list[int]] | None = None
    """The weights and biases of frozen batch norms, which are buffers."""
    native: list[int] | None = None
    flops: int = 0
    calls: int = 0
    norm_values: int | None = None
    """The fewest values to a channel that a batch norm saw."""
    construction: str = ""
    """Equal for two builders that make the same modules with the same arguments."""
    error: str = ""

    @property
    def parameters(self) -> int | None:
        return None if self.shapes is None else sum(map(math.prod, self.shapes))

    @property
    def cost(self) -> float:
        """Arithmetic, the handling of each weight, and the overhead of a call; roughly seconds of one core."""
        return round(1.5e-9 * self.flops + 1.5e-7 * (self.parameters or 0) + 2e-3 * self.calls, 1)


@dataclass(frozen=True)
class Answer:
    registries: dict[str, dict[str, str]]
    """Each library's names, with their families."""
    models: list[Probed]


def ask(jobs: list[bytes]) -> Answer:
    reference = prepare("torch", {source.value: data.library(source).version for source in LIBRARIES})
    command = [reference.python, Path(__file__).with_name("probe_models.py"), reference.sources]
    request = b"[" + b",".join(jobs) + b"]"
    done = subprocess.run(command, input=request, env=reference.environ({}), stdout=subprocess.PIPE, check=True)
    return msgspec.json.decode(done.stdout.splitlines()[-1], type=Answer)


_probed: dict[bytes, Probed] = {}


def probe(recipes: list[Recipe], *, forward: bool = True) -> list[Probed]:
    """Many of flowvision's names share an original, which is built once."""
    firsts = [replace(recipe, shapes=recipe.shapes[:1]) for recipe in recipes]
    jobs = [msgspec.json.encode({"recipe": recipe, "forward": forward}) for recipe in firsts]
    if new := list(dict.fromkeys(job for job in jobs if job not in _probed)):
        _probed.update(zip(new, ask(new).models, strict=True))
    return [_probed[job] for job in jobs]


def disagreement(port: Probed, original: Probed) -> str:
    """Why the two are not one architecture. Equal shapes would not show another stride, but the arithmetic does."""
    if port.shapes is None or original.shapes is None:
        return port.error or original.error
    if sorted(port.shapes + (port.frozen or [])) != sorted(original.shapes + (original.frozen or [])):
        return f"the parameter shapes differ ({port.parameters:,} and {original.parameters:,} values)"
    if port.error or original.error:
        return port.error or original.error
    if not math.isclose(port.flops, original.flops, rel_tol=FLOPS_TOLERANCE):
        return f"the arithmetic differs ({port.flops:,} and {original.flops:,} FLOP)"
    return ""


def side_by_side(rows: list[Measured]) -> list[tuple[Probed, Probed]]:
    """flowvision's build of each row and its original's, on one input; the published one if parameters depend on it."""
    recipes = []
    for row in rows:
        port = library_recipe(Source.FLOWVISION, row.name, row.native)
        if "img_size" in port.arguments:
            port = adjusted(port, Adjustment(input=row.native))
        recipes += [port, on_input_of(port, original_recipe(row))]
    found = probe(recipes)
    return list(zip(found[::2], found[1::2], strict=True))


def surveyed(source: Source, families: dict[str, str]) -> list[Measured]:
    """Every model of the library, with its published size."""
    recipes = [library_recipe(source, name, None) for name in families]
    as_published = [
        replace(recipe, arguments={name: value for name, value in recipe.arguments.items() if "backbone" in name})
        for recipe in recipes
    ]
    rows = []
    for (name, family), found in zip(families.items(), probe(as_published, forward=False), strict=True):
        listed = matching(data.library(source).native, name)
        native = listed[-1] if listed else "x".join(map(str, found.native or [])) or USUAL_NATIVE
        rows.append(Measured(name, family, native, found.parameters))
    return rows


def run_recipes(recipes: dict[str, Recipe], failures: list[str]) -> dict[str, Probed]:
    """One training-mode forward of each, on its first shape that works."""
    found: dict[str, Probed] = {}
    while recipes:
        found |= zip(recipes, probe(list(recipes.values())), strict=True)
        recipes = {
            name: replace(recipe, shapes=recipe.shapes[1:])
            for name, recipe in recipes.items()
            if found[name].error and len(recipe.shapes) > 1
        }
    for name, each in found.items():
        if each.error:
            failures.append(f"{name}: {each.error}")
        elif each.norm_values is not None and each.norm_values < 8:
            click.echo(f"{name}: a batch norm sees only {each.norm_values} values")
    return found


def with_costs(source: Source, rows: list[Measured], failures: list[str]) -> list[Measured]:
    library = data.library(source)
    # timm has over a thousand models: only those that a suite or a recipe names are run.
    suite = smallest_of_each_family(source)
    recipes = {
        f"{source.value}:{row.name}": library_recipe(source, row.name, row.native)
        for row in rows
        if not matching(library.refused, row.name)
        if source is not Source.TIMM or row.name in suite or any(matches(row.name, r.models) for r in library.recipes)
    }
    found = {name.partition(":")[2]: each for name, each in run_recipes(recipes, failures).items()}
    rows = [replace(row, cost=found[row.name].cost if row.name in found else None) for row in rows]
    return with_aliases(rows, found) if source is Source.FLOWVISION else rows


def with_aliases(rows: list[Measured], found: dict[str, Probed]) -> list[Measured]:
    """The shortest name of a model stands for its others."""
    firsts: dict[str, str] = {}
    same_as = {}
    for row in sorted(rows, key=lambda row: (len(row.name), row.name)):
        recipe = replace(library_recipe(Source.FLOWVISION, row.name, row.native), builder="")
        first = firsts.setdefault(repr((recipe, found[row.name])), row.name)
        same_as[row.name] = first if first != row.name and not found[row.name].error else ""
    return [replace(row, same_as=same_as[row.name]) for row in rows]


def with_originals(rows: list[Measured], failures: list[str]) -> list[Measured]:
    claims = []
    for row in rows:
        namesakes = [f"{source.value}:{row.name}" for source in LIBRARIES[1:] if row.name in data.measured(source)]
        if original := data.library(Source.FLOWVISION).originals.get(row.name, next(iter(namesakes), "")):
            claims.append(replace(row, original=original))
    confirmed = {}
    for row, (port, original) in zip(claims, side_by_side(claims), strict=True):
        if reason := disagreement(port, original):
            click.echo(f"{row.name} is not {row.original}: {reason}")
        else:
            confirmed[row.name] = replace(row, same_parameters=port.shapes == original.shapes)
    found = run_recipes({name: original_recipe(row) for name, row in confirmed.items()}, failures)
    return [
        replace(confirmed[row.name], original_cost=found[row.name].cost)
        if row.name in confirmed
        else replace(row, original="", original_cost=None, same_parameters=False)
        for row in rows
    ]


def write(source: Source, rows: list[Measured]) -> None:
    columns = [column.name for column in fields(Measured) if any(getattr(row, column.name) for row in rows)]
    with (data.FOLDER / "measured" / f"{source.value}.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, columns, extrasaction="ignore", lineterminator="\n")
        table.writeheader()
        for row in sorted(rows, key=lambda row: (row.family, row.name)):
            table.writerow({column: "true" if cell is True else cell or "" for column, cell in asdict(row).items()})
    data.measured.cache_clear()


@click.command(help=__doc__)
@click.argument("libraries", nargs=-1, type=click.Choice([source.value for source in LIBRARIES]))
@click.option("--keep-names", is_flag=True, help="Only recipes changed: keep the lists of names and their sizes.")
def main(libraries: tuple[str, ...], keep_names: bool) -> None:
    failures: list[str] = []
    # flowvision comes last, since its originals are looked up in the others.
    for source in reversed(LIBRARIES):
        if libraries and source.value not in libraries:
            continue
        if not keep_names:
            write(source, surveyed(source, ask([]).registries[source.value]))
        rows = with_costs(source, list(data.measured(source).values()), failures)
        write(source, with_originals(rows, failures) if source is Source.FLOWVISION else rows)
    for failure in failures:
        click.echo(f"does not run: {failure}", err=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
