"""The faults that are planted. `models/selftest/` has the architectures, and the code that plants them."""

from dataclasses import dataclass

from compat.catalog.data import FOLDER
from compat.protocol.recipe import Recipe, Source, Task

SIZES = (1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6)
PLANTING = FOLDER / "selftest" / "planting"

_TASKS = {"UNet": Task.SEGMENTATION, "Atrous": Task.SEGMENTATION, "Detector": Task.DETECTION}
_UNSIZED = ("lost write", "NaN", "abort")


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
        return SIZES[0] if self.manner in _UNSIZED else 1e-2 if "float32" in self.manner else 1e-4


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
    ],
    "Mobile": [
        ("nn.Sigmoid", "forward"),
        ("nn.SiLU", "backward"),
        ("nn.SiLU", "one channel"),
        ("nn.Dropout", "eval only"),
        ("nn.AdaptiveAvgPool2d", "float32 forward"),
        ("nn.Linear", "late in training"),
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
}
PLANTS = tuple(Plant(name, f"torch.{api}", manner) for name, each in _BY_ARCHITECTURE.items() for api, manner in each)


def recipe(architecture: str) -> Recipe:
    location = str(FOLDER / "selftest" / "architectures.py")
    task = _TASKS.get(architecture, Task.CLASSIFICATION)
    return Recipe(Source.FILE, architecture, location, task=task, shapes=((3, 32, 32),))
