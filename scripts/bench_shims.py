"""What the shims cost: a float32 training step and the start, each over the same without them.

Two processes take their steps in turn, so that both meet the same load on the machine.
"""

import statistics
import subprocess
import sys

from tabulate import tabulate

from compat.environments import DEFAULT_CANDIDATE, prepare, shims_package

MODELS = ("resnet18", "mobilenet_v2", "efficientnet_b0", "densenet121", "convnext_tiny_224", "poolformer_s12")
ROUNDS = 7
# flowvision 0.2.1 imports on OneFlow as it is, so both processes can run the same source.
LIBRARIES = {"flowvision": "0.2.1"}
STEPS = """
import sys, time
import oneflow as torch

started = time.perf_counter()
if sys.argv[1] == "shims":
    import compat_shims
    compat_shims.enable()
print("seconds", time.perf_counter() - started, flush=True)
from flowvision.models import ModelCreator

models, loss = {}, torch.nn.CrossEntropyLoss()
images, labels = torch.randn(8, 3, 96, 96), torch.arange(8)
for name in map(str.strip, sys.stdin):
    if name not in models:
        model = ModelCreator.create_model(name)
        models = {name: (model, torch.optim.SGD(model.parameters(), lr=1e-3, momentum=0.9, weight_decay=1e-4))}
    model, optimizer = models[name]
    started = time.perf_counter()
    optimizer.zero_grad()
    loss(model(images), labels).backward()
    optimizer.step()
    torch._oneflow_internal.eager.Sync()
    print("seconds", time.perf_counter() - started, flush=True)
"""


def seconds(process: subprocess.Popen[str], model: str = "") -> float:
    assert process.stdin and process.stdout
    if model:
        print(model, file=process.stdin, flush=True)
    return next(float(line.split()[1]) for line in process.stdout if line.startswith("seconds"))


def main() -> None:
    oneflow = prepare(DEFAULT_CANDIDATE, LIBRARIES)
    variables = oneflow.environ({"PYTHONPATH": str(shims_package.import_folder(oneflow))})

    def start(mode: str) -> tuple[subprocess.Popen[str], float]:
        pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        process = subprocess.Popen([oneflow.python, "-c", STEPS, mode], env=variables, text=True, **pipes)
        return process, seconds(process)

    start("shims")[0].communicate()  # It writes the bytecode.
    (bare, _), (shimmed, start_up), rows = start("bare"), start("shims"), []
    for model in sys.argv[1:] or MODELS:
        pairs = [(seconds(bare, model), seconds(shimmed, model)) for _ in range(ROUNDS + 1)][1:]
        medians = [statistics.median(side) for side in zip(*pairs, strict=True)]
        rows.append((model, *medians, statistics.median(after / before for before, after in pairs)))
    print(tabulate(rows, ("Model", "Bare step, s", "With shims, s", "Ratio"), floatfmt=".3f"))
    print(f"\nThe shims start in {start_up:.2f} s more than `import oneflow`.")
    for process in (bare, shimmed):
        process.communicate()


if __name__ == "__main__":
    main()
