"""How often a verdict is chance: `families` under five seeds on OneFlow, and on PyTorch with other kernels.

REPORT is the file to write, and RUNS the folder in which the runs are kept and resumed.
The exit status is 1 if a target is missed.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click
from tabulate import tabulate

from compat.environments import DEFAULT_CANDIDATE, prepare
from compat.results.schema import ModelRow, Run, Verdict
from compat.results.store import read_run

# None of these has served to mend the method. Take new ones once one has.
SEEDS = range(101, 106)
MOST_INCONCLUSIVE = 0.02
# What PyTorch runs as it starts, as the candidate.
KERNELS = {
    "no-onednn": "import torch; torch.backends.mkldnn.enabled = False",
    "three-threads": "import os; os.environ['OMP_WAIT_POLICY'] = 'passive'; import torch; torch.set_num_threads(3)",
}


def families(folder: Path, *options: str) -> Run:
    command = [str(Path(sys.executable).with_name("compat")), "run", "--suite", "families", "--device", "cpu"]
    status = subprocess.run([*command, "--resume", "--out", folder, *options], stdout=subprocess.DEVNULL)
    if status.returncode > 1 or status.returncode < 0:
        raise SystemExit(status.returncode)
    return read_run(folder)


def with_kernels(name: str, home: Path) -> Run:
    folder = home.resolve() / f"{name}-startup"
    folder.mkdir(parents=True, exist_ok=True)
    startup = folder / "sitecustomize.py"
    # Written anew, it would count as another build of the candidate, and the run would not resume.
    if not startup.exists() or startup.read_text() != KERNELS[name]:
        startup.write_text(KERNELS[name])
    return families(home / name, "--candidate", "torch", "--env", f"PYTHONPATH={folder}")


def outcome(model: ModelRow) -> str:
    return f"blocked, then {model.bridged.value}" if model.bridged else model.verdict.value


def is_confirmed(model: ModelRow, run: Run, folder: Path) -> bool:
    """Whether the reproducer of a wrong number behind the row gets as far as its comparison, and fails there."""
    oneflow = prepare(DEFAULT_CANDIDATE, {})
    for finding in run.findings:
        if finding.id in model.findings and finding.kind.silent and finding.repro:
            with tempfile.TemporaryDirectory() as scratch:
                command = [oneflow.python, (folder / finding.repro).resolve()]
                ran = subprocess.run(command, env=oneflow.environ({}), cwd=scratch, capture_output=True, text=True)
            if ran.returncode == 1 and "actual" in ran.stdout and "Traceback" not in ran.stderr:
                return True
    return False


@click.command(help=__doc__)
@click.argument("report", type=Path)
@click.argument("home", metavar="RUNS", type=Path)
def main(report: Path, home: Path) -> None:
    seeded = {f"seed-{seed}": families(home / f"seed-{seed}", "--seed", str(seed)) for seed in SEEDS}
    itself = {name: with_kernels(name, home) for name in KERNELS}
    runs = seeded | itself
    rows = [(name, model) for name, run in runs.items() for model in run.models]
    wrong = [(name, model) for name, model in rows if Verdict.WRONG in (model.verdict, model.bridged)]
    unconfirmed = [
        f"{model.name} in {name}"
        for name, model in wrong
        if name in itself or not is_confirmed(model, runs[name], home / name)
    ]
    by_seed: dict[str, set[str]] = {}
    for name, model in rows:
        if name in seeded:
            by_seed.setdefault(model.name, set()).add(outcome(model))
    changing = [name for name, outcomes in by_seed.items() if len(outcomes) > 1]
    accused = [f"{model.name} in {name}" for name, model in rows if name in itself and outcome(model) != "pass"]
    unanswered = [
        f"{model.name} in {name}" for name, model in rows if Verdict.INCONCLUSIVE in (model.verdict, model.bridged)
    ]
    measures = [
        ("Wrong numbers that no reproducer confirms", unconfirmed, len(wrong)),
        ("Models whose verdict changes with the seed", changing, len(by_seed)),
        ("Rows of PyTorch against itself that do not pass", accused, sum(name in itself for name, _ in rows)),
        ("Rows that are inconclusive, at once or behind a bridge", unanswered, len(rows)),
    ]
    summary = [(label, f"{len(cases)} of {total}", ", ".join(cases)) for label, cases, total in measures]
    parts = ["# False alarms", tabulate(summary, ("Measure", "Count", "Which"), "github"), counts(runs)]
    report.write_text("\n\n".join(parts) + "\n")
    print(report.read_text())
    raise SystemExit(bool(unconfirmed or changing or accused) or len(unanswered) > MOST_INCONCLUSIVE * len(rows))


def counts(runs: dict[str, Run]) -> str:
    table = []
    for name, run in runs.items():
        passed = [model.gradient_delta or 0 for model in run.models if outcome(model).endswith("pass")]
        tally = Counter(sorted(map(outcome, run.models)))
        candidate = f"{run.run.candidate.framework} {run.run.candidate.version}"
        table.append({"Run": name, "Candidate": candidate, "Largest gradient Δ that passed": max(passed), **tally})
    return tabulate(table, "keys", "github", floatfmt=".1e", missingval="0")


if __name__ == "__main__":
    main()
