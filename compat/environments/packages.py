"""The packages of `--with`, in a folder for each side that comes first on its path.

They are resolved once, for the older of the two Pythons. Both sides get those releases, so that they run the same
source, except for a compiled package that does not fit a side's Python or NumPy.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import metadata
from pathlib import Path

import msgspec
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from compat.environments import installer, store
from compat.environments.failures import last_words
from compat.environments.interpreter import READ_ONLY, Interpreter, answer, complaint, run_script
from compat.environments.sources import DEFAULT_LIBRARIES
from compat.errors import HarnessError, InputError
from compat.frameworks import FRAMEWORKS

_PINS = "pins.txt"
_TARGET = "site-packages"
# A package may ask for these, and gets the side's own. The dependencies of the other library, timm, bring no framework.
_NEVER_INSTALLED = (*FRAMEWORKS, "torchvision", "flowvision")


@dataclass(frozen=True)
class _Installed:
    executable: str
    version: tuple[int, int]
    abi: str
    path: list[str]
    versions: dict[str, str]
    framework_requires: list[str]


def parse_requirements(texts: Iterable[str]) -> list[Requirement]:
    return sorted({_requirement(text) for text in texts}, key=str)


def _requirement(text: str) -> Requirement:
    try:
        wanted = Requirement(text)
    except InvalidRequirement:
        wanted = None
    if wanted is None or wanted.url or wanted.marker or wanted.name.endswith((".whl", ".txt", ".tar.gz")):
        raise InputError(f"--with {text!r}: name one package of the index, as PACKAGE or PACKAGE==VERSION")
    wanted.name = canonicalize_name(wanted.name)
    if wanted.name in FRAMEWORKS:
        raise InputError(f"--with {text}: choose the frameworks with --reference and --candidate")
    if wanted.name in DEFAULT_LIBRARIES and wanted.specifier and not library_pin(wanted):
        raise InputError(f"--with {text}: give one version of a model library, as {wanted.name}==VERSION")
    if wanted.specifier and any(wanted.name in each.releases.built_against for each in FRAMEWORKS.values()):
        raise InputError(f"--with {text}: each side keeps the {wanted.name} that its framework was built for")
    return wanted


def library_pin(wanted: Requirement) -> dict[str, str]:
    """Returns the version of a model library that this requirement chooses, if it chooses one."""
    exact = re.fullmatch(r"==([\w.+]+)", str(wanted.specifier))
    return {wanted.name: exact[1]} if exact and wanted.name in DEFAULT_LIBRARIES else {}


def add_packages(
    wanted: Sequence[Requirement], reference: Interpreter, candidate: Interpreter, flags: Mapping[str, str]
) -> tuple[Interpreter, Interpreter]:
    if not wanted:
        return reference, candidate
    first, second = _Side(reference, {}), _Side(candidate, flags)
    older = min(first, second, key=lambda side: side.installed.version)
    # Packages count on what PyTorch brings along, such as filelock and Jinja, without asking for it.
    brought = [each for each in first.installed.framework_requires if not Requirement(each).marker]
    texts, title = [*map(str, wanted), *brought], ", ".join(map(str, wanted))
    fixed = {**(first.held if older is first else {}), "timm": reference.libraries["timm"]}

    def resolve(folder: Path) -> None:
        older.install(older.resolve(texts, fixed, older.installed.versions, folder), folder)

    def refit(side: _Side, folder: Path) -> None:
        pins, newer = _read_pins(common), side.installed.version != older.installed.version
        # Also one that the interpreter has already, such as SciPy.
        both = metadata.distributions(path=[str(common / _TARGET), *older.installed.path])
        compiled = [each for each in both if pins.get(_name(each)) == each.version and _is_compiled(each)]
        unfit = [_name(each) for each in compiled if newer or not _fits(each, side.held)]
        if unfit or newer:
            asked = [*unfit, *(texts if newer else (str(each) for each in wanted if each.name in unfit))]
            own = {name: version for name, version in side.installed.versions.items() if newer and name in unfit}
            fitting = side.resolve(asked, side.held, pins | own, folder, as_wheels=unfit)
            pins = {**fitting, **pins, **{name: fitting[name] for name in unfit}}
        side.install(pins, folder)

    def folder_of(side: _Side, role: str) -> Path:
        if older is first and side.folder() == first.folder():
            return common
        folder = side.folder(_read_pins(common))
        return store.build_once(folder, _PINS, f"{title} for the {role}", lambda draft: refit(side, draft))

    try:
        common = store.build_once(older.folder(texts, fixed), _PINS, title, resolve)
        theirs, ours = folder_of(first, "reference"), folder_of(second, "candidate")
    except installer.NoSuchRelease as error:
        raise InputError(f"--with {title}: it cannot be installed beside the frameworks: {error}") from error
    shown = {each.name for each in wanted} | {_name(each) for each in _distributions(theirs) if _uses_framework(each)}
    versions = {name: version for name, version in _read_pins(theirs).items() if name in shown}
    return (
        replace(reference, packages=theirs / _TARGET, libraries={**versions, **reference.libraries}),
        replace(candidate, packages=ours / _TARGET, libraries={**versions, **candidate.libraries}),
    )


class _Side:
    def __init__(self, interpreter: Interpreter, flags: Mapping[str, str]) -> None:
        arguments = [interpreter.framework, *([str(interpreter.support)] if interpreter.support else [])]
        result = run_script(interpreter.python, interpreter.environ(flags) | READ_ONLY, "installed", *arguments)
        if not (text := answer(result)):
            raise HarnessError(f"{interpreter.python} cannot list its packages: {last_words(complaint(result))}")
        found = msgspec.json.decode(text, type=_Installed)
        versions: dict[str, str] = {canonicalize_name(name): each for name, each in sorted(found.versions.items())}
        self.installed = replace(found, versions=versions)
        bound = FRAMEWORKS[interpreter.framework].releases.built_against
        self.held = {name: versions[name] for name in bound if name in versions}

    def folder(self, *contents: object) -> Path:
        """Not by the framework's version: each nightly build would get a folder of its own."""
        others = {name: each for name, each in self.installed.versions.items() if name not in FRAMEWORKS}
        return store.folder_for("packages", self.installed.abi, others, *contents)

    def resolve(
        self,
        wanted: Iterable[str],
        fixed: Mapping[str, str],
        preferred: Mapping[str, str],
        folder: Path,
        as_wheels: Iterable[str] = (),
    ) -> dict[str, str]:
        (folder / "wanted.txt").write_text("\n".join(wanted))
        (folder / "constraints.txt").write_text("\n".join(_lines(fixed)))
        (folder / "overrides.txt").write_text("\n".join(f"{name}; python_version < '0'" for name in _NEVER_INSTALLED))
        (folder / _PINS).write_text("\n".join(_lines(preferred)))  # uv keeps what it can of an earlier answer.
        files = "wanted.txt", "--constraints=constraints.txt", "--overrides=overrides.txt", f"--output-file={_PINS}"
        options = "--python", self.installed.executable, *(f"--only-binary={name}" for name in as_wheels)
        installer.uv("pip", "compile", *files, *options, folder=folder)
        return _read_pins(folder)

    def install(self, pins: Mapping[str, str], folder: Path) -> None:
        (folder / _PINS).write_text("\n".join(_lines(pins)))
        (folder / _TARGET).mkdir()
        present = {**self.installed.versions, **{name: pins.get(name) for name in (*self.held, *DEFAULT_LIBRARIES)}}
        if lacking := _lines({name: version for name, version in pins.items() if present.get(name) != version}):
            options = "--no-deps", "--target", _TARGET
            installer.install(lacking, *options, python=self.installed.executable, folder=folder)


def _lines(versions: Mapping[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in sorted(versions.items())]


def _read_pins(folder: Path) -> dict[str, str]:
    return installer.read_pins(folder / _PINS)


def _distributions(folder: Path) -> Iterable[metadata.Distribution]:
    return metadata.distributions(path=[str(folder / _TARGET)])


def _name(distribution: metadata.Distribution) -> str:
    return canonicalize_name(distribution.name or "")


def _requirements(distribution: metadata.Distribution) -> list[Requirement]:
    stated = map(Requirement, distribution.requires or ())
    return [each for each in stated if not each.marker or each.marker.evaluate({"extra": ""})]


def _is_compiled(distribution: metadata.Distribution) -> bool:
    return "-none-any" not in (distribution.read_text("WHEEL") or "")


def _fits(distribution: metadata.Distribution, held: Mapping[str, str]) -> bool:
    return all(
        each.specifier.contains(held[name], prereleases=True)
        for each in _requirements(distribution)
        if (name := canonicalize_name(each.name)) in held
    )


def _uses_framework(distribution: metadata.Distribution) -> bool:
    return any(canonicalize_name(each.name) in FRAMEWORKS for each in _requirements(distribution))
