"""`--format tasks`: a checklist for a tracking issue, with one item to a root cause."""

import re
import textwrap
from bisect import bisect_left
from collections.abc import Mapping

from compat.render import cells
from compat.render.markdown import COMMENT_LIMIT, code, escape, prose
from compat.render.text import count, plain, some
from compat.results.causes import title_of
from compat.results.fixes import Fix, fix_list
from compat.results.schema import Finding, Run
from compat.results.settings import describe

_MOST_CALLS, _MOST_MODELS = 20, 8
_LONGEST_SCRIPT = 4000
# Where not all fits, the first items still get their details.
_FEWEST_IN_FULL = 10


def tasks_markdown(run: Run, scripts: Mapping[str, str]) -> str:
    fixes = fix_list(run)
    top = f"## {escape(plain(describe(run.run.candidate)))}: {count(len(fixes), 'task')}\n\n"
    top += "In the order of their harm. Check a fix with `compat recheck RUN ITEM --candidate NEW`.\n\n"
    full, short = [_item(fix, scripts) for fix in fixes], [_heading(fix) + "\n" for fix in fixes]

    def text(in_full: int, shown: int) -> str:
        rest = f"\n{count(len(fixes) - shown, 'more task')} did not fit an issue. " * (shown < len(fixes))
        rest += "\n`findings.csv` has every finding, with its root cause and its reproducer.\n" * (in_full < len(fixes))
        return "".join([top, *full[: min(in_full, shown)], *short[in_full:shown], rest])

    def too_long(in_full: int, shown: int) -> bool:
        return len(text(in_full, shown).encode()) > COMMENT_LIMIT

    if not too_long(len(fixes), len(fixes)):
        return text(len(fixes), len(fixes))
    in_full = max(_FEWEST_IN_FULL, bisect_left(range(len(fixes)), True, key=lambda n: too_long(n, len(fixes))) - 1)
    return text(in_full, bisect_left(range(len(fixes) + 1), True, key=lambda n: too_long(in_full, n)) - 1)


def _heading(fix: Fix) -> str:
    first = fix.findings[0]
    name = f"{escape(plain(fix.cause))}, {len(fix.findings)} findings" if fix.findings[1:] else code(plain(first.id))
    models = f" (stops {count(fix.stops, 'model')}, frees {fix.frees})" if fix.stops else ""
    return f"- [ ] {'**Silent:** ' * first.kind.silent}{name}{models}{' (a shim exists)' * fix.has_shim}"


def _item(fix: Fix, scripts: Mapping[str, str]) -> str:
    lines = []
    for finding in fix.findings[:_MOST_CALLS]:
        name = f"{code(plain(finding.id))}: " * (len(fix.findings) > 1)
        lines.append(f"- {name}{prose(cells.titles([title_of(finding)]))}. {_place(finding)}")
    if more := fix.findings[_MOST_CALLS:]:
        lines.append(f"- And {count(len(more), 'more finding')} with this root cause in `findings.csv`.")
    if fix.freed:
        lines.append(f"- Frees, with the items above: {some([code(plain(name)) for name in fix.freed], _MOST_MODELS)}.")
    shown = next((each for each in fix.findings if each.repro in scripts), None)
    if shown and shown.repro and len(script := scripts[shown.repro]) <= _LONGEST_SCRIPT:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", script))])
        summary = f"<details><summary>Reproducer: {shown.repro}</summary>"
        lines += ["", summary, "", f"{fence}python", *script.splitlines(), fence, "", "</details>", ""]
    elif file := next((each.repro for each in fix.findings if each.repro), None):
        lines.append(f"- Reproducer: {code(plain(file))}.")
    else:
        lines.append(f"- No reproducer: {escape(plain(fix.findings[0].no_repro or 'none was stored'))}.")
    return f"{_heading(fix)}\n{textwrap.indent(chr(10).join(lines), '  ')}\n"


def _place(finding: Finding) -> str:
    location = plain(finding.location)
    if re.search(r":\d+$", location):
        return f"Defined at {code(location)}."
    if location:
        return f"It is {escape(location)}."
    return f"Met at {code(plain(finding.where))}." if finding.where else ""
