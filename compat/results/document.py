"""The JSON files that carry a format number: read whole or refused by name, and written atomically."""

import json
import os
import uuid
from pathlib import Path
from typing import Any

import msgspec

from compat.errors import InputError
from compat.results.schema import FORMAT

PARTIAL = ".compat-partial"
MOST_MIB = 128
"""Many times what the largest suite needs."""


def read_document(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MOST_MIB << 20:
            raise InputError(f"{path} is too large: compat reads files of up to {MOST_MIB} MiB")
        with path.open("rb") as file:
            document = json.loads(file.read(MOST_MIB << 20))  # A pipe has no size.
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is truncated or is not JSON: {error}") from None
    number = document.get("format") if isinstance(document, dict) else None
    if type(number) is not int or number < 1:
        raise InputError(f"{path} was not written by compat: it has no format number")
    if number > FORMAT:
        raise InputError(f"{path} has the newer format {number}, and this compat reads format {FORMAT}: upgrade compat")
    return dict(document)


def convert[T](document: dict[str, Any], shape: type[T], path: Path, what: str) -> T:
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise InputError(f"{path} is not {what}: {error}") from None


def encode_document(content: object) -> bytes:
    try:
        encoded = msgspec.json.encode(content, enc_hook=float)  # the hook takes NumPy's floats
    except UnicodeEncodeError:  # a message or file name whose bytes were not UTF-8
        encoded = json.dumps(msgspec.to_builtins(content, enc_hook=float), ensure_ascii=False).encode(errors="replace")
    return msgspec.json.format(encoded, indent=1) + b"\n"


def write_atomically(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{uuid.uuid4().hex}{PARTIAL}")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
