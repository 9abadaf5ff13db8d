"""The digest's part about profiles."""

from compat.render import cells
from compat.render.cells import Row, Table
from compat.render.markdown import escape, page
from compat.render.profile_tables import noted_row, numbers, ratio
from compat.render.text import count, plain
from compat.results.profile import Profile
from compat.results.ratios import Move, RatioHistory
from compat.results.schema import Verdict
from compat.results.settings import describe


def ratios_markdown(history: RatioHistory, limit: int) -> str:
    latest = (
        f"the profile of {_when(history.latest)}{'' if history.latest.profile.finished else ', which is unfinished'}"
    )
    right = [move for move in history.moves if move.call.verdict is Verdict.PASS]
    tables = [
        Table("Slower", [_row(move) for move in right if move.factor > 1]),
        Table("Faster", [_row(move) for move in right if move.factor < 1]),
        Table("Moved, with wrong numbers", [_row(m) for m in history.moves if m.call.verdict is not Verdict.PASS]),
        Table("Another verdict", list(map(noted_row, history.changed_numbers))),
        Table("No longer timed", list(map(noted_row, history.no_longer_timed))),
    ]
    if history.compared:
        line = (
            f"{len(history.moves):,} of {count(history.compared, 'ratio')} moved by more than their spread in {latest}"
        )
    else:
        line = f"No earlier profile measured a ratio of {latest}"
    top = f"## {escape(plain(line))}" if any(table.rows for table in tables) else escape(plain(f"{line}."))
    return page([top], tables, "Each profile's own report has every call.", limit)


def _when(profile: Profile) -> str:
    return f"{profile.profile.started[:10]} ({describe(profile.profile.candidate)})"


def _row(move: Move) -> Row:
    return {
        "Call": cells.name(move.call.call),
        "Direction": cells.text(move.direction),
        "Verdict": numbers(move.call),
        "Ratio before": ratio(move.before),
        "Ratio now": ratio(move.now),
        "Change, ms a step": cells.figure(1e3 * move.seconds, "+" * (move.seconds > 0)),
        "Against": cells.text(_when(move.since)),
    }
