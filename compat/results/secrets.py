"""Finds the secrets in a text: by their own shape, by the word before them, or because their values are known."""

import re
from collections.abc import Collection, Mapping

HIDDEN = "(hidden)"
HARMLESS = re.compile(
    r"|[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|true|false|yes|no|on|off|none", re.ASCII | re.IGNORECASE
)
_SHORTEST_KNOWN = 6

_PASSWORD = (
    r"pass(?:word|wd|phrase)|secret(?:[_-]?key)?|(?:api|access|account|private|licen[cs]e)[_ -]?key|credentials?"
)
_WORD = rf"(?:{_PASSWORD}|token|pwd|auth(?:orization)?|cookie)"
_SECRET_NAME = re.compile(rf"(?i)(?<!old)(?!^pwd$)(?:{_WORD}|_key|_pass|_pat)$|{_PASSWORD}|token_")
_QUOTED = r"""b?(?P<quote>['"])(?P<secret>(?:(?!(?P=quote)).)+)"""
_ASSIGNED = re.compile(rf"""(?i){_WORD}['"]?(?:: ?[\w |.\[\]]+?)?\s*[:=]\s*{_QUOTED}""")
_BARE = r"""[^\s'"&;,)\]}]"""
_ISSUED = re.compile(
    r"(?<![A-Za-z0-9])(?P<secret>(?:hf_|gh[pousr]_|github_pat_|glpat-|sk-|xox[a-z]-|pypi-|AIza)(?=[\w-]*[A-Z0-9])[\w-]{12,}"
    r"|hf_[a-z]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w-]{8,}\.[\w.-]{8,}|-----BEGIN [A-Z ]*PRIVATE KEY[^'\"]*)"
)
_ANYWHERE = (
    re.compile(r"://(?P<secret>[^\s/]+)@"),
    re.compile(rf"[?&][\w.-]+=(?P<secret>{_BARE}+)"),
    re.compile(rf"""(?i)(?:\bbearer|authorization['"]?[:=] ?['"]?\w+) +(?P<secret>{_BARE}+)"""),
    _ISSUED,
    _ASSIGNED,
)
_IN_PROSE = (
    re.compile(rf"(?i){_WORD}(?: is| was)? {_QUOTED}"),
    re.compile(rf"""(?i)(?:(?:{_PASSWORD}) ?: ?|{_WORD} ?= ?)(?P<secret>[^\s'"<][^\s'"]*?)(?=[.,;)]*(?:[\s'"]|$))"""),
    # A transformer has tokens too, as in "cls_token: off by", so such a word must not look like one of a sentence.
    re.compile(
        rf"(?i:{_WORD}(?::| is| was)?) (?P<secret>(?={_BARE}*(?:\d|[a-z][A-Z]))(?![\d.]+(?:e[+-]?\d+)?\b){_BARE}{{6,}})"
    ),
)


def without_secrets(text: str, known: Collection[str] = ()) -> str:
    for secret in sorted(known, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    for pattern in (*_ANYWHERE, *_IN_PROSE):
        text = pattern.sub(_hide, text)
    return text


def holds_secret(source: str, known: Collection[str] = ()) -> bool:
    """In Python source, only a literal can be a secret, and not the name of a variable."""
    return any(secret in source for secret in known) or any(pattern.search(source) for pattern in _ANYWHERE)


def is_secret_name(name: str) -> bool:
    return _SECRET_NAME.search(name) is not None


def secrets_among(variables: Mapping[str, str]) -> set[str]:
    """Returns the values of those variables whose names say that they are secret."""
    return {value for name, value in variables.items() if is_secret_name(name) and _is_distinct(value)}


def secrets_in(source: str) -> set[str]:
    """Returns the literals that Python source gives to such names as `password`."""
    return {match["secret"] for match in _ASSIGNED.finditer(source) if _is_distinct(match["secret"])}


def _is_distinct(value: str) -> bool:
    """Whether it is unlikely to stand in a message for another reason."""
    return len(value) >= _SHORTEST_KNOWN


def _hide(match: re.Match[str]) -> str:
    secret, (start, end) = match["secret"], match.span("secret")
    is_setting = HARMLESS.fullmatch(secret) and len(secret) < _SHORTEST_KNOWN
    if is_setting or match.string.startswith(HIDDEN, start):
        return match[0]
    return match.string[match.start() : start] + HIDDEN + match.string[end : match.end()]
