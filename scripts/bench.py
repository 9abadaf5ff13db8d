"""What a run costs beside OneFlow's own arithmetic, and beside OneFlow's own harness.

Each pair is timed in turn, on one thread, with the same allocator settings. compat's reference is cached first.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from compat.environments import DEFAULT_CANDIDATE, Interpreter, installer, prepare, store
from compat.sides.process import WORKER_VARIABLES

MODELS = ("resnet50", "resnet101", "wide_resnet50_2")
ROUNDS = 3
BATCH, SIZE = 4, 64
# It builds the same flowvision models and takes the same float64 steps.
BARE = f"""
import sys
sys.path.append(sys.argv[1])
import oneflow as flow
from flowvision.models import ModelCreator

for name in sys.argv[2:]:
    model = ModelCreator.create_model(name).double()
    optimizer = flow.optim.SGD(model.parameters(), lr=2**-14, momentum=0.875)
    for _ in range(3):
        optimizer.zero_grad()
        images, labels = flow.randn({BATCH}, 3, {SIZE}, {SIZE}).double(), flow.randint(0, 1000, ({BATCH},))
        flow.nn.CrossEntropyLoss()(model(images), labels).backward()
        optimizer.step()
    flow._oneflow_internal.eager.Sync()
"""
OWN_HARNESS = f"""
import sys, unittest
sys.path += sys.argv[2:]
from oneflow.test_utils.oneflow_pytorch_compatibility import do_test_train_loss_oneflow_pytorch as compare

compare(unittest.TestCase(), sys.argv[1], "build", "cpu", {BATCH}, {SIZE})
"""
# That harness needs both frameworks in one process, and this PyTorch is built on CUDA 11, as OneFlow is.
BESIDE_ONEFLOW = ("torch==1.13.1", "matplotlib==3.7.5", "numpy==1.23.5")


def seconds(command: list[str | Path], folder: str, variables: dict[str, str] | None = None) -> float:
    started = time.perf_counter()
    ran = subprocess.run(command, env=variables, cwd=folder, capture_output=True, text=True)
    if ran.returncode:
        raise SystemExit(f"{command[0]} failed:\n{ran.stdout}{ran.stderr}")
    return time.perf_counter() - started


def race(models: str, label: str, rival: list[str | Path], oneflow: Interpreter, rounds: int) -> None:
    ours: list[str | Path] = [Path(sys.executable).with_name("compat"), "run", "--jobs", "1", "--device", "cpu"]
    ours += ["--models", models, "--batch", str(BATCH), "--input", f"3x{SIZE}x{SIZE}"]
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        print(f"compat with an empty cache, or as it was: {seconds(ours, folder):.1f} s")
        for _ in range(rounds):
            run, other = seconds(ours, folder), seconds(rival, folder, oneflow.environ(WORKER_VARIABLES))
            print(f"compat {run:.1f} s, {label} {other:.1f} s", flush=True)
            ratios.append(run / other)
    print(f"compat / {label}, median: {statistics.median(ratios):.2f}\n")


def old_pytorch(oneflow: Interpreter) -> Path:
    def build(folder: Path) -> None:
        installer.install(BESIDE_ONEFLOW, "--target", folder, python=oneflow.python, folder=folder)

    folder = store.folder_for("environments", "bench", "3.10", BESIDE_ONEFLOW)
    return store.build_once(folder, "torch", "PyTorch 1.13.1 for OneFlow's harness (once; about 3 GB)", build)


def main() -> None:
    oneflow = prepare(DEFAULT_CANDIDATE, {})
    bare: list[str | Path] = [oneflow.python, "-c", BARE, oneflow.sources, *MODELS]
    race(",".join(f"flowvision:{name}" for name in MODELS), "bare OneFlow", bare, oneflow, ROUNDS)
    model = Path(__file__).resolve().with_name("bench_resnet50.py")
    own: list[str | Path] = [oneflow.python, "-c", OWN_HARNESS, model, oneflow.sources, old_pytorch(oneflow)]
    race(str(model), "OneFlow's harness", own, oneflow, 1)


if __name__ == "__main__":
    main()
