"""How much a run costs beyond OneFlow's own arithmetic. Both are timed here, in turn, on one core's worth of work.

The bare script builds the same flowvision models and takes the same float64 steps. The reference is cached first.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from compat.environments import DEFAULT_CANDIDATE, prepare

MODELS = ("resnet50", "resnet101", "wide_resnet50_2")
ROUNDS = 3
BARE = """
import sys
sys.path.append(sys.argv[1])
import oneflow as flow
from flowvision.models import ModelCreator

for name in sys.argv[2:]:
    model = ModelCreator.create_model(name).double()
    optimizer = flow.optim.SGD(model.parameters(), lr=2**-14, momentum=0.875)
    for _ in range(3):
        optimizer.zero_grad()
        loss = flow.nn.CrossEntropyLoss()(model(flow.randn(4, 3, 64, 64).double()), flow.randint(0, 1000, (4,)))
        loss.backward()
        optimizer.step()
    flow._oneflow_internal.eager.Sync()
"""


def seconds(command: list[str], variables: dict[str, str] | None = None) -> float:
    started = time.perf_counter()
    subprocess.run(command, env=variables, check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    oneflow = prepare(DEFAULT_CANDIDATE, {})
    bare = [str(oneflow.python), "-c", BARE, str(oneflow.sources), *MODELS]
    with tempfile.TemporaryDirectory() as folder:
        ours = [str(Path(sys.executable).with_name("compat")), "run", "--jobs", "1", "--device", "cpu", "--out", folder]
        ours += ["--models", ",".join(f"flowvision:{name}" for name in MODELS)]
        seconds(ours)
        pairs = [(seconds(ours), seconds(bare, oneflow.environ({"OMP_NUM_THREADS": "1"}))) for _ in range(ROUNDS)]
    for run, floor in pairs:
        print(f"compat {run:.1f} s, bare OneFlow {floor:.1f} s: {run / floor:.2f}")
    print(f"median ratio: {statistics.median(run / floor for run, floor in pairs):.2f}")


if __name__ == "__main__":
    main()
