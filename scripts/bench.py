"""What a run costs beside OneFlow's own arithmetic, on a seeded sample of the zoo, and where its time goes.

Both are timed in turn, on one thread, with the same allocator settings. compat's reference is cached first.
"""

import argparse
import contextlib
import io
import json
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any
from unittest import mock

from tabulate import tabulate

from compat import cli
from compat.catalog import Entry, data, resolve
from compat.config import Config
from compat.environments import DEFAULT_CANDIDATE, Interpreter, installer, prepare, store
from compat.protocol.recipe import Source, Task
from compat.results.store import read_run
from compat.sides.process import WORKER_VARIABLES, Worker

TRANSFORMERS = re.compile(r"transformer|former|vit|deit|cait|swin|pvt|fan", re.IGNORECASE)
# In the catalog's units, in which a ResNet-50 costs about 10.
SMALL, LARGE = 10, 30
# flowvision's other detectors do not train on a CPU, so they have no bare steps.
DETECTORS = ("retinanet", "fcos", "ssd")
BATCH, SIZE = 4, 64
OWN_HARNESS = f"""
import sys, unittest
sys.path += sys.argv[2:]
from oneflow.test_utils.oneflow_pytorch_compatibility import do_test_train_loss_oneflow_pytorch as compare

compare(unittest.TestCase(), sys.argv[1], "build", "cpu", {BATCH}, {SIZE})
"""
# That harness needs both frameworks in one process, and this PyTorch is built on CUDA 11, as OneFlow is.
BESIDE_ONEFLOW = ("torch==1.13.1", "matplotlib==3.7.5", "numpy==1.23.5")


def sample(seed: int, each: int) -> list[Entry]:
    """Small and large convolutional models and transformers, and detectors."""
    rows, kinds = data.measured(Source.FLOWVISION), {}
    for entry in resolve([f"flowvision:{name}" for name in rows], [], Config(), Path.cwd()):
        row = rows[entry.recipe.builder]
        cost = row.cost or LARGE
        kind: object = bool(TRANSFORMERS.search(row.family)), cost < SMALL
        detects = entry.recipe.task is Task.DETECTION
        if cost < LARGE and (not detects or entry.recipe.builder.startswith(DETECTORS)):
            kinds.setdefault("detection" if detects else kind, []).append(entry)
    return [entry for kind in kinds.values() for entry in random.Random(seed).sample(kind, min(each, len(kind)))]


def timed_run(models: str, folder: str, *options: str) -> tuple[float, Counter[str]]:
    """The command's seconds, and those of each kind of request."""
    spent: Counter[str] = Counter()
    ask = Worker.ask

    def timed(worker: Worker, request: Any, argument: Any, seconds: float) -> Any:
        worker.ready()
        started = time.perf_counter()
        try:
            return ask(worker, request, argument, seconds)
        finally:
            spent[f"{worker.framework.title}: {request.name}"] += time.perf_counter() - started  # type: ignore[assignment]

    started = time.perf_counter()
    with mock.patch.object(Worker, "ask", timed), contextlib.redirect_stdout(io.StringIO()):
        try:
            cli.main(["run", "--device", "cpu", "--models", models, "--out", folder, "--no-try-shims", *options])
        except SystemExit as ended:
            if ended.code not in (0, 1):
                raise
    return time.perf_counter() - started, spent


def timed_script(oneflow: Interpreter, folder: str, *arguments: str | Path) -> tuple[float, str]:
    started, variables = time.perf_counter(), oneflow.environ(WORKER_VARIABLES)
    ran = subprocess.run([oneflow.python, *arguments], env=variables, cwd=folder, capture_output=True, text=True)
    if ran.returncode:
        raise SystemExit(f"the rival failed:\n{ran.stdout}{ran.stderr}")
    return time.perf_counter() - started, ran.stdout


def bare_seconds(oneflow: Interpreter, folder: str, entries: list[Entry], shapes: list[str]) -> list[float]:
    """A model that makes float32 tensors of its own cannot take plain float64 steps. Those in float32 cost less."""
    asked = []
    for recipe, shape in zip((entry.recipe for entry in entries), shapes, strict=True):
        detects = recipe.task is Task.DETECTION
        asked.append([recipe.builder, recipe.arguments, [int(size) for size in shape.split("x")], detects, not detects])
    command = [oneflow.python, Path(__file__).resolve().with_name("bench_bare.py"), oneflow.sources]
    seconds: list[float] = []
    while left := asked[len(seconds) :]:
        variables = oneflow.environ(WORKER_VARIABLES)
        ran = subprocess.run([*command, json.dumps(left)], env=variables, cwd=folder, capture_output=True, text=True)
        seconds += map(float, re.findall(r"^seconds (\S+)$", ran.stdout, re.MULTILINE))
        if len(seconds) < len(asked):
            if not asked[len(seconds)][-1]:
                raise SystemExit(f"the rival failed:\n{ran.stdout}{ran.stderr}")
            asked[len(seconds)][-1] = False
    return seconds


def race_bare_steps(oneflow: Interpreter, entries: list[Entry], folder: str) -> None:
    models = ",".join(entry.name for entry in entries)
    timed_run(models, folder)
    total, spent = timed_run(models, folder, "--jobs", "1")
    by_name = {row.name: row for row in read_run(Path(folder)).models}
    rows = [by_name[entry.name] for entry in entries]
    steps = bare_seconds(oneflow, folder, entries, [row.input for row in rows])
    table = [
        (row.name, row.verdict.value, row.seconds, bare, row.seconds / bare)
        for row, bare in zip(rows, steps, strict=True)
    ]
    print(
        tabulate(
            sorted(table, key=lambda line: -line[-1]),
            ("Model", "Verdict", "compat, s", "Bare steps, s", "Ratio"),
            floatfmt=".1f",
        )
    )
    print(f"\ncompat took {total:.1f} s: {total / sum(steps):.2f} times the bare steps.\n")
    shares = [
        *spent.most_common(8),
        ("all else, with the start", total - sum(each for _, each in spent.most_common(8))),
    ]
    print(
        tabulate(
            [(name, each, f"{each / total:.0%}") for name, each in shares],
            ("Where", "Seconds", "Share"),
            floatfmt=".1f",
        )
    )


def race_own_harness(oneflow: Interpreter, folder: str) -> None:
    def build(target: Path) -> None:
        installer.install(BESIDE_ONEFLOW, "--target", target, python=oneflow.python, folder=target)

    old_pytorch = store.folder_for("environments", "bench", "3.10", BESIDE_ONEFLOW)
    store.build_once(old_pytorch, "torch", "PyTorch 1.13.1 for OneFlow's harness (once; about 3 GB)", build)
    model = Path(__file__).resolve().with_name("bench_resnet50.py")
    _, (ours, _) = (
        timed_run(str(model), folder, "--batch", str(BATCH), "--input", f"3x{SIZE}x{SIZE}") for _ in range(2)
    )
    theirs, _ = timed_script(oneflow, folder, "-c", OWN_HARNESS, model, oneflow.sources, old_pytorch)
    print(f"compat took {ours:.1f} s: {ours / theirs:.2f} times OneFlow's own harness.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="Default: a new one.")
    parser.add_argument("--each", type=int, default=1, help="Models of each of the five kinds.")
    parser.add_argument("--own-harness", action="store_true", help="Race OneFlow's own harness on ResNet-50 instead.")
    asked, oneflow = parser.parse_args(), prepare(DEFAULT_CANDIDATE, {})
    with tempfile.TemporaryDirectory() as folder:
        if asked.own_harness:
            race_own_harness(oneflow, folder)
        else:
            print(f"The sample of seed {asked.seed}")
            race_bare_steps(oneflow, sample(asked.seed, asked.each), folder)


if __name__ == "__main__":
    main()
