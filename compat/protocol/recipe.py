"""How to build one model and what to feed it."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any


class Source(str, Enum):
    TORCHVISION = "torchvision"
    TIMM = "timm"
    FLOWVISION = "flowvision"
    FILE = "file"
    MODULE = "module"
    SCRIPT = "script"  # a whole training script, whose arguments are under `argv`


class Task(str, Enum):
    CLASSIFICATION = "classification"
    SEGMENTATION = "segmentation"
    DETECTION = "detection"
    EMBEDDING = "embedding"
    STYLE = "style"


@dataclass(frozen=True)
class Recipe:
    source: Source
    builder: str
    """The name in the library's registry, or the callable in the user's file or module."""
    location: str = ""
    """The absolute path of the user's file, or the dotted name of the user's module."""
    root: str = ""
    """The folder that holds the user's top-level package; empty where the worker's interpreter has it."""
    arguments: dict[str, Any] = field(default_factory=dict)
    task: Task = Task.CLASSIFICATION
    shapes: tuple[tuple[int, ...], ...] = ((3, 32, 32), (3, 64, 64), (3, 224, 224))
    """Shapes of one sample. The first that the reference can train on is used."""
    batch: int = 4
    pretrained: bool = field(default=False, repr=False)
    """The reference may download its weights."""
    fits_float64: bool = field(default=True, repr=False)
    """False where this machine's memory holds the model only in float32."""
