"""torchvision's compiled operators for detection, which OneFlow has only for the GPU."""

import math
from typing import Any

import numpy as np

from ..basics import constant, floats, holds, host
from ..framework import Tensor, torch
from ..table import completes, supply


@completes(
    "nms",
    lambda: holds(torch.nms(floats([0, 0, 1, 1]), floats(1), 0.5), 0),
    (RuntimeError, TypeError),
    also="ops.torchvision.nms",
)
def nms(boxes: Tensor, scores: Tensor, iou_threshold: float) -> Tensor:
    corners, waiting = host(boxes).reshape(-1, 4), np.argsort(-host(scores), kind="stable")
    areas, kept = (corners[:, 2] - corners[:, 0]) * (corners[:, 3] - corners[:, 1]), []
    while len(waiting):
        best, waiting = waiting[0], waiting[1:]
        kept.append(best)
        sides = np.minimum(corners[best, 2:], corners[waiting, 2:]) - np.maximum(
            corners[best, :2], corners[waiting, :2]
        )
        shared = sides.clip(min=0).prod(1)
        with np.errstate(all="ignore"):
            overlaps = shared / (areas[best] + areas[waiting] - shared)
        waiting = waiting[~(overlaps.astype("float64") > iou_threshold)]
    return constant(np.array(kept, "int64"), boxes, torch.int64)


def _taps(starts: Any, ends: Any, bins: int, size: int, sampling_ratio: int, aligned: bool) -> tuple[Any, Any]:
    """Along one axis, returns for each box and bin the pixels that its samples lie between, and their weights."""
    widths = (ends - starts if aligned else np.maximum(ends - starts, 1)) / bins
    counts = np.full(len(starts), sampling_ratio) if sampling_ratio > 0 else np.ceil(widths).astype(int)
    samples, counts = np.arange(max(counts.max(), 1)), counts[:, None, None]
    shares = np.arange(bins)[:, None] + (samples + 0.5) / np.maximum(counts, 1)
    places = starts[:, None, None] + widths[:, None, None] * shares
    weights = ((samples < counts) & (places >= -1) & (places <= size)) / np.maximum(counts, 1)
    places = places.clip(0, size - 1)
    below = np.floor(places).astype("int64")
    pixels = np.concatenate([below, np.minimum(below + 1, size - 1)], 2)
    return pixels, np.concatenate([weights * (1 - (places - below)), weights * (places - below)], 2)


def _aligns_on_the_cpu() -> bool:
    return holds(torch.roi_align(torch.ones(1, 1, 2, 2), floats([0, 0, 0, 1, 1]), 1.0, 1, 1, 1, False), 1)


@completes("roi_align", _aligns_on_the_cpu, (RuntimeError, TypeError), also="ops.torchvision.roi_align")
def roi_align(
    input: Tensor,
    rois: Tensor,
    spatial_scale: float,
    pooled_height: int,
    pooled_width: int,
    sampling_ratio: int = -1,
    aligned: bool = False,
) -> Tensor:
    (_, channels, height, width), boxes = input.shape, host(rois)
    shape = len(boxes), pooled_height, pooled_width, channels
    if not math.prod(shape):
        return input.reshape(-1)[:0].reshape(*shape).permute(0, 3, 1, 2)
    left, top, right, bottom = (boxes[:, 1:] * boxes.dtype.type(spatial_scale) - 0.5 * aligned).T
    rows, row_weights = _taps(top, bottom, pooled_height, height, sampling_ratio, aligned)
    columns, column_weights = _taps(left, right, pooled_width, width, sampling_ratio, aligned)
    rows = (rows + boxes[:, :1, None].astype("int64") * height) * width
    pixels, pooled = input.permute(0, 2, 3, 1).reshape(-1, channels), 0
    for tap in range(rows.shape[2]):  # One row of samples at a time, which bounds the memory.
        places = rows[:, :, None, tap, None] + columns[:, None]
        weights = (row_weights[:, :, None, tap, None] * column_weights[:, None]).reshape(-1, 1, columns.shape[2])
        picked = pixels.index_select(0, constant(places.reshape(-1), input, torch.int64))
        pooled = pooled + torch.matmul(constant(weights, input), picked.reshape(len(weights), -1, channels))
    return torch.reshape(pooled, shape).permute(0, 3, 1, 2).contiguous()


for _name in ("nms", "roi_align"):
    supply(f"ops.torchvision.{_name}", lambda *args, name=_name: getattr(torch, name)(*args), bridges=False)
