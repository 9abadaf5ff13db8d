"""A waiver: one finding that the gate lets through, and the models that it may newly fail."""

from datetime import date
from typing import Annotated

import msgspec

_Text = Annotated[str, msgspec.Meta(pattern=r"\S")]


class Waiver(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    finding: _Text
    reason: _Text
    expires: date | None = None
    models: tuple[_Text, ...] = ()
