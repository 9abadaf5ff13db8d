"""How many planted faults `compat run --within` catches, and whether it raises a false alarm.

The operators are drawn from those that the suite's models call in the published run. All the faults go into one build,
so one counts as caught only if the gate names a new or worse finding of its very operator.
"""

import argparse
import random
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

from tabulate import tabulate

from compat.catalog.suites import suite_members
from compat.config import Config
from compat.results.baseline import baseline_of
from compat.results.gate import Rules, decide
from compat.results.schema import Run, Verdict
from compat.results.store import read_run
from compat.selftest.plants import PLANTING

PUBLISHED = Path(__file__).resolve().parents[1] / "reports" / "oneflow-0.9.0"
SUITE, SIZE = "release", 0.001
# Every replay makes or reads its operands with these, so a fault in one would show in all and hide the others.
PLUMBING = {
    *("torch.tensor", "torch.optim.SGD"),
    *(
        f"torch.Tensor.{name}"
        for name in ["__getitem__", "clone", "copy_", "detach", "double", "expand", "float", "permute", "to", "view"]
    ),
}


def drawn(seed: int, count: int) -> list[tuple[str, str]]:
    """Returns operators with their manners, half of them in the backward. Each was compared in that direction."""
    run, members, draw = read_run(PUBLISHED), set(suite_members(SUITE, Config())), random.Random(seed)
    used = {api for model in run.models if model.name in members for api in model.operators} - PLUMBING
    rows = sorted((row for row in run.operators if row.api in used and not row.check), key=lambda row: row.api)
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


def measure(folder: Path, seconds: int, faults: list[tuple[str, str]]) -> dict[str, object]:
    first, _ = timed_run(folder, "baseline", seconds, [])
    again, took = timed_run(folder, "clean", seconds, [])
    planted, _ = timed_run(folder, "planted", seconds, faults)
    baseline, rules = baseline_of(first), Rules(date.today())
    decision = decide(planted, baseline, rules)
    named = {finding.api for finding in (*decision.new_findings, *(pair[0] for pair in decision.worse_findings))}
    missed = [f"{api} ({manner.split()[1]})" for api, manner in faults if api not in named]
    return {
        "--within": seconds,
        "Took, s": round(took),
        "Trained": len(again.models),
        "Clean build": "Go" if decide(again, baseline, rules).go else "No-go",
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
    asked.folder.mkdir(parents=True, exist_ok=True)
    faults = drawn(asked.seed, asked.faults)
    print(f"The faults of seed {asked.seed}")
    for seconds in asked.within:
        print("\n" + tabulate(measure(asked.folder.resolve(), seconds, faults).items(), tablefmt="plain"), flush=True)


if __name__ == "__main__":
    main()
