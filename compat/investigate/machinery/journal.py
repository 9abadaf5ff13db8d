"""Finds which API is at fault when a script's journal gives other rates or updates on the candidate.

It starts from the optimizers' bare steps, and adds the script's lines of one API at a time.
"""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from compat.investigate.machinery.programs import Program, differs, tried
from compat.judge.facts import Tried
from compat.protocol.operator_traits import BACKWARD, OPTIMIZER, SCHEDULERS
from compat.protocol.script_run import Line
from compat.sides.interface import Pair

_LONGEST_BLOCK = 24


@dataclass(frozen=True)
class _Departure:
    lines: Sequence[Line]
    """Up to the one at which it shows."""
    result: str = ""
    """The key in `seen` that differs. It is empty where the last line stops."""


def examine_journal(sides: Pair, journal: Sequence[Line], more: Mapping[str, int]) -> tuple[Tried, ...]:
    """`more` says, by the line that steps it, how many further steps a scheduler is to take."""
    lines, keys = [*journal, *_further(journal, more)], ("rates", "updates")
    optimizers = {line.api for line in lines if line.makes.startswith("optimizer")}
    if not optimizers or _departure(sides, lines, keys, all_or_nothing=True) is None:
        return ()
    # A scheduler comes and goes with its parts and its state. Without them it is not what the script uses.
    outer = {name: line.api for line in lines if line.makes.startswith("scheduler") for name in line.needs}

    def group(line: Line) -> str:
        api = outer[line.makes] if line.makes.startswith("scheduler") and line.makes in outer else line.api
        return api.removesuffix(".load_state_dict").removesuffix(".state_dict") if SCHEDULERS in api else api

    kept, found = {"", BACKWARD}, []
    for api in sorted(dict.fromkeys(map(group, lines)), key=lambda api: (api not in optimizers, SCHEDULERS in api)):
        if api in kept or (departure := _departure(sides, _of(lines, group, {*kept, api}), keys)) is None:
            kept.add(api)
            continue
        loads = [line.api for line in departure.lines if line.api == f"{api}.load_state_dict"]
        found.append(_shown(sides, *(_of_inner_scheduler(sides, departure, api) or ([api, *loads][-1], departure))))
        if api.endswith(".load_state_dict"):
            # A scheduler's state means nothing without its optimizer's.
            lines = [line for line in lines if not line.api.endswith(".load_state_dict")]
        elif api in optimizers:
            # Plain steps stand in for it, so that what lies behind it is seen too.
            lines = [_plain(line) if line.api == api else line for line in lines]
            if _departure(sides, _of(lines, group, kept), keys):
                break
    return tuple(result for result in found if result.kind)


def _of(lines: Sequence[Line], group: Callable[[Line], str], groups: set[str]) -> list[Line]:
    return _possible([line for line in lines if group(line) in groups])


def _further(journal: Sequence[Line], more: Mapping[str, int]) -> Iterator[Line]:
    for where, count in more.items():
        for line in [line for line in journal if line.where == where and ".step(" in line.code][-1:]:
            yield replace(line, code=f"for _ in range({count}): {line.code}")
            yield replace(line, code=f"step({line.needs[0]}.optimizer, [])")


def _plain(line: Line) -> Line:
    if not line.makes:
        return replace(line, api="")
    groups = ", ".join(f"{{'params': {weights}}}" for weights in re.findall(r"\[w\d[^\]]*\]", line.code))
    return replace(line, api="", code=f"{line.makes} = {OPTIMIZER}([{groups}], lr=0.125)")


def _possible(lines: Sequence[Line]) -> list[Line]:
    made, kept = set[str](), []
    for line in lines:
        if made.issuperset(line.needs):
            made.add(line.makes)
            kept.append(line)
    return kept


def _departure(
    sides: Pair, lines: Sequence[Line], keys: Sequence[str], all_or_nothing: bool = False
) -> _Departure | None:
    """Lines that the reference rejects say nothing, unless a search among them may still."""
    program = Program("\n".join([*(line.code for line in lines), "result = history[:]"]))
    if (wanted := program.run(sides.reference)).stop:
        return _Departure(lines) if all_or_nothing else None
    if (got := program.run(sides.candidate)).stop:
        return _Departure(lines[: max(got.line, 1)])
    steps = [index for index, line in enumerate(lines) if line.code.startswith("step(")]
    for index, expected, actual in zip(steps, json.loads(wanted.result), json.loads(got.result), strict=False):
        for key in keys:
            if differs(expected[key], actual[key]):
                return _Departure(lines[: index + 1], key)
    return None


def _of_inner_scheduler(sides: Pair, departure: _Departure, api: str) -> tuple[str, _Departure] | None:
    """A scheduler that is made of others is not to blame if one of those is wrong by itself."""
    made = {line.makes: line for line in departure.lines if line.makes}
    inner = {name for line in made.values() if line.api == api for name in line.needs if name.startswith("scheduler")}
    count = sum(".step(" in line.code for line in departure.lines)
    for name in sorted(inner) if departure.result else ():
        start = [line for line in made.values() if not line.makes.startswith("scheduler") or line.makes == name]
        rounds = [replace(made[name], code=code) for code in (f"{name}.step()", f"step({name}.optimizer, [])")]
        if alone := _departure(sides, _possible(start) + rounds * min(count, made[name].length or count), ["rates"]):
            return made[name].api, alone
    return None


def _shown(sides: Pair, api: str, departure: _Departure) -> Tried:
    codes, steps = (
        [line.code for line in departure.lines],
        sum(line.code.startswith("step(") for line in departure.lines),
    )
    if not departure.result:
        return tried(sides, api, (), "as the script uses it", Program("\n".join([*_folded(codes), "result = None"])))
    is_late = any(code.startswith("for ") for code in codes)
    what = "the learning rate" if departure.result == "rates" else "the update of small weights"
    program = Program("\n".join([*_folded(codes), f"result = seen[{departure.result!r}]"]))
    return tried(
        sides, api, (departure.result,), what + (" late in the schedule" if is_late else f" at step {steps}"), program
    )


def _folded(codes: Sequence[str]) -> Iterator[str]:
    """Writes each run of equal blocks as a loop."""
    start = 0
    while start < len(codes):
        size, count = max(((size, _repeats(codes, start, size)) for size in range(1, _LONGEST_BLOCK)), key=_saving)
        if count > 1:
            yield f"for _ in range({count}):"
        size = size if count > 1 else 1
        yield from (f"{'    ' * (count > 1)}{code}" for code in codes[start : start + size])
        start += size * count


def _repeats(codes: Sequence[str], start: int, size: int) -> int:
    count = 1
    while codes[start + count * size : start + (count + 1) * size] == codes[start : start + size]:
        count += 1
    return count


def _saving(block: tuple[int, int]) -> int:
    return block[0] * (block[1] - 1)
