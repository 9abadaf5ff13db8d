"""The rival of `bench.py`: a plain OneFlow script that builds flowvision's models and takes three float64 steps."""

import json
import sys
import time

sys.path.append(sys.argv[1])

import oneflow as flow

# flowvision names this decorator as it imports, and OneFlow 0.9.0 lacks it.
flow.jit._script_if_tracing = lambda function: function

from flowvision.models import ModelCreator  # noqa: E402


def tensors(value):
    if isinstance(value, flow.Tensor):
        return [value]
    parts = value.values() if isinstance(value, dict) else value or ()
    return [each for part in parts for each in tensors(part)]


def seconds_of_steps(builder, arguments, shape, detects, is_wide):
    dtype = flow.float64 if is_wide else flow.float32
    model = ModelCreator.create_model(builder, **arguments)
    model = model.double() if is_wide else model
    optimizer = flow.optim.SGD([each for each in model.parameters() if each.requires_grad], lr=2**-14, momentum=0.875)
    images = flow.randn(*shape).to(dtype)
    target = {"boxes": flow.tensor([[4.0, 4.0, 40.0, 40.0]]), "labels": flow.tensor([1])}
    inputs = (list(images), [target] * len(images)) if detects else (images,)
    flow._oneflow_internal.eager.Sync()
    started = time.perf_counter()
    for _ in range(3):
        optimizer.zero_grad()
        sum(each.mean() for each in tensors(model(*inputs))).backward()
        optimizer.step()
    flow._oneflow_internal.eager.Sync()
    return time.perf_counter() - started


for model in json.loads(sys.argv[2]):
    print("seconds", seconds_of_steps(*model), flush=True)
