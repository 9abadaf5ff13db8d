"""The values that a replay is given. They depend on the call and the seed alone."""

import math
import zlib

import numpy as np

from compat.protocol import draws, views
from compat.protocol.calls import FLOAT, Call, Operand
from compat.protocol.draws import Array
from compat.protocol.replay import Domain, Trial

# A random call gets one value everywhere, so that its result shows the mask and the scale.
_CONSTANT = 0.25
_LARGE = 100.0
_GRADIENTS = ("upstream", "second", "gradient")
PERIOD = 127
"""How many values a reproducer lists for a large tensor, which repeats them."""


def stored(operand: Operand) -> Array | None:
    if operand.file is not None:
        loaded: Array = np.load(operand.file, allow_pickle=False)
        return loaded
    if operand.values is None:
        return None
    dtype = "float32" if operand.dtype in (FLOAT, "bfloat16") else operand.dtype
    return np.frombuffer(zlib.decompress(operand.values), dtype).reshape(operand.shape)


def values(call: Call, trial: Trial, name: str, shape: tuple[int, ...]) -> Array:
    """For an operand, those of its base."""
    is_operand = name[0] == "x" and name[1:].isdigit()
    operand = call.operands[int(name[1:])] if is_operand else call.state.get(name)
    own = stored(operand) if operand is not None else None
    if operand is not None and own is not None:
        array = _placed(operand, own) if is_operand else np.resize(own, shape)
    elif trial.repeats and (is_operand or name.startswith(_GRADIENTS)):
        array = np.full(shape, _CONSTANT, np.float32)
    elif trial.repeats:
        # Equal weights would leave a norm nothing but rounding to normalise.
        array = np.resize((_CONSTANT * draws.normal(trial.seed, name, (PERIOD,))).round(2), shape)
    else:
        array = _drawn(trial, name, shape, is_operand)
    if trial.period and not trial.repeats:
        array = np.resize(_short(array.reshape(-1)[: trial.period]), shape)
    if trial.jitter and array.dtype.kind == "f":
        array = array + trial.jitter * (1 + np.abs(array, dtype=np.float64)) * draws.normal(0, f"{name}/jitter", shape)
    return np.asarray(array)


def _short(array: Array) -> Array:
    """With the fewest digits that make no values equal, and none zero."""
    for digits in (1, 2, 3) if array.dtype.kind == "f" else ():
        rounded = array.round(digits)
        if np.unique([0, *np.abs(rounded)]).size == np.unique([0, *np.abs(array)]).size:
            return rounded
    return array


def _placed(operand: Operand, own: Array) -> Array:
    if operand.view is None:
        return own.copy()
    base = np.zeros(views.base_shape(operand), own.dtype)
    inside = views.view_array(operand, base)
    inside[...] = own[tuple(slice(size) for size in inside.shape)]
    return base


def _drawn(trial: Trial, name: str, shape: tuple[int, ...], is_operand: bool) -> Array:
    if name.startswith(_GRADIENTS):
        return draws.normal(trial.seed, name, shape)
    domain = trial.domain
    if domain is Domain.FIRST_SIGNED:
        domain = Domain.SIGNED if name == "x0" else Domain.POSITIVE
    # A module's weights keep its output near one, or attention and gates would only ever be saturated.
    scale = 2.0 if is_operand else 1 / math.sqrt(max(1, math.prod(shape[1:])))

    def shape_noise(noise: Array) -> Array:
        plain: Array = noise * np.float32(scale)
        zeros = None
        if trial.extreme and name == "x0":
            plain = np.where(np.abs(noise) > 2, noise * _LARGE / 2, plain)
            plain[1:3] = np.array([_LARGE, -_LARGE])[: plain[1:3].size]
            zeros = np.abs(noise) < 0.1
            zeros[:1] = True
        if domain is Domain.POSITIVE:
            plain = np.abs(plain) + 0.125
        elif domain is Domain.UNIT:
            plain = 0.5 + 0.45 * plain / (1 + np.abs(plain))
        elif domain is Domain.ABOVE_ONE:
            return np.asarray(np.abs(plain) + 1.125)
        return np.asarray(plain if zeros is None else np.where(zeros, 0, plain))

    return draws.normal(trial.seed, name, shape, shape_noise)
