"""What an id of format 1 is called today. It named no symptom, and may have lacked a trigger.

An old id stands for one finding at most, so that a new fault of the same operator cannot hide behind it.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from importlib.resources import files

import msgspec

from compat.results.known import Known
from compat.results.schema import Finding, Kind, Reach, Symptom

_SYMPTOMS = {symptom.value for symptom in Symptom}
_SILENT = {kind.value for kind in Kind if kind.silent}


class Meaning(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    symptom: Symptom
    triggers: tuple[str, ...] | None = None
    """Where it is known, all that the old id can have lacked."""
    edge: bool = False
    """It showed only on empty or 0-d tensors."""


@cache
def released() -> dict[str, Meaning]:
    """What each silent id meant in the format 1 results of OneFlow's releases."""
    return msgspec.json.decode(files("compat.results").joinpath("old_ids.json").read_bytes(), type=dict[str, Meaning])


def lacks_symptom(id: str) -> bool:
    stem, words = _parts(id)
    return stem.rpartition(":")[2] in _SILENT and _SYMPTOMS.isdisjoint(words)


def with_symptom(id: str, symptom: Symptom | None) -> str:
    if symptom is None or not lacks_symptom(id):
        return id
    return f"{id}{'+' if _parts(id)[1] else ':'}{symptom.value}"


def relatives(id: str, findings: Iterable[Finding]) -> list[Finding]:
    """The findings that format 1 could have given this id. A check's name was always part of an id."""
    stem, words = _parts(id)
    return [
        finding
        for finding in findings
        if finding.id.startswith(stem)
        and (own := _parts(finding.id))[0] == stem
        and words <= own[1]
        and finding.check not in own[1] - words
    ]


def successor(id: str, meaning: Meaning | None, findings: Collection[Finding], same_version: bool) -> str | None:
    """The finding that the old `id` stands for. Without a `meaning`, only the build that had it can vouch for one."""
    related = relatives(id, findings)
    if meaning:
        related = [finding for finding in related if _fits(finding, meaning, id)]
        fewest = min((len(_parts(finding.id)[1]) for finding in related), default=0)
        related = [finding for finding in related if len(_parts(finding.id)[1]) == fewest]
    if any(finding.id == id for finding in related):
        return id
    return related[0].id if len(related) == 1 and (meaning or same_version) else None


def renames(known: Mapping[str, Known], findings: Iterable[Finding], same_version: bool) -> dict[str, str]:
    """Today's id for each of the old ones. One that stands for none of `findings` gets an id that none of them has."""
    free, names = {finding.id: finding for finding in findings}, {}
    taken = set(free)
    # The id with more triggers has the better claim.
    for id in sorted(known, key=lambda id: (-len(_parts(id)[1]), id)):
        meaning = Meaning(symptom) if (symptom := known[id].symptom) else released().get(id)
        if meaning and id in released() and released()[id].symptom is meaning.symptom:
            meaning = Meaning(meaning.symptom, released()[id].triggers)  # The baseline has its own word on reach.
        if name := successor(id, meaning, free.values(), same_version):
            names[id] = free.pop(name).id
        elif id in taken:
            names[id] = with_symptom(id, meaning.symptom if meaning else None)
    return names


def _fits(finding: Finding, meaning: Meaning, old_id: str) -> bool:
    if meaning.edge and finding.reach is not Reach.EDGE:
        return False
    if finding.id == old_id:
        return finding.symptom in (None, meaning.symptom)
    words = _parts(finding.id)[1]
    gained = words - _parts(old_id)[1] - {meaning.symptom.value}
    return meaning.symptom.value in words and (meaning.triggers is None or gained.issubset(meaning.triggers))


def _parts(id: str) -> tuple[str, frozenset[str]]:
    """`API:KIND`, and the words of the cause."""
    api, _, rest = id.partition(":")
    kind, _, cause = rest.partition(":")
    return f"{api}:{kind}", frozenset(filter(None, cause.split("+")))
