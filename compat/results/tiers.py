"""How much a finding can harm a user, from the calls that show it."""

import json
import re
from contextlib import suppress
from enum import IntEnum

from compat.protocol import wire
from compat.protocol.calls import HALVES, Call
from compat.protocol.operator_traits import DIMENSION, writes_in_place
from compat.protocol.respelling import bound_arguments
from compat.results.schema import Finding, Kind, Reach, Run, Symptom

_UNUSUAL = {
    *(*HALVES, "uint8", "int8", "int32", "bool", "float64", "mixed-dtypes"),
    *("extremes", "edge", "nan", "infinity", "axis", "keepdims"),
}
_RARE_DTYPES = (*HALVES, "uint8", "int8")
# In an operator's arguments, these are counts of something, and no bounds or shifts.
_SIZES = re.compile(r"(in|out|num|hidden|embedding|embed|kernel|output)_\w+|repeats|k|groups")


class Tier(IntEnum):
    MET = 1
    ORDINARY = 2
    CORNER = 3

    @property
    def words(self) -> str:
        return ("met by a model or a job", "an ordinary call", "a corner")[self - 1]


def tiers(run: Run) -> dict[str, Tier]:
    """By the findings' ids."""
    held = {id for model in run.models for id in model.findings}
    undocumented = {row.api for row in run.operators if not row.documented}

    def tier(finding: Finding) -> Tier:
        if finding.met or finding.id in held:
            return Tier.MET
        is_usual = finding.reach in (Reach.ORDINARY, Reach.SPELLING) and _UNUSUAL.isdisjoint(finding.triggers)
        is_usual = is_usual and not _is_of_overwritten_values(finding)
        return Tier.ORDINARY if is_usual and finding.api not in undocumented and not _is_odd(finding) else Tier.CORNER

    return {finding.id: tier(finding) for finding in run.findings}


def _is_of_overwritten_values(finding: Finding) -> bool:
    """Whether it is the gradient of values that a random fill has overwritten."""
    is_random_gradient = finding.kind is Kind.WRONG_GRADIENT and finding.symptom is Symptom.DISTRIBUTION
    return is_random_gradient and writes_in_place(finding.api)


def _is_odd(finding: Finding) -> bool:
    """Whether its least call has a rare dtype, a size of zero, or a negative value for what is by default not."""
    with suppress(ValueError, TypeError, KeyError, AttributeError):  # A finding may have no call.
        call = wire.decode(Call, json.loads(finding.least_call))
        defaults = {parameter.name: parameter.default or "" for parameter in call.signature}
        for name, text in (bound_arguments(call) | call.arguments.keywords).items():
            is_negative = (
                text.startswith("-") and defaults.get(name, "")[:1].isdigit() and not DIMENSION.fullmatch(name)
            )
            if (is_negative and name in finding.triggers) or (text == "0" and _SIZES.fullmatch(name)):
                return True
        return any(operand.dtype in _RARE_DTYPES for operand in call.operands)
    return False
