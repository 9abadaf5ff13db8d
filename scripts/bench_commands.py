"""Times the commands that read runs, on the published zoo and on many copies of it, with their peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from compat.results.store import read_run, write_run

ZOO = Path(__file__).resolve().parents[1] / "reports/oneflow-0.9.0"
NIGHTS = 100


def enlarged(times: int, folder: Path) -> Path:
    run = read_run(ZOO)
    models = tuple(replace(row, name=f"{row.name}_{copy}") for copy in range(times) for row in run.models)
    header = replace(run.run, planned=tuple(row.name for row in models), definitions={})
    write_run(replace(run, run=header, models=models), folder / f"zoo-{times}")
    return folder / f"zoo-{times}"


def measure(label: str, *arguments: str | Path) -> None:
    started = time.perf_counter()
    process = subprocess.Popen([Path(sys.executable).with_name("compat"), *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise SystemExit(f"{label} failed")
    print(f"{label:<45}{time.perf_counter() - started:6.1f} s{usage.ru_maxrss / 1024:7.0f} MB", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        runs = {times: enlarged(times, Path(name)) for times in (1, 10, 30)}
        for times, run in runs.items():
            measure(f"gate, {times} × the zoo", "gate", run, "--baseline", run)
            measure(f"report, {times} × the zoo", "report", run)
        measure(f"digest of {NIGHTS} runs, 10 × the zoo", "digest", *[runs[10]] * NIGHTS)


if __name__ == "__main__":
    main()
