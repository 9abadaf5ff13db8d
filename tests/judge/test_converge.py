import numpy as np
import pytest

from compat.judge.checks.converge import leaves_band


def curves(*ends):
    return [tuple(np.linspace(2.0, end, 80).tolist() + [end] * 20) for end in ends]


@pytest.mark.parametrize(
    ("ends", "leaves"),
    [((0.1, 0.3, 0.2), False), ((0.1, 0.2, 27.0), False), ((0.1, 27.0, 1.0), True), ((1.5, 1.4, 1.6), True)],
)
def test_only_a_typical_seed_beyond_the_margin_leaves_the_band(ends, leaves):
    assert bool(leaves_band(curves(0.05, 0.1, 0.2), curves(*ends))) == leaves


def test_a_loss_that_is_not_finite_leaves_the_band():
    assert "not finite" in leaves_band(curves(0.05, 0.1, 0.2), [(2.0, *[None] * 99)] * 3)
