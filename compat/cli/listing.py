"""`compat list`: the catalog."""

import json
from pathlib import Path
from typing import Any

import click
lazy from tabulate import tabulate

from compat.shapes import shape_text
lazy from compat.catalog import Entry, search
lazy from compat.config import load_config


@click.command("list")
@click.argument("pattern", required=False)
@click.option("--suite", "suites", multiple=True, metavar="NAME", help="Only this suite's models.")
@click.option("--json", "as_json", is_flag=True, help="A list of objects, for scripts.")
def list_models(pattern: str | None, suites: tuple[str, ...], as_json: bool) -> None:
    """Show models and how each is built; by default, all of flowvision's.

    PATTERN is a part of a name, or anything that `run --models` takes, such as 'timm:convnext*'.
    """

    folder = Path.cwd()
    rows = [_row(entry) for entry in search(pattern, suites, load_config(folder), folder)]
    if as_json:
        click.echo(json.dumps(rows, indent=2, ensure_ascii=False))
        return
    cells = [
        (row["name"], row["source"], row["task"], " or ".join(row["inputs"]), row["batch"], _millions(row))
        for row in rows
    ]
    headers = "Model", "Source", "Task", "Input", "Batch", "Parameters"
    click.echo(tabulate(cells, headers, disable_numparse=True, colalign=["left"] * 4 + ["right"] * 2))


def _row(entry: Entry) -> dict[str, Any]:
    return {
        "name": entry.name,
        "source": entry.origin,
        "task": "script" if entry.is_script else entry.recipe.task.value,
        "inputs": [] if entry.is_script else [shape_text(shape) for shape in entry.recipe.shapes],
        "batch": None if entry.is_script else entry.recipe.batch,
        "arguments": entry.recipe.arguments,
        "parameters": None if entry.is_script else entry.parameters,
        "cost": entry.cost,
        "port": entry.port is not None,
    }


def _millions(row: dict[str, Any]) -> str:
    return "unknown" if row["parameters"] is None else f"{row['parameters'] / 1e6:.1f} M"
