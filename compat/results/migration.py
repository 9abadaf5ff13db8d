"""Turns the files of earlier formats into today's as they are read.

Ids stay as they were written, and `old_ids.py` finds what those of format 1 are called in a later run.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from compat.results.causes import root_cause_of
from compat.results.privacy import inherited_value
from compat.results.schema import FORMAT, Finding, Kind, OperatorRow, Run, Symptom, Verdict
from compat.results.usage import verdict_as_used, with_usage

# Format 1 kept a finding's symptom only in its message. These are its wordings, and the first that fits holds.
_WORDINGS = {
    r"got no gradient|got no such buffer|got none|got None, but": Symptom.ABSENT,
    r"is left as it was": Symptom.LOST_WRITE,
    r"is overwritten": Symptom.EXTRA_WRITE,
    r"NaN or infinite": Symptom.NOT_FINITE,
    r"got .*of shape|got \d+ outputs": Symptom.SHAPE,
    r"off by|the model branches on it": Symptom.VALUES,
    r": got [-\d]": Symptom.DISTRIBUTION,
    r"got (?:bool|[a-z]+\d+), but should be (?:bool|[a-z]+\d+)$": Symptom.DTYPE,
}


def migrated_run(run: Run) -> Run:
    if run.format == 1:
        findings = tuple(replace(finding, symptom=_symptom(finding)) for finding in run.findings)
        run = replace(run, run=replace(run.run, flags=migrated_flags(run.run.flags), migrated=True), findings=findings)
    header = replace(run.run, first_format=1 if run.run.migrated else 2)
    return _with_usage(replace(run, format=FORMAT, run=header, findings=tuple(map(with_triggers, run.findings))))


def _with_usage(run: Run) -> Run:
    """Merged with a sweep, an earlier format does not say whose call shows a finding, unless a model holds it."""
    if not run.models:
        return run
    operators, findings = with_usage(run.models, run.operators, run.findings)
    if not run.run.swept:
        return replace(run, operators=operators, findings=findings)
    held, used = (
        {id for model in run.models for id in model.findings},
        {api for model in run.models for api in model.operators},
    )
    unsure = {
        finding.id for finding in findings if finding.met and finding.id not in held and finding.where == "compat ops"
    }
    by_id = {finding.id: replace(finding, met=finding.met and finding.id not in unsure) for finding in findings}

    def row_of(row: OperatorRow) -> OperatorRow:
        verdict = verdict_as_used(row, [by_id[id] for id in row.findings if id in by_id])
        is_known = row.api in used and (verdict is not Verdict.PASS or unsure.isdisjoint(row.findings))
        return replace(row, as_used=verdict if is_known and not row.check else None)

    return replace(run, operators=tuple(map(row_of, run.operators)), findings=tuple(by_id.values()))


def with_triggers(finding: Finding) -> Finding:
    """Before format 3, a finding's triggers stood only in its id."""
    words = finding.id.removeprefix(f"{finding.api}:{finding.kind}").removeprefix(":").split("+")
    finding = replace(
        finding, triggers=tuple(word for word in words if word not in ("", finding.check, finding.symptom))
    )
    as_named = finding if finding.check in words else replace(finding, check=None)
    return replace(finding, root_cause=finding.root_cause or root_cause_of(as_named))


def kind_in(id: str) -> Kind | None:
    """Before format 3, a baseline held a finding's kind only in its id."""
    return next((Kind(word) for word in id.split(":")[1:2] if word in Kind), None)


def migrated_flags(flags: Mapping[str, str]) -> dict[str, str]:
    """Format 1 wrote inherited values as it wrote those of --env, so any of these may be a secret."""
    return {name: inherited_value(value) if name.startswith("ONEFLOW_") else value for name, value in flags.items()}


def _symptom(finding: Finding) -> Symptom | None:
    wordings = _WORDINGS.items() if finding.kind.silent else ()
    return next((symptom for wording, symptom in wordings if re.search(wording, finding.message)), None)
