"""The run of PyTorch's own operator samples."""

import contextlib
import functools
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from compat.errors import InputError
from compat.execution import campaign, memory
from compat.execution.examination import examine
from compat.execution.lane import Bench, Lane
from compat.execution.ledger import Examined
from compat.execution.part import Part, gather
from compat.execution.scheduler import Job, run_jobs
from compat.results.schema import Kind, OperatorRow, Reach, Run, Verdict
from compat.worker.calls import Call, is_edge


def run_operators(
    bench: Bench, patterns: Sequence[str], folder: Path, wanted_jobs: int | None, device_note: str
) -> Run:
    with campaign.open_lanes(bench, campaign.lane_count(wanted_jobs, memory.cores(), bench.settings.device)) as lanes:
        names = _matching(lanes[0].reference.look_up("operator_names", None, tuple[str, ...]), patterns)
        header = campaign.header_for(bench, *(side.worker.greeting for side in lanes[0].sides))
        header = replace(header, command="ops", planned=tuple(names), libraries={}, device_note=device_note)
        run = campaign.begin(header, folder, resume=False)
        jobs = [Job(name, functools.partial(_compare, name=name)) for name in names]
        with contextlib.closing(run_jobs(jobs, lanes, memory.available())) as results:
            return campaign.collect(run, jobs, results, folder)


def _matching(names: Sequence[str], patterns: Sequence[str]) -> list[str]:
    chosen: set[str] = set()
    for pattern in patterns or ["*"]:
        glob = pattern.lower() if set(pattern) & set("*?[") else f"*{pattern.lower()}*"
        found = [
            name for name in names if any(fnmatchcase(name.lower(), start + glob) for start in ("", "torch.", "*."))
        ]
        if not found:
            near = get_close_matches(f"torch.{pattern.removeprefix('torch.')}", names, n=3)
            raise InputError(f"no operator matches {pattern!r}" + (f"; nearest: {', '.join(near)}" if near else ""))
        chosen.update(found)
    return sorted(chosen)


def _compare(lane: Lane, name: str) -> Part:
    calls = lane.reference.look_up("operator_calls", name, tuple[Call, ...])
    if not calls:
        return Part(
            operators=(OperatorRow(name, Verdict.INVALID, note="none of its samples can be written as a call"),)
        )
    examined: list[Examined] = []
    # For an operator whose samples are all 0-d, such as one on single numbers, that is the ordinary case.
    has_ordinary = not all(map(is_edge, calls))
    aborted: set[tuple[Reach, int, tuple[str, ...]]] = set()
    for call in calls:
        reach = Reach.EDGE if has_ordinary and is_edge(call) else Reach.ORDINARY
        # Each abort costs a restart, and the same spelling would only repeat it.
        if (spelling := (reach, len(call.arguments.positional), tuple(call.arguments.keywords))) in aborted:
            continue
        examined.append(examine(lane, call, "PyTorch's samples", reach))
        kinds = {each.finding.kind for each in examined[-1].found}
        if examined[-1].row.exists is Verdict.BLOCKED:
            break
        if Kind.ABORTS in kinds:
            aborted.add(spelling)
    part = gather(examined)
    # A tensor method goes by its name in PyTorch's list.
    findings = tuple(replace(each, api=name) if each.api == calls[0].api else each for each in part.findings)
    return replace(part, operators=tuple(replace(row, api=name) for row in part.operators), findings=findings)
