"""A name, a pattern or a file to a model's recipe."""

from compat.catalog.entry import Entry, by_model
from compat.catalog.names import cautions, resolve, search, suite_names
from compat.catalog.shards import shard

__all__ = ["Entry", "by_model", "cautions", "resolve", "search", "shard", "suite_names"]
