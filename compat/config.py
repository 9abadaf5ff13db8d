"""`compat.toml`: the lasting settings of one working folder."""

import os
import re
import sys
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec
from msgspec import Meta

from compat.errors import InputError
from compat.protocol.recipe import Task
from compat.results.waivers import Waiver
from compat.shapes import WrittenShape, parse_shape

FILE_NAME = "compat.toml"
LIBRARIES = ("torchvision", "timm", "flowvision")
MAX_DEPTH = 32
MAX_BYTES = 4 << 20

# The keys that Python cannot take as names.
_FIELDS = {"with": "packages"}
_KEYS = {name: key for key, name in _FIELDS.items()}

Device = Literal["auto", "cpu", "cuda"]
DEVICES = get_args(Device)

_Count = Annotated[int, Meta(ge=1)]
_Text = Annotated[str, Meta(pattern=r"\S")]
# The upper bound keeps out TOML's `inf`.
_Amount = Annotated[float, Meta(gt=0, le=sys.float_info.max)]


class Adjustment(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One `[recipes.NAME]` table. What it leaves out stays as the catalog has it."""

    task: Task | None = None
    arguments: dict[str, Any] = {}
    none: tuple[str, ...] = ()
    """Arguments passed as None, which TOML cannot spell."""
    input: WrittenShape | None = None
    batch: _Count | None = None


@dataclass(frozen=True)
class Config:
    candidate: _Text | None = None
    reference: _Text | None = None
    device: Device | None = None
    input: WrittenShape | None = None
    batch: _Count | None = None
    steps: _Count | None = None
    seed: Annotated[int, Meta(ge=0)] | None = None
    checks: tuple[str, ...] | None = None
    env: dict[str, str] = field(default_factory=dict)
    out: _Text | None = None
    jobs: _Count | None = None
    timeout: _Amount | None = None
    cluster: _Text | None = None
    cache_gb: Annotated[float, Meta(ge=0, le=sys.float_info.max)] = 5.0
    libraries: dict[str, _Text] = field(default_factory=dict)
    packages: tuple[_Text, ...] = ()
    scripts: tuple[_Text, ...] = ()
    suites: dict[str, list[str]] = field(default_factory=dict)
    recipes: dict[str, Adjustment] = field(default_factory=dict)
    waivers: tuple[Waiver, ...] = ()


def load_config(folder: Path) -> Config:
    """The settings in the folder's `compat.toml`, or the defaults where there is none."""
    path = folder / FILE_NAME
    if not path.exists():
        return Config()
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"it is too large: the limit is {MAX_BYTES >> 20} MB")
        document = _parsed(path.read_text(encoding="utf-8-sig"))
        return _checked(Config(**{_FIELDS.get(key, key): _setting(key, value) for key, value in document.items()}))
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (msgspec.DecodeError, ValueError, InputError) as error:
        raise InputError(f"{path}: {error}") from None


def _parsed(text: str) -> dict[str, Any]:
    too_deep = InputError(f"it is nested too deeply: the limit is {MAX_DEPTH} levels")
    # The parser's memory grows with the square of a dotted key's length.
    if re.search(r"""(?:\.[ \t]*[\w"'-]+[ \t]*){200}""", text):
        raise too_deep
    try:
        document: dict[str, Any] = msgspec.toml.decode(text)
    except RecursionError:
        raise too_deep from None
    level: list[Any] = [document]
    for _ in range(MAX_DEPTH + 1):
        tables = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        level = [value for table in tables for value in table]
    if level:
        raise too_deep
    return document


def _variable_text(value: object) -> object:
    """`1` and `0` are what every reader of a switch understands. No shell has expanded a `~` here."""
    if isinstance(value, int | float):
        return str(int(value) if isinstance(value, bool) else value)
    return os.path.expanduser(value) if isinstance(value, str) and value.startswith("~/") else value  # noqa: PTH111


def _setting(key: str, value: object) -> Any:
    kinds: dict[str, Any] = {_KEYS.get(setting.name, setting.name): setting.type for setting in fields(Config)}
    if key not in kinds:
        near = get_close_matches(key.lower(), kinds, n=1)
        hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(kinds)}"
        raise InputError(f"unknown key {key!r}; {hint}")
    if key == "env" and isinstance(value, dict):
        value = {name: _variable_text(each) for name, each in value.items()}
    elif key in ("checks", "with", "scripts") and isinstance(value, str):
        value = [value]
    elif key == "device" and isinstance(value, str):
        value = value.lower()
    if get_origin(kinds[key]) is dict and isinstance(value, dict):
        # msgspec does not say which entry of a table it rejected.
        kind = get_args(kinds[key])[1]
        return {name: _converted(f"{key}.{name}", entry, kind) for name, entry in value.items()}
    return _converted(key, value, kinds[key])


def _converted(key: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at `$")
        problem = problem.replace(" | null", "").replace("`str` matching regex '\\\\S'", "a text that is not blank")
        where = key + inner.rstrip("`")
        if "enum value" in problem:
            problem += f"; choose from {', '.join(DEVICES if key == 'device' else (task.value for task in Task))}"
        if "unknown field `py" in problem:
            problem += '; a name with a dot needs quotes, as in [recipes."net.py"]'
        raise InputError(f"{where}: {problem[0].lower()}{problem[1:]}") from None


def _checked(config: Config) -> Config:
    """What types alone cannot say."""
    shapes = {"input": config.input} | {f"recipes.{name}.input": each.input for name, each in config.recipes.items()}
    for key, text in shapes.items():
        try:
            if text is not None:
                parse_shape(text)
        except InputError as error:
            raise InputError(f"{key}: {error}") from None
    for library, version in config.libraries.items():
        if library not in LIBRARIES:
            raise InputError(f"libraries.{library}: only {', '.join(LIBRARIES)} can be pinned")
        if not re.fullmatch(r"[0-9][0-9A-Za-z.+]*", version):
            raise InputError(f'libraries.{library}: {version!r} is not a version, such as "0.6.13"')
    for name in config.env:
        if not name or "=" in name or "\0" in name + config.env[name]:
            raise InputError(f"env: {name!r} cannot be set as an environment variable")
    for name, adjustment in config.recipes.items():
        for argument, value in adjustment.arguments.items():
            if msgspec.json.decode(msgspec.json.encode(value)) != value:
                raise InputError(f"recipes.{name}.arguments.{argument}: dates, inf and nan cannot be passed")
    return config
