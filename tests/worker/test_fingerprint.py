import numpy as np
import pytest

from compat.judge.numbers.distance import distance
from compat.protocol import draws
from compat.protocol.fingerprint import fingerprint

SIZES = [1, 31, 32, 991, 993, 127_000, 300_001]


@pytest.mark.parametrize("size", SIZES)
def test_a_sketch_measures_the_true_distance(size):
    rng = np.random.default_rng(size)
    values, error = rng.standard_normal(size), rng.standard_normal(size) * 1e-7
    true = np.linalg.norm(error) / np.linalg.norm(values)
    assert distance(fingerprint(values), fingerprint(values + error)) == pytest.approx(true, rel=0.5)


@pytest.mark.parametrize("size", SIZES[1:])
def test_no_single_value_and_no_swap_escapes(size):
    values = np.random.default_rng(0).standard_normal(size)
    for place in {0, 1, size // 2, size - 2}:
        changed, swapped = values.copy(), values.copy()
        changed[place] += 1e-3
        swapped[[place, -1]] = values[[-1, place]]
        assert distance(fingerprint(values), fingerprint(changed)) > 1e-3 / np.linalg.norm(values) / 5
        assert distance(fingerprint(values), fingerprint(swapped)) > 1e-9


def test_sketches_are_linear():
    one, other = np.random.default_rng(0).standard_normal((2, 5000))
    assert fingerprint(one + 2 * other).values == pytest.approx(fingerprint(one).values + 2 * fingerprint(other).values)


def test_values_that_are_not_finite_match_only_in_kind_and_place():
    base = np.arange(100.0)

    def spoilt(place, value):
        return fingerprint(np.where(base == place, value, base))

    assert distance(spoilt(0, np.nan), spoilt(0, np.nan)) == 0
    for other in (fingerprint(base), spoilt(0, np.inf), spoilt(1, np.nan)):
        assert distance(spoilt(0, np.nan), other) == np.inf


def test_draws_depend_on_seed_and_name_and_fit_float32():
    wide = draws.normal(3, "weight", (5, 7), lambda noise: noise * np.float64(0.1), "float64")
    assert (wide == draws.normal(3, "weight", (5, 7), lambda noise: noise * np.float64(0.1))).all()
    assert (draws.normal(3, "weight", (35,)) != draws.normal(4, "weight", (35,))).all()
    assert (draws.normal(3, "weight", (35,)) != draws.normal(3, "bias", (35,))).all()
