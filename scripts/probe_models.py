"""Build models without their weights and describe them. `measure_catalog.py` runs this in PyTorch's interpreter.

Usage: probe_models.py SOURCES < request.json. The answer is one line of JSON.
"""

import gc
import hashlib
import importlib
import json
import math
import multiprocessing
import re
import sys
import types
import warnings
from pathlib import Path

import numpy
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils.flop_counter import flop_registry

sys.path.append(str(Path(__file__).parents[1]))
from compat.worker.model.image_size import build_at_size

aten = torch.ops.aten


class Work(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.flops, self.calls, self.norm_values = 0, 0, None

    def __torch_dispatch__(self, function, classes, args=(), kwargs=None):
        result = function(*args, **(kwargs or {}))
        self.calls += 1
        if formula := flop_registry.get(function.overloadpacket):
            self.flops += formula(*args, **(kwargs or {}), out_val=result)
        if function.overloadpacket is aten.native_batch_norm and args[5]:
            self.norm_values = min(self.norm_values or math.inf, args[0].numel() // args[0].shape[1])
        return result


def import_flowvision_on_torch():
    for name in "", ".nn", ".nn.functional", ".nn.init", ".nn.modules.utils", ".utils", ".utils.data":
        sys.modules[f"oneflow{name}"] = importlib.import_module(f"torch{name}")
    sys.modules["oneflow.framework"] = types.ModuleType("oneflow.framework")
    sys.modules["oneflow.framework.tensor"] = torch
    # OneFlow's own spellings.
    functional, tensor = torch.nn.functional, torch.tensor
    torch.Tensor.is_global = False
    torch.nms, torch.roi_align = torch.ops.torchvision.nms, torch.ops.torchvision.roi_align
    torch._C.cross_entropy, torch._C.l1_loss = functional.cross_entropy, functional.l1_loss
    torch._C.binary_cross_entropy_with_logits_loss = functional.binary_cross_entropy_with_logits
    torch.tensor_scatter_nd_update = lambda base, indices, updates: base.index_put(indices.unbind(-1), updates)

    def tensor_from_arrays(values, **options):
        arrays = isinstance(values, list) and values and isinstance(values[0], numpy.ndarray)
        return tensor(numpy.array(values) if arrays else values, **options)

    torch.tensor = tensor_from_arrays
    return importlib.import_module("flowvision.models").ModelCreator


def skip_initialisers():
    for name in dir(torch.nn.init):
        if name.endswith("_") and not name.startswith("_"):
            setattr(torch.nn.init, name, lambda tensor, *args, **kwargs: tensor)
    # Builders read their stochastic-depth rates out of this, and the meta device holds no values.
    linspace = torch.linspace
    torch.linspace = lambda *args, **kwargs: linspace(*args, **{"device": "cpu", **kwargs})


def registries():
    tasks = {"video", "quantization"}
    modules = {name: torchvision.models.get_model_builder(name).__module__ for name in torchvision.models.list_models()}
    paths = {name: module.split(".")[2:] for name, module in modules.items()}
    return {
        "torchvision": {name: path[0] if path[0] in tasks else path[-1] for name, path in paths.items()},
        "timm": {name: family for family in timm.list_modules() for name in timm.list_models(module=family)},
        "flowvision": flowvision._model_to_module,
    }


def published_shape(source, builder, model):
    if source == "timm":
        return model.pretrained_cfg["input_size"]
    if source == "torchvision":
        crop = getattr(torchvision.models.get_model_weights(builder).DEFAULT.transforms(), "crop_size", None)
        return crop and [3, crop[0], crop[-1]]
    return None


def forward(model, recipe):
    images = torch.zeros(recipe["batch"], *recipe["shapes"][0])
    if recipe["task"] != "detection":
        return model(images)
    masks = torch.ones(1, *images.shape[-2:], dtype=torch.uint8)
    target = {"boxes": torch.tensor([[8.0, 8.0, 40.0, 44.0]]), "labels": torch.tensor([1]), "masks": masks}
    return model(list(images), [target] * len(images))


def flowvision_model(name, **arguments):
    family = sys.modules[flowvision._model_entrypoints[name].__module__]
    return build_at_size(family, lambda **rest: flowvision.create_model(name, **rest), arguments)


def log_constructions():
    """The class and arguments of each module made from here on. A builder's own `img_size` never reaches the model."""
    made = []

    def new(kind, *args, **kwargs):
        made.append(repr((kind, args, sorted(each for each in kwargs.items() if each[0] != "img_size"))))
        return object.__new__(kind)

    torch.nn.Module.__new__ = staticmethod(new)
    return made


def describe(job):
    recipe, found, made = job["recipe"], {}, log_constructions()
    builders = {"torchvision": torchvision.models.get_model, "timm": timm.create_model}
    build = builders.get(recipe["source"], flowvision_model)
    # A detector's path depends on its values, so it needs real ones.
    device = "cpu" if recipe["task"] == "detection" or job["real"] else "meta"
    try:
        with torch.device(device), torch.no_grad():
            model = build(recipe["builder"], **recipe["arguments"]).train()
            text = re.sub(r" at 0x\w+", "", repr((made, model)))
            found["construction"] = hashlib.sha256(text.encode()).hexdigest()
            found["shapes"] = sorted(list(parameter.shape) for parameter in model.parameters())
            frozen = [value for name, value in model.named_buffers() if name.endswith((".weight", ".bias"))]
            found["frozen"] = [list(value.shape) for value in frozen]
            found["native"] = published_shape(recipe["source"], recipe["builder"], model)
            if job["forward"]:
                if device == "cpu":
                    for parameter in model.parameters():
                        parameter.zero_()
                with Work() as work:
                    forward(model, recipe)
                found |= {"flops": work.flops, "calls": work.calls, "norm_values": work.norm_values}
    except Exception as error:
        if device == "meta" and "meta" in str(error).lower():
            return describe(job | {"real": True})
        found["error"] = f"{type(error).__name__}: {error}".splitlines()[0]
    return found


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    skip_initialisers()
    import timm
    import torchvision

    flowvision = import_flowvision_on_torch()
    jobs = [job | {"real": False} for job in json.load(sys.stdin)]
    # The meta device loads its kernels at first use: once here, not in every child.
    with torch.device("meta"), Work():
        torch.nn.BatchNorm1d(1)(torch.zeros(2, 1)) + 1
    gc.freeze()
    # A process to a model, since flowvision's DLA and UniFormer builders change their modules' globals.
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        models = pool.map(describe, jobs, chunksize=1)
    print("\n" + json.dumps({"registries": registries(), "models": models}))
