"""A waiver: one finding that the gate lets through, and the models that it may newly fail."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Annotated

import msgspec

from compat.results.old_ids import relatives, released, successor, with_symptom
from compat.results.outcomes import Subject
from compat.results.schema import Finding, same_form

_Text = Annotated[str, msgspec.Meta(pattern=r"\S")]


class Waiver(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    finding: _Text
    reason: _Text
    expires: date | None = None
    models: tuple[_Text, ...] = ()
    """If there are any, it covers no others. A model that passed is covered only if it is among them."""

    def names(self, model: str) -> bool:
        return same_form(model) in map(same_form, self.models)


@dataclass(frozen=True)
class Standing:
    """A waiver, against one run."""

    waiver: Waiver
    finding: str | None
    """The id of the run's finding that it was written for."""
    expired: bool
    others: tuple[str, ...] = ()
    """Where there is none: the ids of the findings that its id could be mistaken for."""


def standings(
    waivers: Iterable[Waiver], findings: Collection[Finding], renames: Mapping[str, str], today: date
) -> list[Standing]:
    """`renames` says what the baseline's ids of format 1 are called in the run."""
    ids = {name: each.id for each in findings for name in (each.id, with_symptom(each.id, each.symptom))}

    def standing(waiver: Waiver) -> Standing:
        id = waiver.finding
        meaning = released().get(id)
        found = successor(id, meaning, findings, False) if meaning else ids.get(renames.get(id, id))
        others = () if found else tuple(with_symptom(each.id, each.symptom) for each in relatives(id, findings))
        return Standing(waiver, found, waiver.expires is not None and waiver.expires < today, others)

    return [standing(waiver) for waiver in waivers]


def waived_for(subject: Subject | None, waivers: Iterable[Standing], by_name: bool = False) -> set[str]:
    """The findings that may fail `subject`, or with None, be there at all. `by_name`: a model has to be named."""

    def covers(waiver: Waiver) -> bool:
        if subject is None or subject.kind != "model":
            return True
        return waiver.names(subject.name) or not (waiver.models or by_name)

    return {each.finding for each in waivers if each.finding and not each.expired and covers(each.waiver)}
