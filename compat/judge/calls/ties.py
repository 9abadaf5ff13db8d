"""Whether a difference is only another valid choice among equal values."""

from collections.abc import Sequence

import numpy as np

from compat.judge.calls.faults import Fault
from compat.judge.numbers.distance import distance
from compat.protocol import limits
from compat.protocol.calls import Call
from compat.protocol.draws import Array
from compat.protocol.operator_traits import ORDERING
from compat.protocol.replay import Outcome, Transcript
from compat.protocol.respelling import bound_arguments
from compat.protocol.views import base_shape, view_array


def moves_as_far(fault: Fault, exact: Outcome, parted: Outcome) -> bool:
    """Whether parting equal values moves the reference's own result as far as the fault does."""
    one, other = exact.value(fault.result), parted.value(fault.result)
    if one is None or other is None or fault.delta is None:
        return False
    return distance(one, other) >= min(fault.delta, 1.0) * limits.TIE_SHARE


def goes_with_them(fault: Fault, left: Sequence[Fault]) -> bool:
    """Whether the fault is not among those that are `left` once equal values have been parted on both sides."""
    # Among a great many float32 values, a few still meet by chance.
    chance = limits.TIE_SHARE * min(fault.delta or 0.0, 1.0) if fault.trial.precision == "float32" else 0.0
    return not any(
        other.stop or (other.result == fault.result and not (other.delta or 0.0) <= chance) for other in left
    )


def concerns_indices(call: Call, fault: Fault) -> bool:
    """An ordering call returns its indices last."""
    last = f"outputs[{fault.expected.outcome.output_count - 1}]"
    alone = fault.expected.outcome.output_count == 1
    ordering = ORDERING.search(call.api)
    return ordering is not None and fault.in_integers and fault.result == last and (bool(ordering[1]) or not alone)


def picks_equal_values(call: Call, fault: Fault, reference: Transcript, candidate: Transcript) -> bool:
    """Whether the candidate's indices point at the values that the reference's point at, none more often."""
    wanted, operand, arguments = fault.expected.outcome.value(fault.result), call.operands[0], bound_arguments(call)
    arguments |= call.arguments.keywords
    if wanted is None or arguments.get("stable") == "True" or len(reference.result) != len(candidate.result):
        return False
    base = np.frombuffer(reference.given["x0"]).reshape(base_shape(operand))
    values = np.broadcast_to(view_array(operand, base), operand.shape)
    indices = [np.frombuffer(each.result).astype(np.int64).reshape(wanted.shape) for each in (reference, candidate)]
    dim = arguments.get("dim", "None")
    if dim.lstrip("-").isdigit():
        return _same_picks(values, int(dim), *indices)
    # Without a dim, it is the last one or all of them, or an overload that is not known.
    return _same_picks(values.reshape(-1), 0, *indices) or any(
        _same_picks(values, axis, *indices) for axis in ((-1,) if call.signature else range(values.ndim))
    )


def promises_no_order(call: Call) -> bool:
    return (bound_arguments(call) | call.arguments.keywords).get("sorted") == "False"


def has_same_values(call: Call, fault: Fault, reference: Transcript, candidate: Transcript) -> bool:
    """Whether each line along the call's dimension holds the same values on both sides, in any order."""
    wanted, dim = (
        fault.expected.outcome.value(fault.result),
        (bound_arguments(call) | call.arguments.keywords).get("dim", ""),
    )
    if wanted is None or not wanted.shape or len(reference.result) != len(candidate.result):
        return False
    axis = int(dim) if dim.lstrip("-").isdigit() else -1
    one, other = (np.sort(np.frombuffer(side.result).reshape(wanted.shape), axis) for side in (reference, candidate))
    return bool(np.array_equal(one, other, equal_nan=True))


def _same_picks(values: Array, axis: int, expected: Array, actual: Array) -> bool:
    values = np.moveaxis(np.atleast_1d(values), axis, -1)
    if expected.ndim == values.ndim:
        expected, actual = np.moveaxis(expected, axis, -1), np.moveaxis(actual, axis, -1)
    elif expected.size == 1 and values.ndim == 1:
        expected, actual = expected.reshape(1), actual.reshape(1)
    else:
        expected, actual = expected[..., None], actual[..., None]
    inside = all(each.min() >= 0 and each.max() < values.shape[-1] for each in (expected, actual))
    if expected.shape[:-1] != values.shape[:-1] or not inside:
        return False
    picked = [np.take_along_axis(values, each, -1) for each in (expected, actual)]
    repeats = [bool((np.diff(np.sort(each)) == 0).any()) for each in (expected, actual)]
    return bool(np.array_equal(picked[0], picked[1], equal_nan=True)) and repeats[1] <= repeats[0]
