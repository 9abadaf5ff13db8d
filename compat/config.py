"""`compat.toml`: the lasting settings of one working folder."""

import math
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

FILE_NAME = "compat.toml"
LIBRARIES = ("torchvision", "timm", "flowvision")
MAX_SAMPLE_VALUES = 3 * 4096 * 4096
MAX_SAMPLE_DIMENSIONS = 5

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
    input: str | None = None
    batch: _Count | None = None


@dataclass(frozen=True)
class Config:
    candidate: _Text | None = None
    reference: _Text | None = None
    device: Device | None = None
    input: str | None = None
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
    suites: dict[str, list[str]] = field(default_factory=dict)
    recipes: dict[str, Adjustment] = field(default_factory=dict)
    waivers: tuple[Waiver, ...] = ()


def load_config(folder: Path) -> Config:
    """The settings in the folder's `compat.toml`, or the defaults where there is none."""
    path = folder / FILE_NAME
    if not path.exists():
        return Config()
    try:
        document = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"))
        return _checked(Config(**{key: _setting(key, value) for key, value in document.items()}))
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (msgspec.DecodeError, InputError) as error:
        raise InputError(f"{path}: {error}") from None


def parse_shape(text: str) -> tuple[int, ...]:
    """The shape of one sample, from a text such as `3x32x32`."""
    sizes = re.split(r"\s*[xX×]\s*", text.strip())
    if not all(re.fullmatch(r"0*[1-9][0-9]{0,17}", size) for size in sizes):
        raise InputError(f"{text!r} is not a shape: give positive whole numbers joined by x, such as 3x32x32")
    shape = tuple(map(int, sizes))
    if len(shape) > MAX_SAMPLE_DIMENSIONS:
        raise InputError(f"{text!r} has {len(shape)} dimensions; a sample has at most {MAX_SAMPLE_DIMENSIONS}")
    if math.prod(shape) > MAX_SAMPLE_VALUES:
        raise InputError(f"{text!r} is too large: a sample has at most {MAX_SAMPLE_VALUES:,} values (3x4096x4096)")
    return shape


def _setting(key: str, value: object) -> Any:
    kinds: dict[str, Any] = {setting.name: setting.type for setting in fields(Config)}
    if key not in kinds:
        near = get_close_matches(key.lower(), kinds, n=1)
        hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(kinds)}"
        raise InputError(f"unknown key {key!r}; {hint}")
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
