"""Runs built by hand, for the tests of everything that reads one."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from compat.results.migration import with_triggers
from compat.results.privacy import cleaned_rows
from compat.results.schema import (
    FORMAT,
    BuildInfo,
    CheckResult,
    Finding,
    Header,
    Kind,
    ModelRow,
    OperatorRow,
    Run,
    Symptom,
    Verdict,
)
from compat.results.store import write_run

PASS, WRONG, BLOCKED, INCONCLUSIVE, INVALID = Verdict

TODAY = date(2025, 6, 1)

GELU = "torch.nn.GELU:wrong-output:values"
DIVIDE = "torch.divide:missing"
CONV = "torch.nn.Conv2d:signature:device"

HOSTILE = (
    "=cmd|' /C calc'!A0 </script><script>alert(1)</script> @octocat #12 `x` [a](http://b.example) \x1b[31mred\x00\n|"
)


def finding(id: str, **fields: Any) -> Finding:
    api, kind, *_ = id.split(":")
    symptom = next((each for each in Symptom if id.endswith(each.value)), None)
    return with_triggers(Finding(id, api, Kind(kind), **{"message": f"{api} fails", "symptom": symptom, **fields}))


def model(name: str, verdict: Verdict = PASS, *findings: str, **fields: Any) -> ModelRow:
    return ModelRow(name, verdict, findings, **fields)


def run_of(
    *models: ModelRow,
    operators: tuple[OperatorRow, ...] = (),
    findings: tuple[Finding, ...] = (),
    run_checks: dict[str, CheckResult] | None = None,
    version: str = "0.9.0",
    **header: Any,
) -> Run:
    """A finished run, with a finding for each id that its rows name."""
    holders = [*models, *operators, *(run_checks or {}).values(), *(c for m in models for c in m.checks.values())]
    ids = {id for holder in holders for id in holder.findings} - {finding.id for finding in findings}
    planned = [row.api for row in operators] if header.get("command") == "ops" else [row.name for row in models]
    base = Header(
        BuildInfo("oneflow", version), BuildInfo("torch", "2.11.0"), "cpu", 0, planned=tuple(planned), finished=True
    )
    everything = (*findings, *map(finding, sorted(ids)))
    return Run(FORMAT, replace(base, **header), models, operators, everything, run_checks or {})


def saved(run: Run, folder: Path) -> Path:
    write_run(run, folder)
    return folder


def large_run(size: int = 1300) -> Run:
    ids = [f"torch.nn.functional.operator_{n}:{'wrong-gradient' if n % 3 else 'raises'}" for n in range(200)]
    apis = tuple(id.partition(":")[0] for id in ids)
    models = [
        model(
            f"timm:network_{n}_patch16_224",
            *([PASS] if n % 2 else [WRONG if n < 4 else BLOCKED, ids[n % 200], ids[n % 7]]),
            cause="" if n % 2 else "a long message " * 30,
            loss_delta=n * 1e-9 if n % 5 else None,
            reference_losses=(2.3, 2.2, 2.1),
            candidate_losses=(2.3, 2.25, 2.0),
            operators=apis[n % 150 :][:40],
            seconds=n / 100,
        )
        for n in range(size)
    ]
    operators = tuple(OperatorRow(api, BLOCKED, findings=(id,)) for api, id in zip(apis, ids, strict=True))
    return run_of(*models, operators=operators, findings=tuple(finding(id, message="失败 " * 100) for id in ids))


def hostile_run() -> Run:
    """Every field that a model's author or the candidate can write to holds markup."""
    id = f"{HOSTILE}:raises"
    path = "/home/alice/my work/venv/lib/python3.10/site-packages/timm/layers/a.py:3"
    row = model(HOSTILE, BLOCKED, id, cause=HOSTILE, source=HOSTILE, divergence=HOSTILE, candidate_losses=(1.0,))
    run = run_of(
        row,
        model("local", BLOCKED, cause=f"File {path} and /home/alice/net.py"),
        operators=(OperatorRow(HOSTILE, BLOCKED, findings=(id,), note=HOSTILE),),
        findings=(Finding(id, HOSTILE, Kind.RAISES, HOSTILE, call=HOSTILE, where=path, repro="javascript:alert(1)"),),
        flags={"ONEFLOW_X": HOSTILE, "ONEFLOW_LOG": "/home/alice/logs"},
        version=HOSTILE,
    )
    return cleaned_rows(run)
