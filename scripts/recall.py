"""How many planted faults `compat run --within` catches, and whether it raises a false alarm.

The operators are drawn from those of the longest run, which replays every call of the suite if it has ten minutes. All
the faults go into one build, so one counts as caught only if the gate names a new or worse finding of that operator.
"""

import argparse
import random
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

from tabulate import tabulate

from compat.protocol.operator_traits import METADATA
from compat.results.baseline import baseline_of
from compat.results.gate import Rules, decide
from compat.results.schema import Run, Verdict
from compat.results.store import read_run
from compat.selftest.plants import PLANTING

SUITE, SIZE = "release", 0.001
# Every replay makes or reads its operands with these, so a fault in one would show in all and hide the others.
PLUMBING = "tensor from_numpy __getitem__ clone copy_ detach double expand float permute requires_grad_ to view"
# A planted fault scales the tensor that a call returns. These return zeros or no tensor, or OneFlow lacks them.
UNSPOILABLE = (
    "zeros zeros_like zero_ zeros_ empty new_empty __setitem__ __bool__ __int__ __float__ item tolist numpy "
    "is_contiguous is_floating_point _calculate_fan_in_and_fan_out ByteTensor __iand__ __ior__"
)


def drawn(run: Run, seed: int, count: int) -> list[tuple[str, str]]:
    """Returns operators with their manners, half of them in the backward. Each was compared in that direction."""
    draw, left_out = random.Random(seed), {*PLUMBING.split(), *UNSPOILABLE.split()}
    rows = [
        row
        for row in run.operators
        if not (row.check or row.api in METADATA or ".optim." in row.api or row.api.rpartition(".")[2] in left_out)
    ]
    answered = (Verdict.PASS, Verdict.WRONG)
    backward = draw.sample([row.api for row in rows if row.backward in answered], count // 2)
    others = [row.api for row in rows if row.forward in answered and row.api not in backward]
    forward = draw.sample(others, count - len(backward))
    return [(api, "any forward") for api in forward] + [(api, "any backward") for api in backward]


def timed_run(folder: Path, name: str, seconds: int, faults: list[tuple[str, str]]) -> tuple[Run, float]:
    control, out = folder / "plant", folder / f"{name}-{seconds}"
    control.write_text("".join(f"{api}\n{manner}\n{SIZE}\n" for api, manner in faults))
    flags = f"PYTHONPATH={PLANTING}", f"COMPAT_PLANT={control}", "COMPAT_PLANT_FRAMEWORK=oneflow"
    options = ["--suite", SUITE, "--within", str(seconds), "--device", "cpu", "--out", str(out)]
    command = [sys.executable, "-c", "from compat.cli import main; main()", "run", *options]
    command += [f"--env={flag}" for flag in flags if faults]
    started = time.monotonic()
    ended = subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    if ended.returncode not in (0, 1):
        raise SystemExit(f"the {name} run ended with status {ended.returncode}")
    return read_run(out), time.monotonic() - started


def measure(folder: Path, seconds: int, first: Run, faults: list[tuple[str, str]]) -> dict[str, object]:
    again, took = timed_run(folder, "clean", seconds, [])
    planted, took_planted = timed_run(folder, "planted", seconds, faults)
    baseline, rules = baseline_of(first), Rules(date.today())
    decision = decide(planted, baseline, rules)
    named = {finding.api for finding in (*decision.new_findings, *(pair[0] for pair in decision.worse_findings))}
    missed = [f"{api} ({manner.split()[1]})" for api, manner in faults if api not in named]
    return {
        "--within": seconds,
        "Took, s": round(took),
        "Trained": len(again.models),
        "Clean build": "Go" if decide(again, baseline, rules).go else "No-go",
        "Planted build took, s": round(took_planted),
        "Planted build": "Go" if decision.go else "No-go",
        "Caught": f"{len(faults) - len(missed)} of {len(faults)}",
        "Missed": ", ".join(missed),
        "Named, but not planted": ", ".join(sorted(named - {api for api, _ in faults})),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="For the runs.")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="Default: a new one.")
    parser.add_argument("--faults", type=int, default=60)
    parser.add_argument("--within", type=int, nargs="+", default=[60, 180, 600])
    asked = parser.parse_args()
    (folder := asked.folder.resolve()).mkdir(parents=True, exist_ok=True)
    baselines = {seconds: timed_run(folder, "baseline", seconds, [])[0] for seconds in asked.within}
    faults = drawn(baselines[max(asked.within)], asked.seed, asked.faults)
    print(f"The faults of seed {asked.seed}")
    for seconds, baseline in baselines.items():
        print("\n" + tabulate(measure(folder, seconds, baseline, faults).items(), tablefmt="plain"), flush=True)


if __name__ == "__main__":
    main()
