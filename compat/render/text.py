"""Untrusted text made harmless, and numbers made short. Each format adds its own escaping."""

import math
import re

from compat.results.store import NOT_FINITE

_TERMINAL_CODE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# Controls, direction overrides, and what XML cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def plain(text: str, limit: int = 1000) -> str:
    """One line without colour codes."""
    line = " ".join(_UNPRINTABLE.sub(" ", _TERMINAL_CODE.sub("", text[: 20 * limit])).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def number(value: float) -> str:
    if not math.isfinite(value) or value >= NOT_FINITE:
        return "not finite"
    return f"{value:.0f}" if 1000 <= abs(value) < 1e6 else f"{value:.3g}"


def difference(value: float) -> str:
    return f"{value:.1e}" if 0 < value < NOT_FINITE else number(value)


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def some(names: list[str], shown: int = 3) -> str:
    return ", ".join(names[:shown]) + (f" and {len(names) - shown:,} more" if names[shown:] else "")
