"""Format 1 read as format 2. Ids stay as they were written; `old_ids.py` finds what they are called today."""

import re
from collections.abc import Mapping
from dataclasses import replace

from compat.results.privacy import inherited_value
from compat.results.schema import FORMAT, Finding, Run, Symptom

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
    header = replace(run.run, flags=migrated_flags(run.run.flags), migrated=True)
    findings = tuple(replace(finding, symptom=_symptom(finding)) for finding in run.findings)
    return replace(run, format=FORMAT, run=header, findings=findings)


def migrated_flags(flags: Mapping[str, str]) -> dict[str, str]:
    """Format 1 wrote inherited values as it wrote those of --env, so any of these may be a secret."""
    return {name: inherited_value(value) if name.startswith("ONEFLOW_") else value for name, value in flags.items()}


def _symptom(finding: Finding) -> Symptom | None:
    wordings = _WORDINGS.items() if finding.kind.silent else ()
    return next((symptom for wording, symptom in wordings if re.search(wording, finding.message)), None)
