"""The packages of `--with`, in a folder for each side that comes first on its path.

They are resolved for the reference. The candidate gets the same releases, so that both run the same source, except for
a compiled package that does not fit its NumPy.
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
    if wanted.name in DEFAULT_LIBRARIES and wanted.specifier:
        raise InputError(f"--with {text}: choose its version under [libraries] in compat.toml")
    if wanted.specifier and any(wanted.name in each.releases.built_against for each in FRAMEWORKS.values()):
        raise InputError(f"--with {text}: each side keeps the {wanted.name} that its framework was built for")
    return wanted


def add_packages(
    wanted: Sequence[Requirement], reference: Interpreter, candidate: Interpreter, flags: Mapping[str, str]
) -> tuple[Interpreter, Interpreter]:
    if not wanted:
        return reference, candidate
    first, second = _Side(reference, {}), _Side(candidate, flags)
    python = "{}.{}".format(*min(first.installed.version, second.installed.version))
    # Packages count on what PyTorch brings along, such as filelock and Jinja, without asking for it.
    brought = [each for each in first.installed.framework_requires if not Requirement(each).marker]
    texts, fixed = [*map(str, wanted), *brought], {**first.held, "timm": reference.libraries["timm"]}
    title = ", ".join(map(str, wanted))

    def resolve(folder: Path) -> None:
        pins = first.resolve(texts, fixed, first.installed.versions, python, folder)
        first.install(pins, folder)

    def refit(folder: Path) -> None:
        pins = _read_pins(theirs)
        # Also one that the reference's interpreter has, such as SciPy.
        both = metadata.distributions(path=[str(theirs / _TARGET), *first.installed.path])
        compiled = [each for each in both if pins.get(_name(each)) == each.version and _is_compiled(each)]
        unfit = [_name(each) for each in compiled if not _fits(each, second.held)]
        if unfit:
            asked = [*unfit, *(str(each) for each in wanted if each.name in unfit)]
            fitting = second.resolve(asked, second.held, pins, python, folder)
            pins = {**fitting, **pins, **{name: fitting[name] for name in unfit}}
        second.install(pins, folder)

    try:
        theirs = store.build_once(first.folder(texts, fixed, python), _PINS, f"{title} for the reference", resolve)
        # A candidate that is the same interpreter shares the folder.
        same = first.folder() == second.folder()
        ours = theirs if same else second.folder(_read_pins(theirs))
        store.build_once(ours, _PINS, f"{title} for the candidate", refit)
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
        self, wanted: Iterable[str], fixed: Mapping[str, str], preferred: Mapping[str, str], python: str, folder: Path
    ) -> dict[str, str]:
        (folder / "wanted.txt").write_text("\n".join(wanted))
        (folder / "constraints.txt").write_text("\n".join(_lines(fixed)))
        (folder / "overrides.txt").write_text("\n".join(f"{name}; python_version < '0'" for name in _NEVER_INSTALLED))
        (folder / _PINS).write_text("\n".join(_lines(preferred)))  # uv keeps what it can of an earlier answer.
        files = "wanted.txt", "--constraints=constraints.txt", "--overrides=overrides.txt", f"--output-file={_PINS}"
        options = "--python", self.installed.executable, "--python-version", python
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
    return dict(re.findall(r"^([\w.-]+)==(\S+)", (folder / _PINS).read_text(), re.MULTILINE))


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
