"""The commands that write a run take their folder before anything can go wrong."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
lazy import msgspec

from compat.cli.options import out_folder
from compat.errors import InputError
lazy from compat.config import FILE_NAME
lazy from compat.results.claim import locked, set_aside

_OUT_ALONE = click.Command(None, params=[click.Option(["--out"])], add_help_option=False)


class WritesRun(click.Command):
    """However it ends, even on a wrong option, the folder's earlier results cannot be taken for its own."""

    def folder(self, params: dict[str, Any]) -> Path:
        return out_folder(params["out"] or _configured_out())

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.UsageError:
            asked = _OUT_ALONE.make_context(None, args, ignore_unknown_options=True, resilient_parsing=True)
            with suppress(InputError), _taken(self.folder(asked.params)):
                pass
            raise

    def invoke(self, ctx: click.Context) -> Any:
        with _taken(self.folder(ctx.params)):
            return super().invoke(ctx)


@contextmanager
def _taken(folder: Path) -> Iterator[None]:

    with locked(folder):
        set_aside(folder)
        yield


def _configured_out() -> str | None:
    """Also from a compat.toml that has a wrong setting, which is reported later."""

    with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
        out = msgspec.toml.decode(Path(FILE_NAME).read_text(encoding="utf-8-sig")).get("out")
        return out if isinstance(out, str) and out.strip() else None
    return None
