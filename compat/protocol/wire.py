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

Convert = Callable[[Any], Any]
_for_each_type: Callable[[Callable[[Any], Convert]], Callable[[Any], Convert]] = cache


def encode(message: object) -> bytes:
    return json.dumps(_plain(message), separators=(",", ":")).encode()


def encode_reply(message: object) -> bytes:
    """As valid UTF-8, even if a model's message or file name is not."""
    return json.dumps(_plain(message), separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


def _plain(value: Any) -> Any:
    return _encoder(type(value))(value)


def _same(value: Any) -> Any:
    return value


@_for_each_type
def _encoder(kind: Any) -> Convert:
    if issubclass(kind, Enum):
        return lambda value: value._value_
    if issubclass(kind, str):
        return readable
    if issubclass(kind, (int, type(None))):
        return _same
    if issubclass(kind, float):
        return lambda value: value if math.isfinite(value) else str(value)
    if issubclass(kind, bytes):
        return lambda value: base64.b64encode(value).decode()
    if issubclass(kind, dict):
        return lambda value: {_plain(key): _plain(item) for key, item in value.items()}
    if issubclass(kind, (list, tuple)):
        return lambda value: [_plain(item) for item in value]
    names = tuple(typing.get_type_hints(kind))
    return lambda value: {name: _encoder(type(item := getattr(value, name)))(item) for name in names}


def decode(kind: Any, value: Any) -> Any:
    """Parsed JSON as a `kind`. The worker has no library for this."""
    return None if value is None else _decoder(kind)(value)


@_for_each_type
def _decoder(kind: Any) -> Convert:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is Any:
        return _same
    if origin in (types.UnionType, typing.Union):
        return _decoder(arguments[0])
    if origin is tuple:
        return lambda value: tuple(decode(arguments[0], item) for item in value)
    if origin is dict:
        return lambda value: {key: decode(arguments[1], item) for key, item in value.items()}
    if kind is bytes:
        return base64.b64decode
    built: Callable[..., Any] = kind
    if dataclasses.is_dataclass(kind):
        fields = typing.get_type_hints(kind)
        return lambda value: built(**{name: decode(fields[name], item) for name, item in value.items()})
    return built
