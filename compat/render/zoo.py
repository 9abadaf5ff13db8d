"""A run's models as their libraries know them: by suite and family, with each original beside its port."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from compat.catalog import data
from compat.catalog.libraries import LIBRARIES
from compat.protocol.recipe import Source
from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.text import count
from compat.results.causes import by_root_cause, title_of
from compat.results.fixes import Fix, fix_list
from compat.results.schema import BEST_TO_WORST, ModelRow, Run, Verdict
from compat.results.tiers import Tier

MANY_MODELS = 40
FLOWVISION, PORTS, OTHERS = Source.FLOWVISION.value, "flowvision's own ports", "other models"
_SUITES = (FLOWVISION, PORTS, *(each.value for each in LIBRARIES[1:]), OTHERS)
_NAMES_IN_A_CELL = 190
"""Characters."""


@dataclass(frozen=True)
class Listed:
    model: ModelRow
    suite: str
    family: str
    port: ModelRow | None = None
    """flowvision's own source of it, if the run has that. It is `model` itself where there is no original."""
    repeats: bool = False
    """Another name of the run stands for the same model, with the same result."""

    @property
    def original(self) -> ModelRow | None:
        return None if self.port is self.model else self.model


def listed_models(run: Run) -> list[Listed]:
    """Each of the run's models but the ports that stand beside their originals."""
    by_name, own = {model.name: model for model in run.models}, data.measured(Source.FLOWVISION)
    results = {(each.source, each.verdict, each.findings) for each in run.models if each.name in own}
    listed = []
    for model in run.models:
        prefix, _, name = model.name.rpartition(":")
        if prefix in ("", FLOWVISION) and name in own:
            if prefix and name in by_name and own[name].original:
                continue
            port = by_name.get(f"{FLOWVISION}:{name}") if own[name].original and not prefix else model
            listed.append(Listed(model, FLOWVISION, own[name].family, port))
        elif library := _library_of(prefix, name):
            repeats = (model.source, model.verdict, model.findings) in results
            listed.append(Listed(model, library.value, _family(library, name), repeats=repeats))
        else:
            listed.append(Listed(model, OTHERS, ""))
    return sorted(listed, key=lambda each: (_SUITES.index(each.suite), each.family.lower(), each.model.name))


def _library_of(prefix: str, name: str) -> Source | None:
    return next((each for each in LIBRARIES if prefix == each.value or (not prefix and _family(each, name))), None)


def _family(library: Source, name: str) -> str:
    row = data.measured(library).get(name.partition(".")[0])
    return row.family if row else ""


def suites(run: Run) -> dict[str, list[ModelRow]]:
    """flowvision's first."""
    members = defaultdict(list)
    for each in (listed := listed_models(run)):
        members[each.suite].append(each.model)
    if any(each.port and each.original for each in listed):
        members[PORTS] = [each.port for each in listed if each.port]
    return {name: members[name] for name in _SUITES if members[name]}


def suite_table(run: Run) -> Table:
    rows = []
    for name, models in suites(run).items() if len(run.models) > MANY_MODELS else ():
        counts = Counter(model.verdict for model in models)
        agreeing = sum(model.bridged is Verdict.PASS for model in models)
        row = {"Suite": cells.name(name), "Models": cells.figure(len(models))}
        for verdict in (Verdict.PASS, Verdict.WRONG, Verdict.BLOCKED, Verdict.INCONCLUSIVE, Verdict.INVALID):
            row[verdict.value] = cells.figure(counts[verdict])
            row |= {"of these, agree once fixed": cells.figure(agreeing)} if verdict is Verdict.BLOCKED else {}
        if any(model.with_shims for model in run.models):
            row["pass with shims"] = cells.figure(with_shims(models).count(Verdict.PASS))
        rows.append(row)
    return Table("Suites", rows)


def with_shims(models: Iterable[ModelRow]) -> list[Verdict]:
    """A model that was not run with shims keeps its own verdict."""
    return [(model.with_shims or model).verdict for model in models]


def first_causes(run: Run, most: int = 5) -> list[tuple[Fix, str]]:
    """Returns the top of the fix list, each item with a sentence."""
    first = [fix for fix in fix_list(run)[:most] if fix.stops]
    return [
        (fix, f"{fix.name} stops {count(fix.stops, 'model')} and frees {fix.frees:,}: {_title(fix)}") for fix in first
    ]


def first_unmet(run: Run, most: int = 10) -> list[tuple[Fix, str]]:
    """Returns the most harmful items of the fix list that none of the run's models and jobs meets."""
    unmet = [fix for fix in fix_list(run) if fix.tier is not Tier.MET] if run.models else []
    return [(fix, _title(fix)) for fix in unmet[:most]]


def _title(fix: Fix) -> str:
    return title_of(fix.findings[0]).replace("`", "")


def family_table(run: Run) -> Table:
    """Every model in few rows: those of a family share one where their results do."""
    listed = [each for each in listed_models(run) if not each.repeats] if len(run.models) > MANY_MODELS else []
    cause_of = _causes_by_id(run)
    groups: dict[tuple[str, Verdict | None, Verdict | None], list[Listed]] = defaultdict(list)
    for each in listed:
        # timm's suite has one model to a family.
        family = f"{each.suite}: {each.family}" if each.suite == FLOWVISION else each.suite
        groups[family, _verdict(each.original), _verdict(each.port)].append(each)
    rows: list[Row] = []
    for (family, *_), group in groups.items():
        for cause, names in _by_main_cause({each.model.name: _causes(each, cause_of) for each in group}):
            rows += [
                {
                    "Family": cells.name(family.removeprefix(f"{FLOWVISION}: ")),
                    "Models": cells.text(line),
                    "PyTorch's original": _cell(group[0].original, "none"),
                    "flowvision's port": _cell(group[0].port, "" if group[0].suite != FLOWVISION else None),
                    "Main cause": cells.text(cause),
                }
                for line in _in_cells(names)
            ]
    note = "The original is torchvision's or timm's source under the swap. The port is flowvision's own."
    return Table("Models by family", rows, note, priority=True)


def shares(verdicts: Iterable[Verdict]) -> list[tuple[Verdict, int]]:
    counts = Counter(verdicts)
    return [(each, counts[each]) for each in BEST_TO_WORST if counts[each]]


def _causes_by_id(run: Run) -> dict[str, str]:
    """Where the models meet only one finding of a root cause, its id says more than the cause's name."""
    held = {id for model in run.models for id in model.findings}
    groups = by_root_cause(each for each in run.findings if each.id in held)
    return {each.id: cause if group[1:] else each.id for cause, group in groups.items() for each in group}


def _causes(listed: Listed, cause_of: Mapping[str, str]) -> list[str]:
    failing = [row for row in (listed.original, listed.port) if row and row.verdict is not Verdict.PASS]
    causes = [each for row in failing for each in sorted({cause_of.get(id, id) for id in row.findings}) or [row.cause]]
    return causes or [""]


def _by_main_cause(causes: Mapping[str, list[str]]) -> Iterator[tuple[str, list[str]]]:
    """The commonest cause with the models that have it, and then the same for the other models."""
    while causes:
        ((main, _),) = Counter(chain.from_iterable(causes.values())).most_common(1)
        yield main, [name for name, own in causes.items() if main in own]
        causes = {name: own for name, own in causes.items() if main not in own}


def _verdict(model: ModelRow | None) -> Verdict | None:
    return model.verdict if model else None


def _cell(model: ModelRow | None, if_absent: str | None) -> Cell:
    return cells.verdict(_verdict(model)) if model or if_absent is None else Cell(if_absent)


def _in_cells(names: Iterable[str]) -> Iterator[str]:
    line = ""
    for name in names:
        if line and len(line) + len(name) > _NAMES_IN_A_CELL:
            yield line
            line = ""
        line += f", {name}" if line else name
    yield line
