"""`compat recheck`."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from compat.cli.options import Choices, out_folder, publish, side_options
from compat.cli.writes_run import WritesRun
from compat.errors import InputError
from compat.frameworks import DEFAULT_CANDIDATE
from compat.frameworks.base import ALL_SHIMS
lazy from compat.catalog import Entry, resolve
lazy from compat.catalog.libraries import LIBRARIES
lazy from compat.catalog.scripts import SCRIPT
lazy from compat.config import Config
lazy from compat.environments.sources import DEFAULT_LIBRARIES
lazy from compat.results.recheck import cheapest_holders, chosen_findings, held_by, retries
lazy from compat.results.schema import Header, Run
lazy from compat.results.settings import repeatable_flags
lazy from compat.results.store import absent_reproducers, read_reproducers, read_run, results_path
lazy from compat.runs.output import inherited_flags
lazy from compat.runs.plan import Plan
lazy from compat.runs.recheck import run_recheck
lazy from compat.sides.settings import Settings

DEFAULT_OUT = "compat-recheck"


class _WritesAnotherRun(WritesRun):
    def folder(self, params: dict[str, Any]) -> Path:
        folder, earlier = out_folder(params["out"] or DEFAULT_OUT), params.get("path")
        if earlier and earlier.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{folder} holds the run that is to be rechecked: choose another --out")
        return folder


@click.command(cls=_WritesAnotherRun)
@click.argument("path", metavar="RUN", type=click.Path(path_type=Path))
@click.argument("patterns", metavar="[FINDING]...", nargs=-1)
@click.option("--all", "all_models", is_flag=True, help="Train every model that they stop, not only the cheapest.")
@side_options
def recheck(path: Path, patterns: tuple[str, ...], all_models: bool, **options: Any) -> None:
    """Try a run's findings on another build, and exit with 1 unless all are fixed and nothing is new.

    A FINDING is an item of the fix list by its name or number, an id, a glob of ids or an operator. Without one, all
    are tried. The settings are those of RUN, and the results go to compat-recheck unless --out names another folder.
    """

    earlier = read_run(path)
    header, asked = earlier.run, chosen_findings(earlier, patterns)
    own = {"out": DEFAULT_OUT, "seed": header.seed, "device": header.device, "reference": _reference(header)}
    choices = Choices(options | {name: value for name, value in own.items() if options[name] is None})
    tries = retries(earlier, asked, scripts := read_reproducers(earlier, results_path(path).parent))
    if absent := absent_reproducers([finding for finding in asked if finding.repro], scripts):
        click.echo(f"Note: {absent}", err=True)
    entries = _models(earlier, {each.id for each in asked}, choices.config, all_models)
    environments, note = choices.environments(settings=_as_before(choices.settings(header.checks), header, entries))
    if (framework := environments.candidate.framework) != header.candidate.framework:
        raise InputError(
            f"the run's findings are of {header.candidate.framework}, and {framework} cannot show them fixed"
        )
    if not (is_named := bool(choices.get("candidate") or choices.flags.get("PYTHONPATH"))):
        click.echo(f"Note: no --candidate is given, so this tries {DEFAULT_CANDIDATE} as it was released", err=True)
    plan = Plan(entries, choices.folder, choices.get("jobs"), batch=header.batch, input=header.input, device_note=note)
    publish(run_recheck(environments, earlier, tries, plan, is_named), choices.folder)


def _reference(header: Header) -> str:
    return f"{header.reference.framework}=={header.reference.version.partition('+')[0]}"


def _as_before(settings: Settings, header: Header, entries: Collection[Entry]) -> Settings:

    flags = repeatable_flags(header) | settings.flags
    if dropped := sorted(
        name for name, value in header.flags.items() if value and name not in flags | inherited_flags()
    ):
        raise InputError(
            f"the run had {dropped[0]} set, which cannot be repeated from its results, and without it a fault may "
            f"only seem fixed: give --env {dropped[0]}=VALUE, with nothing after the = if it should be empty"
        )
    needs_packages = any(entry.recipe.source not in LIBRARIES for entry in entries)
    packages = [f"{name}=={version}" for name, version in header.libraries.items() if name not in DEFAULT_LIBRARIES]
    return replace(
        settings,
        steps=header.steps,
        shims=ALL_SHIMS if header.shims else "",
        flags=flags,
        libraries=settings.libraries
        | {name: each for name, each in header.libraries.items() if name in DEFAULT_LIBRARIES},
        packages=(*packages * needs_packages, *["timm"] * (header.pretrained and bool(entries))),
        pretrained=header.pretrained,
    )


def _models(earlier: Run, asked: set[str], config: Config, all_models: bool) -> list[Entry]:

    header, entries = earlier.run, {}
    for model in (each for each in earlier.models if held_by(each) & asked):
        try:
            (entry,) = resolve(
                [SCRIPT + model.name if model.source == "script" else model.name],
                [],
                config,
                Path.cwd(),
                input=header.input,
                batch=header.batch,
                pretrained=header.pretrained,
            )
        except InputError, ValueError:
            click.echo(f"Note: {model.name} is left out, since it is not found from this folder", err=True)
            continue
        if header.migrated or header.definitions.get(model.name, entry.definition()).startswith(entry.definition()):
            entries[model.name] = replace(entry, name=model.name)
        else:
            click.echo(f"Note: {model.name} is left out, since its file or recipe has changed", err=True)
    models = sorted(
        (each for each in earlier.models if each.name in entries),
        key=lambda each: (entries[each.name].cost, each.seconds),
    )
    return [entries[each.name] for each in (models if all_models else cheapest_holders(models, asked))]
