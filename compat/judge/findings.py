"""From faults and stops to findings."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from compat.judge.calls.faults import Fault
from compat.judge.facts import Explained, Tried
from compat.protocol import wire
from compat.protocol.script import stored_name
from compat.results.causes import root_cause_of, title_of
from compat.results.schema import Finding, Kind, Reach, Symptom


@dataclass(frozen=True)
class Found:
    finding: Finding
    script: str | None = None
    fault: Fault | None = None
    """None for a finding that no replay showed."""


def new_finding(
    api: str,
    kind: Kind,
    message: str,
    symptom: Symptom | None = None,
    triggers: Sequence[str] = (),
    *,
    reach: Reach = Reach.ORDINARY,
    call: str = "",
    where: str = "",
    delta: float | None = None,
    check: str | None = None,
    calls: dict[str, float] | None = None,
) -> Finding:
    cause = "+".join(filter(None, (*triggers, check, symptom and symptom.value)))
    name = ":".join(filter(None, (api, kind.value, cause)))
    finding = Finding(name, api, kind, message, reach, call, where, delta, None, check, symptom, calls or {})
    finding = replace(finding, triggers=tuple(filter(None, triggers)))
    return replace(finding, title=title_of(finding), root_cause=root_cause_of(finding))


def of_call(explained: Explained, where: str) -> Found:
    call, fault, example = explained.call, explained.fault, explained.example
    check = "second-order" if call.second_order else "graph" if call.in_graph else None
    amount = math.inf if fault.delta and math.isnan(fault.delta) else fault.delta or 0.0
    finding = new_finding(
        explained.api,
        fault.kind,
        example.message,
        fault.symptom,
        explained.triggers,
        reach=explained.reach,
        call=example.call,
        where=where,
        delta=example.delta,
        check=check,
        calls={stored_name(call): amount},
    )
    least = wire.encode(example.least).decode() if example.least else ""
    finding = replace(finding, title=example.title or finding.title, least_call=least, no_repro=example.no_script)
    return Found(finding, example.script, fault)


def supplied(api: str, script: str | None) -> Found:
    message = "the loader supplied it, so that a library imports"
    return Found(new_finding(api, Kind.MISSING, message, reach=Reach.LOADER), script)


def of_tried(tried: Tried, where: str) -> Found:
    assert tried.kind is not None
    symptom = Symptom.VALUES if tried.kind.silent else None
    finding = new_finding(tried.api, tried.kind, tried.message, symptom, tried.triggers, where=where)
    why_not = "its program needs compat's loader, or did not fail in the same way again"
    return Found(finding if tried.script else replace(finding, no_repro=why_not), tried.script)
