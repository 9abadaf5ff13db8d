from pathlib import Path

import pytest

from compat.catalog import resolve, shard
from compat.config import Config
from compat.errors import InputError

ZOO = resolve([], ["flowvision"], Config(), Path.cwd())


@pytest.mark.parametrize("count", [1, 2, 7, 16])
def test_shards_hold_each_model_once_at_about_equal_cost(count):
    parts = [shard(ZOO, index, count) for index in range(1, count + 1)]
    assert sorted(entry.name for part in parts for entry in part) == sorted(entry.name for entry in ZOO)
    models = [{entry.model: entry.cost for entry in part} for part in parts]
    assert sum(map(len, models)) == len({entry.model for entry in ZOO}) < len(ZOO)
    costs = [sum(each.values()) for each in models]
    # No split can do better than an equal share, or than the costliest model alone.
    assert max(costs) < 1.01 * max(sum(costs) / count, *(entry.cost for entry in ZOO))


def test_the_order_of_the_names_does_not_move_a_model():
    assert shard(ZOO[::-1], 3, 5) == shard(ZOO, 3, 5)[::-1]


def test_shards_beyond_the_models_are_empty():
    assert [len(shard(ZOO[:2], index, 10**12)) for index in (1, 2, 3)] == [1, 1, 0]


@pytest.mark.parametrize(("index", "count"), [(0, 2), (3, 2), (1, 0)])
def test_shards_count_from_one(index, count):
    with pytest.raises(InputError, match="no shard"):
        shard(ZOO, index, count)
