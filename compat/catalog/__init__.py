"""A name, a pattern or a file to a model's recipe."""

from compat.catalog.entry import Entry
from compat.catalog.names import cautions, resolve, search, suite_names
from compat.catalog.shards import shard

__all__ = ["Entry", "cautions", "resolve", "search", "shard", "suite_names"]
