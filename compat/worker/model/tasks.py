"""What each kind of model is fed, and the loss that it trains on. The loss is the framework's own."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from compat.frameworks import Framework
from compat.protocol import draws
from compat.protocol.draws import Array
from compat.protocol.recipe import Task
from compat.protocol.recording import Mode, Setup
from compat.worker.model.load import Loaded
from compat.worker.model.outputs import leaves

_IDENTITIES = 16
_FACE_SCALE, _FACE_MARGIN = 16.0, 0.25
_BOXES = 2
# A model that trains alone sees images of a few kinds, and its targets follow from the kind. Every seed has the same.
_KINDS, _BLOCKS, _DATA_SEED = 16, 4, 0


@dataclass(frozen=True)
class Batch:
    label: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any] = field(default_factory=dict)


class Exercise:
    def __init__(self, framework: Framework, torch: Any, setup: Setup, loaded: Loaded) -> None:
        """`torch` is the facade, so that the loss's calls are recorded like the model's."""
        self._framework, self._torch, self._setup, self._loaded = framework, torch, setup, loaded
        self.own_shapes: tuple[tuple[int, ...], ...] = ()

    def batch(self, label: str, training: bool) -> Batch:
        count, shape = self._setup.recipe.batch, self._setup.shape
        if self._loaded.example_inputs is not None:
            given = self._on_device(self._loaded.example_inputs(count))
            tensors = [each for each in leaves(given) if isinstance(each, self._framework.torch.Tensor)]
            self.own_shapes = tuple(tuple(each.shape) for each in tensors)
            return (
                Batch(label, (), given)
                if isinstance(given, dict)
                else Batch(label, given if isinstance(given, tuple) else (given,))
            )
        if self._setup.recipe.task is not Task.DETECTION:
            return Batch(label, (self._floats(self._images(label, (count, *shape))),))
        images = [self._floats(each) for each in self._images(label, (count, *shape))]
        return Batch(
            label, (images, [self._objects(f"{label}/{index}") for index in range(count)]) if training else (images,)
        )

    def loss(self, output: Any, batch: Batch, left: Iterable[Any] = ()) -> Any:
        """A single number among the tensors `left` on the model is an auxiliary loss, which a user would add."""
        if self._loaded.training_loss is not None:
            return self._loaded.training_loss(output)
        torch, task = self._torch, self._setup.recipe.task
        heads = [each for each in leaves(output) if isinstance(each, torch.Tensor) and "float" in str(each.dtype)]
        if not heads:
            raise ValueError("the model returns no floating-point tensor to train on")
        losses = [self._head_loss(task, head, f"{batch.label}/target/{index}") for index, head in enumerate(heads)]
        losses += [tensor for tensor in left if tensor.requires_grad and not tensor.ndim]
        return sum(losses[1:], losses[0])

    def _head_loss(self, task: Task, head: Any, name: str) -> Any:
        nn, shape = self._torch.nn, tuple(head.shape)
        if not shape:
            return head  # The model has computed a loss of its own, as detectors do.
        if task is Task.EMBEDDING:
            return self._margin_loss(head, name)
        if task is Task.STYLE:
            return self._style_loss(head, name)
        classes = len(shape) == (4 if task is Task.SEGMENTATION else 2) and shape[1] > 1
        if not classes:
            return nn.MSELoss()(head, self._noise(name, shape))
        return nn.CrossEntropyLoss()(head, self._framework.tensor(self._labels(name, shape[1], (shape[0], *shape[2:]))))

    def _margin_loss(self, embeddings: Any, name: str) -> Any:
        """CosFace, against fixed centres."""
        nn, (count, width) = self._torch.nn, embeddings.shape
        centres = draws.normal(self._setup.seed, "centres", (_IDENTITIES, width)).astype(np.float64)
        centres /= np.sqrt((centres**2).sum(axis=1, keepdims=True))
        labels = self._labels(name, _IDENTITIES, (count,))
        cosines = nn.functional.linear(nn.functional.normalize(embeddings), self._floats(centres))
        logits = (cosines - self._floats(np.eye(_IDENTITIES)[labels] * _FACE_MARGIN)) * _FACE_SCALE
        return nn.CrossEntropyLoss()(logits, self._framework.tensor(labels))

    def _style_loss(self, image: Any, name: str) -> Any:
        """Content and Gram terms, on the pixels: a pretrained feature network would have to be downloaded."""
        distance, (count, channels, height, width) = self._torch.nn.MSELoss(), image.shape
        rows = image.reshape(count, channels, height * width)
        gram = rows.bmm(rows.transpose(1, 2)) / (channels * height * width)
        content = distance(image, self._noise(name, tuple(image.shape)))
        return content + distance(gram, self._noise(f"{name}/style", tuple(gram.shape)))

    def _objects(self, name: str) -> dict[str, Any]:
        rng, (height, width) = draws.generator(self._setup.seed, name), self._setup.shape[-2:]
        corners = rng.uniform(0.05, 0.35, (_BOXES, 2))
        boxes = np.concatenate([corners, corners + rng.uniform(0.4, 0.6, (_BOXES, 2))], axis=1) * ([width, height] * 2)
        masks = np.zeros((_BOXES, height, width), np.uint8)
        for mask, (left, top, right, bottom) in zip(masks, boxes.astype(int), strict=True):
            mask[top:bottom, left : (left + right) // 2] = 1
        labels = np.arange(_BOXES, dtype=np.int64) % 2 + 1
        return {
            "boxes": self._floats(boxes),
            "labels": self._framework.tensor(labels),
            "masks": self._framework.tensor(masks),
        }

    def _images(self, label: str, shape: tuple[int, ...]) -> Array:
        """Noise over a brightness for each channel. Pure noise pools to zero, and leaves every gate half open."""
        name, flat = f"{label}/input", (1,) * (len(shape) - 2)
        if self._setup.mode is Mode.ALONE:
            brightness = draws.normal(_DATA_SEED, "brightness", (_KINDS, shape[1], *flat))
            return np.asarray(
                draws.normal(_DATA_SEED, name, shape)
                + self._by_kind(label, brightness)
                + self._pattern(label, "image", shape) / 2
            )
        brightness = draws.normal(self._setup.seed, f"{name}/brightness", shape[:2] + flat)
        return np.asarray(draws.normal(self._setup.seed, name, shape) + brightness)

    def _by_kind(self, label: str, table: Array) -> Array:
        """The row of `table` for each sample of the batch."""
        return table[draws.generator(_DATA_SEED, f"{label}/kinds").integers(0, _KINDS, self._setup.recipe.batch)]

    def _pattern(self, label: str, name: str, shape: tuple[int, ...]) -> Array:
        """Coarse blocks of noise, the same for all the samples of one kind."""
        coarse = draws.normal(_DATA_SEED, name, (_KINDS, *shape[1:2], *(min(_BLOCKS, size) for size in shape[2:])))
        for axis, size in enumerate(shape[2:], 2):
            coarse = coarse.take(np.arange(size) * coarse.shape[axis] // size, axis)
        return self._by_kind(label, coarse)

    def _learnable(self, shape: tuple[int, ...]) -> bool:
        return self._setup.mode is Mode.ALONE and shape[0] == self._setup.recipe.batch

    def _labels(self, name: str, classes: int, shape: tuple[int, ...]) -> Array:
        if self._learnable(shape):
            labels = self._by_kind(name.partition("/")[0], np.arange(_KINDS) % classes)
            return np.broadcast_to(labels.reshape(-1, *[1] * (len(shape) - 1)), shape).copy()
        return draws.generator(self._setup.seed, name).integers(0, classes, shape)

    def _noise(self, name: str, shape: tuple[int, ...]) -> Any:
        label, _, target = name.partition("/")
        learnable = self._learnable(shape)
        return self._floats(
            self._pattern(label, target, shape) if learnable else draws.normal(self._setup.seed, name, shape)
        )

    def _floats(self, values: Array) -> Any:
        return self._framework.tensor(values.astype(np.float32).astype(self._setup.precision))

    def _on_device(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._on_device(item) for name, item in value.items()}
        if isinstance(value, (list, tuple)):
            return (tuple if isinstance(value, tuple) else list)(self._on_device(item) for item in value)
        moves = isinstance(value, self._torch.Tensor) and self._framework.device != "cpu"
        return value.to(self._framework.device) if moves else value
