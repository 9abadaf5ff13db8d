"""A few statistics of a tensor's initial values, by which two distributions can be told apart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from compat.protocol.draws import Array
from compat.protocol.fingerprint import Fingerprint, fingerprint

SAMPLE = 1 << 14
"""How many of a large tensor's values are looked at."""

# Of the values `a`. Shares have a standard error whatever the distribution, which higher moments have not.
SHARES = {
    "share of zeros": "(a == 0).mean()",
    "share on its bounds": "max(0, ((a == a.min()) | (a == a.max())).sum() - 2) / a.size",
    "share near its mean": "(abs(a - a.mean()) < a.std() / 2).mean()",
    "share in its tails": "(abs(a - a.mean()) > a.std() * 2).mean()",
}
FORMULAS = {"mean": "a.mean()", "standard deviation": "a.std()", **SHARES}
_CODE = {label: compile(formula, "<statistic>", "eval") for label, formula in FORMULAS.items()}


@dataclass(frozen=True)
class Sample:
    count: int
    statistics: dict[str, float]
    kurtosis: float
    first: Fingerprint
    """Of the first draw."""
    varies: bool = False
    """Whether another draw gave other values."""


def sample_of(draws: Sequence[Array]) -> Sample:
    """Each draw is the flat start of the tensor in one initialisation of its model."""
    values = np.concatenate(draws).astype(np.float64)
    values = values[np.isfinite(values)].clip(-1e60, 1e60) if np.isfinite(values).any() else np.zeros(1)
    statistics = {label: float(eval(code, {"a": values})) for label, code in _CODE.items()}
    squares = np.square(values - statistics["mean"])
    kurtosis = (
        float(squares @ squares) * values.size / variance**2 if (variance := float(squares.sum())) > 1e-60 else 0.0
    )
    varies = any(not np.array_equal(each, draws[0], equal_nan=True) for each in draws)
    return Sample(values.size, statistics, kurtosis if math.isfinite(kurtosis) else 0.0, fingerprint(draws[0]), varies)
