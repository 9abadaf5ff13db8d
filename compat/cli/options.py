"""The options that several commands share, and the settings that they and `compat.toml` come to."""

import math
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
lazy from packaging.requirements import Requirement

from compat.errors import HarnessError, InputError
from compat.frameworks import DEFAULT_CANDIDATE, DEFAULT_REFERENCE, RELEASE_FORMS
from compat.frameworks.base import ALL_SHIMS
from compat.shapes import parse_shape
lazy from compat.catalog import Entry, cautions, resolve
lazy from compat.config import Config, load_config
lazy from compat.environments.packages import library_pin, parse_requirements
lazy from compat.render import print_tables, write_reports
lazy from compat.results.merge import passed
lazy from compat.results.schema import Run
lazy from compat.sides.device import choose_device
lazy from compat.sides.pair import Environments
lazy from compat.sides.settings import Settings

MOST_STEPS = 500
MOST_BATCH = 1024
MOST_SEED = 2**31 - 1
DEFAULT_OUT = "compat-out"

candidate_option = click.option(
    "--candidate", metavar="SPEC", help=f"{RELEASE_FORMS}, a wheel or a Python (default {DEFAULT_CANDIDATE})."
)
shims_option = click.option("--shims", is_flag=True, help="Judge the candidate with compat's shims on.")
env_option = click.option("--env", multiple=True, metavar="KEY=VALUE", help="Set for the candidate, before its import.")
with_option = click.option(
    "--with", "packages", multiple=True, metavar="PACKAGE[==VERSION]", help="Install it for both sides."
)
reference_option = click.option("--reference", metavar="SPEC", help=f"In the same forms (default {DEFAULT_REFERENCE}).")


def _all[Command: Callable[..., Any]](*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def side_options[Command: Callable[..., Any]](command: Command) -> Command:
    return _all(
        candidate_option,
        reference_option,
        click.option(
            "--device",
            type=click.Choice(["auto", "cpu", "cuda"], case_sensitive=False),
            help="auto: CUDA if both sides can use it.",
        ),
        click.option(
            "--seed", type=click.IntRange(0, MOST_SEED), metavar="N", help="Of all weights and inputs (default 0)."
        ),
        env_option,
        click.option(
            "--out", type=click.Path(path_type=Path), metavar="DIR", help=f"For the results (default {DEFAULT_OUT})."
        ),
        click.option(
            "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Jobs at once (default: one to a core)."
        ),
        click.option("--timeout", type=float, metavar="SECONDS", help="For each side's work on a model (default 900)."),
    )(command)


def model_options[Command: Callable[..., Any]](command: Command) -> Command:
    return _all(
        click.option(
            "--models", multiple=True, metavar="A,B", help="Names, globs, file.py[:callable] or module:callable."
        ),
        click.option(
            "--suite",
            multiple=True,
            metavar="NAME",
            help="smoke, release, jobs, families, flowvision, ports, torchvision, timm, or your own.",
        ),
        click.option("--input", metavar="3x32x32", help="The shape of one sample (default: the model's recipe)."),
        click.option("--batch", type=click.IntRange(1, MOST_BATCH), metavar="N", help="Default: the model's recipe."),
        with_option,
    )(command)


def out_folder(out: Path | str | None) -> Path:
    return Path(os.path.expanduser(out or DEFAULT_OUT))  # noqa: PTH111 (pathlib's raises on an unknown user)


def _wanted(given: Sequence[str], lasting: Sequence[str]) -> list[Requirement]:
    """Returns the packages of the command line, and those of `compat.toml` that it does not name."""
    named = parse_requirements(given)
    return named + [other for other in parse_requirements(lasting) if all(other.name != one.name for one in named)]


class Choices:
    """The command line, over `compat.toml`, over the defaults."""

    def __init__(self, options: dict[str, Any]) -> None:

        self._options = options
        config = load_config(Path.cwd())
        self._wanted = _wanted(options["packages"], config.packages) if "packages" in options else []
        pins = {name: version for wanted in self._wanted for name, version in library_pin(wanted).items()}
        self.config: Config = replace(config, libraries=config.libraries | pins)
        for name, most in (("steps", MOST_STEPS), ("batch", MOST_BATCH), ("seed", MOST_SEED)):
            if (getattr(self.config, name) or 0) > most:
                raise InputError(f"compat.toml: {name}: at most {most}")
        if not 0 < self.get("timeout", 1) < math.inf:
            raise InputError("--timeout: give a number of seconds above 0")
        # Before the minutes that a first set-up takes.
        nearest = next(each for each in (self.folder, *self.folder.absolute().parents) if each.exists())
        if "out" in options and not nearest.is_dir():
            raise InputError(f"{self.folder} is not a folder: choose another --out")

    def get(self, name: str, default: Any = None) -> Any:
        chosen = (self._options.get(name), getattr(self.config, name, None), default)
        return next((each for each in chosen if each is not None and each != ()), default)

    @property
    def folder(self) -> Path:
        return out_folder(self.get("out"))

    @property
    def flags(self) -> dict[str, str]:
        flags = dict(self.config.env)
        for text in self._options["env"]:
            name, equals, value = text.partition("=")
            if not equals or not name:
                raise InputError(f"--env {text}: write it as KEY=VALUE")
            flags[name] = value
        return flags

    @property
    def pretrained(self) -> bool:
        return bool(self._options.get("pretrained"))

    @property
    def packages(self) -> tuple[str, ...]:
        # timm itself is there already, but not what its loader needs.
        return (*(str(wanted) for wanted in self._wanted if not library_pin(wanted)), *["timm"] * self.pretrained)

    @property
    def shard(self) -> tuple[int, int]:
        match = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", text := self.get("shard", "1/1"))
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise InputError(f"--shard {text}: write it as I/N, with I from 1 to N")
        return int(match[1]), int(match[2])

    @property
    def input(self) -> tuple[int, ...] | None:
        return None if self.get("input") is None else parse_shape(self.get("input"))

    def entries(self) -> list[Entry]:
        """Only a command that has `--script` gets scripts, also from a suite."""
        is_named, takes_scripts = self._options["models"] or self._options["suite"], "script" in self._options
        scripts = self._options.get("script") or (self.config.scripts if takes_scripts and not is_named else ())
        if not is_named and not scripts:
            raise InputError(
                "name the models: --models resnet50, or --suite smoke" + ", or --script train.py" * takes_scripts
            )
        given = {name: self._options[name] for name in ("input", "batch")}
        entries = resolve(
            self._options["models"],
            self._options["suite"],
            self.config,
            Path.cwd(),
            pretrained=self.pretrained,
            scripts=scripts,
            **given,
        )
        if not (entries := [entry for entry in entries if takes_scripts or not entry.is_script]):
            raise InputError("these are all training scripts, which only compat run takes")
        for caution in cautions(entries, self.config, Path.cwd()):
            click.echo(f"Note: {caution}", err=True)
        return entries

    def settings(self, checks: Sequence[str] = ()) -> Settings:
        """The device is as asked, and so may be `auto`."""

        chosen = {name: self.get(name) for name in ("seed", "steps", "timeout", "cache_gb", "fresh_reference")}
        return Settings(
            self.get("candidate", DEFAULT_CANDIDATE),
            self.get("reference", DEFAULT_REFERENCE),
            device=self.get("device", "auto"),
            checks=tuple(checks),
            flags=self.flags,
            libraries=self.config.libraries,
            packages=self.packages,
            pretrained=self.pretrained,
            shims=ALL_SHIMS if self._options.get("shims") else "",
            tries_shims=bool(self._options.get("try_shims")),
            **{name: value for name, value in chosen.items() if value is not None},
        )

    def environments(self, checks: Sequence[str] = (), settings: Settings | None = None) -> tuple[Environments, str]:
        """With the environments built, and why it is on the CPU if a GPU was welcome."""

        environments = Environments(settings := settings or self.settings(checks))
        device, note = choose_device(settings.device, environments.reference, environments.candidate, settings.flags)
        environments.settings = replace(settings, device=device)
        if note:
            click.echo(f"Running on the CPU: {note}", err=True)
        return environments, note


def publish(run: Run, folder: Path) -> None:
    """Write and print the tables, and exit with the run's status."""

    write_reports(run, folder)
    print_tables(run)
    click.echo(f"Results are in {folder}", err=True)
    if run.run.crashed and run.run.command == "ops":
        raise HarnessError(f"compat itself failed on {run.run.crashed[0]}, and {folder / 'logs'} says where")
    raise SystemExit(0 if (run.recheck.succeeded if run.recheck else passed(run)) else 1)
