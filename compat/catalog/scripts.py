"""Training scripts: the user's own, as a command line, and the catalog's jobs."""

import os
import shlex
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path

from compat.catalog import data
from compat.catalog.entry import UNMEASURED_COST, Entry
from compat.catalog.files import checked_file, shown_path
from compat.errors import InputError
from compat.protocol.digests import file_digest
from compat.protocol.recipe import Recipe, Source
from compat.protocol.text import on_disk
from compat.results.secrets import HIDDEN, is_secret_name, without_secrets

SCRIPT, JOB = "script:", "job:"
"""How a suite names one of the user's scripts, and one of the catalog's."""
JOBS = data.FOLDER / "jobs"


def job_names() -> list[str]:
    return [f"{JOB}{path.stem}" for path in sorted(JOBS.glob("*.py"))]


def job_entry(name: str) -> Entry:
    if name not in job_names():
        near = get_close_matches(name, job_names(), n=1)
        raise InputError(f"there is no {name}" + (f"; did you mean {near[0]}?" if near else ""))
    return _entry(name, JOBS / f"{name.removeprefix(JOB)}.py", [], "job")


def script_entry(command: str, folder: Path) -> Entry:
    try:
        words = [command] if os.path.isfile(folder / on_disk(command)) else shlex.split(command)  # noqa: PTH113 (never raises)
    except ValueError as error:
        raise InputError(f"--script {command}: {str(error).lower()}") from None
    if words[1:] and Path(words[0]).name.rstrip("0123456789.") == "python":
        del words[0]
    if not words or words[0].startswith("-"):
        raise InputError("--script: give the file and then its arguments, as in --script 'train.py --epochs 90'")
    path = checked_file(folder / os.path.expanduser(on_disk(words[0])), folder)  # noqa: PTH111 (raises on an unknown user)
    return _entry(" ".join(map(_quoted, [shown_path(path, folder), *_shown(words[1:])])), path, words[1:], "script")


def secrets_of(entry: Entry) -> set[str]:
    """Returns the values that a script's command line gives to such options as `--token`."""
    return _secrets_among(entry.recipe.arguments["argv"]) if entry.is_script else set()


def _secrets_among(words: list[str]) -> set[str]:
    pairs = [*pairwise(words), *(word.partition("=")[::2] for word in words)]
    options = ((name.lstrip("-").replace("-", "_"), value) for name, value in pairs if name.startswith("-") or value)
    return {value for name, value in options if is_secret_name(name) and len(value) > 3 and value[0] != "-"}


def _shown(words: list[str]) -> list[str]:
    secrets = _secrets_among(words)
    home = str(Path.home()).rstrip("/")
    hidden = (without_secrets(word, secrets) for word in words)
    return [f"~{word.removeprefix(home)}" if home and word.startswith(f"{home}/") else word for word in hidden]


def _quoted(word: str) -> str:
    return shlex.quote(word) if not word or set(word.replace(HIDDEN, "")) & set(" \t\n'\"\\") else word


def _entry(name: str, path: Path, arguments: list[str], origin: str) -> Entry:
    recipe = Recipe(Source.SCRIPT, "", location=str(path), arguments={"argv": arguments})
    cost = data.stored_seconds().get(name, UNMEASURED_COST)
    return Entry(name, recipe, origin, parameters=0, cost=cost, code=file_digest(str(path)))
