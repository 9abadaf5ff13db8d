"""Messages between processes: frozen dataclasses as JSON. They are data, and are never unpickled."""

import base64
import dataclasses
import json
import math
import types
import typing
from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any

from compat.protocol.text import readable


def encode(message: object) -> bytes:
    return json.dumps(_plain(message), separators=(",", ":")).encode()


def encode_reply(message: object) -> bytes:
    """As valid UTF-8, even if a model's message or file name is not."""
    return json.dumps(_plain(message), separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, str):
        return readable(value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    return {name: _plain(getattr(value, name)) for name in _field_types(type(value))}


_field_types: Callable[[Any], dict[str, Any]] = cache(typing.get_type_hints)


def decode(kind: Any, value: Any) -> Any:
    """Parsed JSON as a `kind`. The worker has no library for this."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if value is None or kind is Any:
        return value
    if origin in (types.UnionType, typing.Union):
        return decode(arguments[0], value)
    if origin is tuple:
        return tuple(decode(arguments[0], item) for item in value)
    if origin is dict:
        return {key: decode(arguments[1], item) for key, item in value.items()}
    if kind is bytes:
        return base64.b64decode(value)
    if dataclasses.is_dataclass(kind):
        return typing.cast(Any, kind)(**{name: decode(_field_types(kind)[name], item) for name, item in value.items()})
    return kind(value)
