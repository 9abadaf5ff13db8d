"""What the harness and a cluster's workers tell each other. Dask carries it as the bytes of JSON."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

import compat
from compat.errors import CompatError, HarnessError, InputError
from compat.protocol import wire
from compat.protocol.digests import tree_digest
from compat.results.schema import Header
from compat.runs.placement import Capacity
from compat.sides.settings import Settings

T = TypeVar("T")


@dataclass(frozen=True)
class JoinRequest:
    """Asks a worker to become a node of the run."""

    key: str
    """Of the task that answers it. The worker serves the run for as long as Dask keeps that task."""
    code: str
    settings: Settings
    """Its device may still be `auto`."""
    folder: str
    """The harness's working folder."""


@dataclass(frozen=True)
class JoinReply:
    header: Header
    capacity: Capacity


@dataclass(frozen=True)
class _Reply(Generic[T]):
    value: T | None = None
    error: str = ""
    status: int = 0


def code_digest() -> str:
    return tree_digest(Path(compat.__file__).parent)


def decode(message: bytes, kind: type[T]) -> T:
    return msgspec.json.decode(message, type=kind, strict=False)


def reply(work: Callable[[], object]) -> bytes:
    """A failure is data too: Dask would send it as a pickle."""
    try:
        return wire.encode({"value": work()})
    except CompatError as error:
        return wire.encode({"error": str(error), "status": error.exit_status})
    except Exception as error:
        traceback.print_exc()
        return wire.encode({"error": f"{type(error).__name__}: {error}", "status": HarnessError.exit_status})


def read_reply(message: bytes, kind: type[T], worker: str) -> T | None:
    answer = decode(message, _Reply[kind])  # type: ignore[valid-type]
    if answer.status:
        raise (InputError if answer.status == InputError.exit_status else HarnessError)(f"{worker}: {answer.error}")
    return answer.value
