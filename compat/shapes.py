"""The shape of one sample, as people write it."""

import math
import re

from compat.errors import InputError

MAX_SAMPLE_VALUES = 3 * 4096 * 4096
MAX_SAMPLE_DIMENSIONS = 5

WrittenShape = str | int | tuple[int, ...]


def parse_shape(written: WrittenShape) -> tuple[int, ...]:
    """From `3x32x32`, `3,32,32`, `[3, 32, 32]` and the like."""
    text = str(written).strip()
    bare = re.sub(r"^\((.*?),?\)$|^\[(.*?),?\]$", r"\1\2", text).strip()
    sizes = re.split(r"\s*[xX×*,]\s*|\s+", bare)
    if not all(re.fullmatch(r"0*[1-9][0-9]{0,17}", size) for size in sizes):
        raise InputError(f"{text!r} is not a shape: give positive whole numbers joined by x, such as 3x32x32")
    shape = tuple(map(int, sizes))
    if len(shape) > MAX_SAMPLE_DIMENSIONS:
        raise InputError(f"{text!r} has {len(shape)} dimensions; a sample has at most {MAX_SAMPLE_DIMENSIONS}")
    if math.prod(shape) > MAX_SAMPLE_VALUES:
        raise InputError(f"{text!r} is too large: a sample has at most {MAX_SAMPLE_VALUES:,} values (3x4096x4096)")
    return shape


def shape_text(shape: tuple[int, ...]) -> str:
    return "x".join(map(str, shape))


def looks_batched(shape: tuple[int, ...]) -> bool:
    """Whether it reads as a batch of images. It could also be one volume, or the frames of one clip."""
    return len(shape) >= 4 and shape[1] in (1, 3)


def batch_advice(shape: tuple[int, ...]) -> str:
    return f"the input is the shape of one sample: give {shape_text(shape[1:])}, and the batch with --batch"
