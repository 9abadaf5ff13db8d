"""What must not leave the machine: the local part of a path, a password in an address, an inherited secret."""

import re
from collections.abc import Mapping

HIDDEN = "(hidden)"

_HARMLESS = re.compile(r"|[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|true|false|yes|no|on|off", re.ASCII | re.IGNORECASE)
_LOGIN = re.compile(r"(?<=://)[^\s/]+@")
_ROOT = r"(?:file://|(?<![\w.)\]/…<*]))(?:~?/|[A-Za-z]:[\\/])"
_LETTER = r"""[^\s/\\'"<>:,]"""
# A folder's name may hold a few spaces. After a word with a dot, a space more likely ends a file's name, and
# before a word with an equals sign, a setting's value.
_FOLDER = rf"(?:(?:(?:(?:(?!\.){_LETTER})+ ){{1,3}}(?:(?!=){_LETTER})+|{_LETTER}+)[/\\])"
_PATH = re.compile(rf"{_ROOT}((?:home|Users)/{_LETTER}+(?![^\s'\"<>:,])(?! {_LETTER}*/)|{_FOLDER}+)")
_INSTALLED = re.compile(r".*(?:site|dist)-packages[/\\]")


def scrubbed(text: str) -> str:
    return _PATH.sub(_without_local_part, _LOGIN.sub("…@", text))


def scrubbed_flags(flags: Mapping[str, str]) -> dict[str, str]:
    return {name: scrubbed(value) for name, value in sorted(flags.items())}


def scrubbed_script(script: str) -> str:
    """Only its comments quote messages. Its code has to stay as it was when it was seen to fail."""
    return re.sub(r"(?m)^ *#.*", lambda comment: scrubbed(comment[0]), script)


def inherited_value(value: str) -> str:
    """Nobody chose to publish it, so only a number or a boolean is written down."""
    return value if _HARMLESS.fullmatch(value) else HIDDEN


def _without_local_part(path: re.Match[str]) -> str:
    installed = _INSTALLED.match(path[1])
    return path[1][installed.end() :] if installed else "…/"
