"""Whether OneFlow's worker gains by asking Linux for short time slices, as the machine is and with every core busy."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 3
# The worker makes its request only on x86-64.
PATCHES = {"with": "", "without": "import platform; platform.machine = lambda: 'another'"}


def seconds(folder: str, patch: str) -> float:
    Path(folder, "sitecustomize.py").write_text(PATCHES[patch])
    command = [Path(sys.executable).with_name("compat"), "run", "--models", "mobilenet_v2", "--jobs", "1"]
    started = time.perf_counter()
    subprocess.run(
        [*command, "--device=cpu", f"--env=PYTHONPATH={folder}"], cwd=folder, capture_output=True, check=True
    )
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        seconds(folder, "with")  # This caches the reference.
        for count in (0, len(os.sched_getaffinity(0))):
            spinners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
            try:
                ratios = [seconds(folder, "without") / seconds(folder, "with") for _ in range(ROUNDS)]
            finally:
                for spinner in spinners:
                    spinner.kill()
                    spinner.wait()
            shown = ", ".join(f"{ratio:.2f}" for ratio in ratios)
            print(f"{count} busy processes added: without / with, median {statistics.median(ratios):.2f} ({shown})")


if __name__ == "__main__":
    main()
