"""A run on disk: `results.json`, its reproducers and its logs."""

import math
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from compat.errors import InputError
from compat.results import folder as files
from compat.results.document import convert, encode_document, read_document
from compat.results.migration import migrated_run
from compat.results.privacy import cleaned_rows, cleaned_script
from compat.results.schema import FORMAT, CheckResult, Finding, ModelRow, OperatorRow, Run

NOT_FINITE = sys.float_info.max
"""JSON has no infinity or NaN, and null would read as "not measured"."""


def results_path(path: Path) -> Path:
    return path / files.RESULTS if path.is_dir() else path


def read_run(path: Path) -> Run:
    """Reads a run's folder or its results.json."""
    return run_from(read_unless_profile(path), results_path(path))


@dataclass(frozen=True)
class Start:
    started: str = ""
    migrated: bool = False


def read_start(path: Path) -> Start:
    """Enough to put a run in its place in a series, without keeping it."""
    document = read_unless_profile(path)
    start = convert(document.get("run", {}), Start, results_path(path), "the results of a run")
    return replace(start, migrated=start.migrated or document["format"] == 1)


def read_unless_profile(path: Path) -> dict[str, Any]:
    file = results_path(path)
    if not file.exists() and (previous := file.parent / files.PREVIOUS / file.name).is_file():
        raise InputError(
            f"{file.parent} holds no results, because its latest run failed or is still starting; "
            f"the results of the run before are in {previous.parent}"
        )
    only_profile = not file.exists() and path.is_dir() and (path / files.PROFILE).exists()
    if only_profile or "profile" in (document := read_document(file)):
        raise InputError(f"{path} is a profile, which holds times and no run: compare profiles with compat digest")
    return document


def run_from(document: dict[str, Any], path: Path) -> Run:
    run = convert(document, Run, path, "the results of a run")
    for name, count in Counter(model.name for model in run.models).most_common(1):
        if count > 1:
            raise InputError(f"{path} lists the model {name!r} {count} times")
    return cleaned_rows(migrated_run(run) if run.format < FORMAT else run)


def files_of_run(folder: Path) -> set[str]:
    """Those of compat's files that a new run replaces."""
    own = files.own_files(folder)
    return own.union(() if files.RESULTS in own else _files_of_unlisted_run(folder)).difference(files.PROFILE_FILES)


def claim_folder(folder: Path, keep: bool = False) -> None:
    """Clears an earlier run out of `folder`, unless it is to be kept, or refuses the folder with nothing removed."""
    files.make_folder(folder)
    earlier = files_of_run(folder)
    files.refuse_foreign(folder, files.RUN_FILES, earlier)
    files.refuse_foreign(folder, [name for name in files.SUBFOLDERS if not (folder / name).is_dir()], set())
    try:
        files.enter(folder, earlier - files.own_files(folder))
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}") from None
    files.remove_partial(folder)
    if not keep:
        files.remove_own(folder, earlier)


def write_run(run: Run, folder: Path) -> None:
    if files.RESULTS not in files.own_files(folder):
        files.enter(folder, _files_of_unlisted_run(folder))
    files.write_own(folder, files.RESULTS, encode_run(run))


def write_run_with_reproducers(run: Run, scripts: Mapping[str, str], folder: Path) -> Run:
    """For a run from other folders. The run as written names no reproducer that is not there."""
    findings = tuple(
        replace(f, repro=write_reproducer(folder, f.id, scripts[f.repro]) if f.repro and f.repro in scripts else None)
        for f in run.findings
    )
    run = replace(run, findings=findings)
    write_run(run, folder)
    return run


def encode_run(run: Run) -> bytes:
    run = replace(
        run,
        run=replace(run.run, limits=_finite_figures(run.run.limits)),
        models=tuple(map(_finite_model, run.models)),
        operators=tuple(_finite(row, "delta") for row in run.operators),
        findings=tuple(_finite(replace(f, calls=_finite_figures(f.calls)), "delta") for f in run.findings),
        checks=_finite_checks(run.checks),
    )
    return encode_document(run)


def write_reproducer(folder: Path, finding_id: str, script: str) -> str:
    """The name depends on the script too: whichever of two findings with one id is kept, its own script is there."""
    name = f"repro/{files.file_stem(finding_id, script)}.py"
    files.write_own(folder, name, script)
    return name


def read_reproducers(run: Run, folder: Path) -> dict[str, str]:
    """The scripts that `folder` holds, by their `Finding.repro`. A published run keeps most only in its page."""
    names = _reproducer_names(run)
    texts = {
        name: path.read_text(encoding="utf-8", errors="replace")
        for name in names
        if _holds(folder, path := folder / name)
    }
    texts = _in_page(folder) | texts if names - texts.keys() else texts
    return {name: script for name in names & texts.keys() if (script := cleaned_script(texts[name])) is not None}


def _holds(folder: Path, path: Path) -> bool:
    return path.is_file() and path.resolve().is_relative_to(folder.resolve())


def _in_page(folder: Path) -> dict[str, str]:
    with suppress(msgspec.DecodeError):
        page = (folder / "index.html").read_bytes() if _holds(folder, folder / "index.html") else b""
        data = page.partition(b'<script type="application/json" id="data">')[2].partition(b"</script>")[0]
        return {one.repro: one.script for one in msgspec.json.decode(data, type=_PageData).findings if one.script}
    return {}


class _PageFinding(msgspec.Struct):
    repro: str = ""
    script: str = ""


class _PageData(msgspec.Struct):
    findings: list[_PageFinding]


def absent_reproducers(findings: Iterable[Finding], scripts: Mapping[str, str]) -> str:
    """Returns a sentence about the findings whose reproducers are not among the `scripts`, if there are any."""
    absent = [finding for finding in findings if finding.repro not in scripts]
    lost = sum(bool(finding.repro) for finding in absent)
    return (
        f"{len(absent):,} of the findings have no reproducer here, and the run's folder lacks {lost:,} that it names"
        if lost
        else f"{len(absent):,} of the findings have no reproducer" * bool(absent)
    )


def log_path(folder: Path, name: str) -> Path:
    return files.reserve(folder, f"logs/{files.file_stem(name.removesuffix('.log'))}.log")


def _reproducer_names(run: Run) -> set[str]:
    return {f.repro for f in run.findings if f.repro and f.repro.startswith("repro/") and files.is_own_name(f.repro)}


def _files_of_unlisted_run(folder: Path) -> set[str]:
    """A run that was copied without its hidden list still vouches for itself and its reproducers."""
    with suppress(InputError):
        return {files.RESULTS, *_reproducer_names(read_run(folder))}
    return set()


def _finite[Row: (ModelRow, OperatorRow, Finding)](row: Row, *fields: str) -> Row:
    changes: dict[str, Any] = {name: NOT_FINITE for name in fields if not math.isfinite(getattr(row, name) or 0.0)}
    return replace(row, **changes) if changes else row


def _finite_model(model: ModelRow) -> ModelRow:
    model = _finite(model, "loss_delta", "gradient_delta")
    return replace(model, checks=_finite_checks(model.checks)) if model.checks else model


def _finite_checks(checks: dict[str, CheckResult]) -> dict[str, CheckResult]:
    return {name: replace(check, figures=_finite_figures(check.figures)) for name, check in checks.items()}


def _finite_figures(figures: dict[str, float]) -> dict[str, float]:
    return {label: value if math.isfinite(value) else NOT_FINITE for label, value in figures.items()}
