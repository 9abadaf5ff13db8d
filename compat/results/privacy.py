"""Takes out what must not leave the machine: secrets, and the local part of each path.

Text is cleaned where it enters the results, which is when a job ends and when a stored file is read.
"""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import is_dataclass, replace
from functools import lru_cache
from typing import Any, cast

from compat.results.job import JobResult
from compat.results.secrets import HARMLESS, HIDDEN, holds_secret, is_secret_name, without_secrets

# The fields by which rows are found again, and those that hold no text of the user's.
_NAMES = {
    "id",
    "api",
    "name",
    "findings",
    "operators",
    "calls",
    "models",
    "planned",
    "swept",
    "definitions",
    "repro",
    "triggers",
}
_HOME_IN_SOURCE = re.compile(r"(?<![\w.)])/(?:home|Users)/\w")
_ROOT = r"(?:file://|(?<![\w.)\]/…<*]))(?:~?/|[A-Za-z]:[\\/])"
_LETTER = r"""[^\s/\\'"<>:,]"""
# A folder's name may hold a few spaces. After a word with a dot, a space more likely ends a file's name, and
# before a word with an equals sign, a setting's value.
_FOLDER = rf"(?:(?:(?:(?:(?!\.){_LETTER})+ ){{1,3}}(?:(?!=){_LETTER})+|{_LETTER}+)[/\\])"
_PATH = re.compile(rf"{_ROOT}((?:home|Users)/{_LETTER}+(?![^\s'\"<>:,])(?! {_LETTER}*/)|{_FOLDER}+)")
_INSTALLED = re.compile(r".*(?:site|dist)-packages[/\\]")


def cleaned(text: str, known: Collection[str] = ()) -> str:
    """`known` are the values of secrets, which are hidden wherever they stand."""
    return _cleaned(without_secrets(text, known)) if known else _cleaned(text)


@lru_cache(maxsize=1 << 16)
def _cleaned(text: str) -> str:
    text = without_secrets(text)
    return _PATH.sub(_without_local_part, _home().sub("~/", text)) if "/" in text or "\\" in text else text


def _home() -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.…]){re.escape(os.path.expanduser('~').rstrip('/') or '/nonexistent')}(?:/|(?![\w.-]))")  # noqa: PTH111 (never raises)


def cleaned_rows[T](value: T, known: Collection[str] = ()) -> T:
    """Returns a run, a profile or any part of one with all of its text cleaned."""

    def clean(item: Any) -> Any:
        if type(item) is str:
            return item and cleaned(item, known)
        if isinstance(item, tuple):
            return tuple(map(clean, item))
        if isinstance(item, dict):
            return {key: clean(entry) for key, entry in item.items()}
        if not is_dataclass(item):
            return item
        changes = {name: new for name, old in vars(item).items() if old and (new := field(name, old)) != old}
        return replace(item, **changes) if changes else item  # type: ignore[type-var]

    def field(name: str, content: Any) -> Any:
        if name == "flags":
            return cleaned_flags(content)
        if name == "least_call":  # It is replayed, so it is kept whole or not at all.
            return "" if holds_secret(content, known) else content
        holds_rows = isinstance(content, tuple) and is_dataclass(content[0])
        return content if name in _NAMES and not holds_rows else clean(content)

    return cast(T, clean(value))


def is_whole(text: str) -> bool:
    """Whether cleaning has taken nothing out of it."""
    return HIDDEN not in text and "…/" not in text


def cleaned_flags(flags: Mapping[str, str]) -> dict[str, str]:
    return {name: HIDDEN if is_secret_name(name) else cleaned(value) for name, value in sorted(flags.items())}


def cleaned_script(script: str, known: Collection[str] = ()) -> str | None:
    """Its code has to stay as it was seen to fail. So there is no reproducer if that code holds something private."""
    comments = re.compile(r"(?m)^ *#.*")
    code = comments.sub("", script)
    if holds_secret(code, known) or _HOME_IN_SOURCE.search(code) or _home().search(code):
        return None
    return comments.sub(lambda comment: cleaned(comment[0], known), script)


def cleaned_result(result: JobResult, known: Collection[str]) -> JobResult:
    scripts = {id: safe for id, script in result.scripts.items() if (safe := cleaned_script(script, known))}
    withheld = result.scripts.keys() - scripts.keys()
    findings = tuple(
        replace(finding, no_repro="it would hold a secret or a home path") if finding.id in withheld else finding
        for finding in result.findings
    )
    rows = cleaned_rows(replace(result, findings=findings, scripts={}, dependencies=None), known)
    return replace(rows, scripts=scripts, dependencies=result.dependencies)


def inherited_value(value: str) -> str:
    """Nobody chose to publish it, so only a number or a boolean is written down."""
    return value if HARMLESS.fullmatch(value) else HIDDEN


def _without_local_part(path: re.Match[str]) -> str:
    installed = _INSTALLED.match(path[1])
    return path[1][installed.end() :] if installed else "…/"
