"""The faults that are planted. `models/selftest/` has the architectures, and the code that plants them."""

from dataclasses import dataclass, replace

from compat.catalog import Entry
from compat.catalog.data import FOLDER
from compat.catalog.scripts import JOB, job_entry
from compat.protocol.recipe import Recipe, Source, Task

SIZES = (1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6)
PLANTING = FOLDER / "selftest" / "planting"

_TASKS = {"UNet": Task.SEGMENTATION, "Atrous": Task.SEGMENTATION, "Detector": Task.DETECTION}
_UNSIZED = (
    *("lost write", "NaN", "abort", "initialiser too wide", "default weights too wide", "one mask for all"),
    *("buffers not loaded", "result ignored", "backward ignored", "does nothing"),
    *("weight decay ignored", "gradients left as they are", "shuffle ignored", "drop_last ignored"),
    *("state not loaded", "left as it is", "late in the schedule"),
)
# Only float32 sees the first three. The last spoils only the gradients of saturated units, which are tiny.
_COARSE = ("float32 forward", "float32 backward", "large images", "grown weights")


@dataclass(frozen=True)
class Plant:
    architecture: str
    api: str
    manner: str

    @property
    def sizes(self) -> tuple[float, ...]:
        return SIZES[:1] if self.manner in _UNSIZED else SIZES

    @property
    def target(self) -> float:
        """The size down to which it must be caught."""
        return SIZES[0] if self.manner in _UNSIZED else 1e-2 if self.manner in _COARSE else 1e-4


_BY_ARCHITECTURE = {
    "Residual": [
        ("nn.Conv2d", "forward"),
        ("nn.MaxPool2d", "backward"),
        ("nn.Conv2d", "border pixel"),
        ("nn.BatchNorm2d", "buffer"),
        ("nn.BatchNorm2d", "eval only"),
        ("nn.ReLU", "lost write"),
        ("nn.Conv2d", "float32 backward"),
        ("optim.SGD", "optimizer"),
        ("nn.Conv2d", "large images"),
        ("nn.Module.load_state_dict", "buffers not loaded"),
    ],
    "Mobile": [
        ("nn.Sigmoid", "forward"),
        ("nn.SiLU", "backward"),
        ("nn.SiLU", "one channel"),
        ("nn.Dropout", "eval only"),
        ("nn.AdaptiveAvgPool2d", "float32 forward"),
        ("nn.Linear", "late in training"),
        ("nn.Conv2d", "from the second step"),
        ("nn.Linear", "default weights too wide"),
    ],
    "Dense": [
        ("cat", "backward"),
        ("nn.AvgPool2d", "border pixel"),
        ("nn.Linear", "one parameter's gradient"),
        ("nn.BatchNorm2d", "one channel"),
        ("nn.AvgPool2d", "abort"),
    ],
    "Transformer": [
        ("softmax", "forward"),
        ("matmul", "backward"),
        ("nn.LayerNorm", "one parameter's gradient"),
        ("nn.GELU", "float32 forward"),
        ("softmax", "float32 backward"),
        ("nn.GELU", "NaN"),
    ],
    "Mixer": [
        ("nn.functional.gelu", "backward"),
        ("tanh", "one channel"),
        ("Tensor.add_", "lost write"),
        ("nn.CrossEntropyLoss", "forward"),
        ("optim.SGD", "late in training"),
    ],
    "UNet": [
        ("nn.ConvTranspose2d", "border pixel"),
        ("nn.GroupNorm", "backward"),
        ("nn.ConvTranspose2d", "float32 forward"),
        ("nn.GroupNorm", "late in training"),
    ],
    "Atrous": [
        ("nn.functional.interpolate", "forward"),
        ("nn.functional.interpolate", "float32 backward"),
        ("nn.BatchNorm2d", "buffer"),
        ("nn.functional.interpolate", "abort"),
    ],
    "Detector": [
        ("nn.SmoothL1Loss", "backward"),
        ("nn.BCEWithLogitsLoss", "forward"),
        ("sigmoid", "one channel"),
        ("stack", "NaN"),
    ],
    "Machinery": [
        ("nn.init.kaiming_normal_", "initialiser too wide"),
        ("nn.functional.dropout", "one mask for all"),
        ("nn.Softsign", "grown weights"),
        ("Tensor.register_hook", "result ignored"),
        ("nn.Module.register_forward_hook", "result ignored"),
        ("autograd.Function", "backward ignored"),
        ("no_grad", "does nothing"),
    ],
    "job:classifier": [
        ("optim.SGD", "weight decay ignored"),
        ("optim.lr_scheduler.CosineAnnealingLR", "late in the schedule"),
        ("nn.utils.clip_grad_norm_", "gradients left as they are"),
        ("utils.data.DataLoader", "shuffle ignored"),
        ("utils.data.DataLoader", "drop_last ignored"),
    ],
    "job:fine_tuning": [
        ("optim.AdamW", "weight decay ignored"),
        ("optim.Optimizer.load_state_dict", "state not loaded"),
        ("nn.Module.requires_grad_", "left as it is"),
        ("nn.Module.eval", "left as it is"),
    ],
    "job:adversarial": [("nn.Module.zero_grad", "left as it is")],
    "job:segmenter": [("optim.lr_scheduler.LambdaLR", "late in the schedule")],
}
PLANTS = tuple(Plant(name, f"torch.{api}", manner) for name, each in _BY_ARCHITECTURE.items() for api, manner in each)


def entry(architecture: str) -> Entry:
    if architecture.startswith(JOB):
        return job_entry(architecture)
    location = str(FOLDER / "selftest" / "architectures.py")
    task = _TASKS.get(architecture, Task.CLASSIFICATION)
    recipe = Recipe(Source.FILE, architecture, location, task=task, shapes=((3, 32, 32),))
    published = replace(recipe, shapes=((3, 160, 160),)) if architecture == "Residual" else None
    return Entry(architecture, recipe, "selftest", published=published)
