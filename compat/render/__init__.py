"""Every table and page, each a view of a `Run`. Starts no process."""

from compat.render.files import write_reports
from compat.render.terminal import print_tables

__all__ = ["print_tables", "write_reports"]
