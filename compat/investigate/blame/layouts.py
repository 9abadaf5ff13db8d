"""For a model that asks how a tensor lies in memory, and goes another way on the answer.

A replay compares values, and the frameworks are free to store them differently. Only such a model can tell.
"""

import re
from collections.abc import Sequence

from compat.investigate.blame.evidence import Evidence
from compat.investigate.ledger import Found
from compat.judge import reproducer
from compat.judge.causes import finding_id
from compat.protocol.calls import Arguments, Call, CallSite
from compat.protocol.script import summary
from compat.results.schema import Finding, Kind, OperatorRow, Verdict
from compat.sides.pair import Sides

_QUESTIONS = ("torch.Tensor.is_contiguous", "torch.Tensor.stride")


def asks_layout(sites: Sequence[CallSite]) -> bool:
    return any(site.api in _QUESTIONS for site in sites)


def other_layout(evidence: Evidence, module: str, precision: str) -> Found | None:
    """The call whose result `module`, the first to diverge, asks about, and is told something else."""
    sites = evidence.attempt.sites
    for index, asking in enumerate(sites):
        if asking.api not in _QUESTIONS or asking.call is None or not _stands_in(module, sites[index:]):
            continue
        for site in reversed(sites[:index]):
            if site.phase is not asking.phase or site.call is None:
                continue
            if found := _ask_both(evidence.sides, site.call, site.where, asking.call, precision):
                findings = (found.finding.id,)
                evidence.add_row(OperatorRow(site.api, Verdict.WRONG, forward=Verdict.WRONG, findings=findings))
                return found
    return None


def _stands_in(module: str, sites: Sequence[CallSite]) -> bool:
    """Of the first site. A helper function belongs to no module, so the next call that does answers for it."""
    path = next((site.where.partition(" in ")[2] for site in sites if " in " in site.where), "")
    named = re.fullmatch(r"forward of (.*) \(.*", module)
    return named is not None and (named[1] == "the model" or f"{path}.".startswith(f"{named[1]}."))


def _ask_both(sides: Sides, call: Call, where: str, asking: Call, precision: str) -> Found | None:
    arguments = Arguments(asking.arguments.positional[1:], asking.arguments.keywords)
    question = f"outputs[0].{asking.api.rpartition('.')[2]}({arguments})"

    def script(side: int, expected: str = "") -> str:
        framework, shape = sides.both[side].worker.framework, asking.operands[0].shape
        return reproducer.for_layout(framework, sides.settings.device, call, precision, shape, question, expected)

    def answer(side: int) -> str:
        return sides.both[side].verify(script(side), sides.settings.timeout).output.partition("actual:")[2].strip()

    if not (expected := answer(0)) or (actual := answer(1)) in ("", expected):
        return None
    name = finding_id(call.api, Kind.WRONG_OUTPUT, "layout")
    message = f"{question}: got {actual}, but should be {expected}; the model branches on it"
    return Found(
        Finding(name, call.api, Kind.WRONG_OUTPUT, message, call=summary(call), where=where), script(1, expected)
    )
