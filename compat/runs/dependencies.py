"""What a user's model imported and read, so that its row is neither kept nor merged after a change to that."""

import contextlib
import os
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import msgspec

from compat.catalog import Entry
from compat.environments import home
from compat.errors import InputError
from compat.protocol import digests
from compat.protocol.recipe import Recipe
from compat.protocol.text import on_disk
from compat.results import claim, store
from compat.results.folder import file_stem, write_own
from compat.results.job import Dependencies, JobResult
from compat.results.schema import Run, same_form
from compat.sides.launcher import PACKAGE
from compat.sides.pair import Sides

_INSTALLED = re.compile(r"/lib(64)?/python3[.\d]*/")


def forget(sides: Sides) -> None:
    for side in sides.both:
        side.files_read, side.variables_read = {}, set()


def gather(sides: Sides, entry: Entry) -> Dependencies | None:
    """Since `forget`. None for a model of the catalog, which the header's library versions define."""
    if not entry.recipe.location:
        return None
    folder, ours = _folder(entry), (f"{PACKAGE}/", f"{home()}/")

    def is_users(path: str) -> bool:
        return not (_INSTALLED.search(path.removeprefix(str(folder))) or path.startswith(ours))

    def name(path: str) -> str:
        """`..` leads up from where the folder really is, if it is a link."""
        inside = Path(path).is_relative_to(folder)
        if Path(path).is_relative_to(Path.home()) and not folder.is_relative_to(Path.home()) and not inside:
            return f"~/{Path(path).relative_to(Path.home())}"  # The way from the folder would spell out the home.
        return str(Path(path).relative_to(folder)) if inside else os.path.relpath(path, folder.resolve())

    files = sides.candidate.files_read | sides.reference.files_read
    # The same on any machine and beside any candidate: only the reference's, and no data from outside the project.
    project = (f"{folder}/", f"{sides.reference.worker.folder}/")
    defining = {
        f"{Path(path).name}={content}"
        for path in sides.reference.files_read
        if is_users(path) and (path.endswith(".py") or path.startswith(project))
        if (content := digests.content_digest(path))
    }
    return Dependencies(
        {name(path): digest for path, digest in files.items() if is_users(path)},
        dict.fromkeys(sides.candidate.variables_read | sides.reference.variables_read, ""),
        digests.digest(sorted(defining))[:12] if defining else "",
    )


def sources(sides: Sides, recipes: Collection[Recipe]) -> Iterator[str]:
    """Yields the text of these models' own files, and of the user's modules that they have imported."""
    imported = (path for side in sides.both for path in side.files_read if not _INSTALLED.search(path))
    for path in {*(recipe.location for recipe in recipes), *imported} if recipes else ():
        if path.endswith(".py"):
            with contextlib.suppress(OSError):
                yield Path(on_disk(path)).read_text(encoding="utf-8", errors="replace")


def as_sent(found: Dependencies, entry: Entry, sent_at: float) -> Dependencies:
    """A cluster's worker read copies, so this puts the digests of the originals in their place."""

    def digest(path: Path) -> str:
        with contextlib.suppress(OSError):
            if path.stat().st_ctime > sent_at:
                return "changed since it was sent"
        return digests.file_digest(str(path))

    return replace(found, files={name: digest(_path(entry, name)) for name in found.files})


def record(run: Run, result: JobResult, folder: Path) -> Run:
    if (found := result.dependencies) is None:
        return run
    found, definitions = replace(found, variables=_variables(found.variables)), dict(run.run.definitions)
    for name in (model.name for model in result.models):
        write_own(folder, _file_name(name), msgspec.json.encode(found))
        definitions[name] += f"+{found.digest}" if found.digest else ""
    return replace(run, run=replace(run.run, definitions=definitions))


def refuse_changed(entries: Iterable[Entry], folder: Path) -> None:
    """For `--resume`, among the models that the run in `folder` finished."""
    if (earlier := claim.latest_results(folder)) is None:
        return
    # A model that was given up has read nothing that its row could depend on.
    done = {same_form(model.name) for model in store.read_run(earlier).models if model.train}
    for entry in entries:
        if same_form(entry.name) in done and entry.recipe.location:
            if not (file := earlier / _file_name(entry.name)).exists():
                raise InputError(
                    f"--resume: {earlier} does not say which files {entry.name} depends on, as a folder that "
                    "compat report wrote never does; run without --resume"
                )
            try:
                then = msgspec.json.decode(file.read_bytes(), type=Dependencies)
            except msgspec.DecodeError:
                raise InputError(f"--resume: {file} is damaged; run without --resume") from None
            changed = [name for name, old in then.files.items() if digests.file_digest(str(_path(entry, name))) != old]
            changed += [f"${name}" for name, _ in _variables(then.variables).items() - then.variables.items()]
            if changed:
                raise InputError(
                    f"--resume: {min(changed)}, which {entry.name} depends on, has changed since its row; "
                    "run without --resume"
                )


def _folder(entry: Entry) -> Path:
    location = Path(entry.recipe.location)
    return location.parent if location.is_absolute() else Path(entry.recipe.root).absolute()


def _path(entry: Entry, name: str) -> Path:
    return Path(name).expanduser() if name.startswith("~/") else _folder(entry) / name


def _variables(names: Iterable[str]) -> dict[str, str]:
    """Too short a digest to confirm a guess at a secret."""
    return {name: digests.variable_digest(os.environ.get(name))[:4] for name in sorted(names)}


def _file_name(model: str) -> str:
    return f"logs/{file_stem(same_form(model))}.dependencies.json"
