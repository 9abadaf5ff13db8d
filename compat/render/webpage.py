"""`index.html`: one file that needs no network. The tables are markup; a script draws each model and finding."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import jinja2

from compat.render import cells, zoo
from compat.render.cells import Cell, Row, Table
from compat.render.shims import ways_out
from compat.render.summary import conditions, headline, older_method
from compat.render.tables import MODELS, all_tables, fault, inputs
from compat.render.text import difference, plain
from compat.render.within import coverage
from compat.results.fixes import may_hide_more
from compat.results.merge import passed
from compat.results.outcomes import operator_verdicts
from compat.results.schema import BEST_TO_WORST, Aspect, Finding, Kind, ModelRow, Run, Verdict
from compat.results.settings import describe
from compat.results.store import NOT_FINITE
from compat.results.tiers import Tier

VERDICTS = {
    Verdict.PASS: "It runs as written, and its numbers agree with the reference's.",
    Verdict.WRONG: "It runs, and its numbers differ.",
    Verdict.BLOCKED: "It stops, because something is missing, raises or aborts.",
    Verdict.INCONCLUSIVE: "Noise, time or memory did not allow an answer.",
    Verdict.INVALID: "The reference gives no answer to compare with.",
}
ASPECTS = {
    Aspect.AS_WRITTEN: "It runs without any bridge.",
    Aspect.EVAL_MODE: "Its outputs in eval mode, before training.",
    Aspect.FIRST_STEP: "The outputs, loss, buffers, gradients and updates of the first step.",
    Aspect.LATER_STEPS: "The same in each further step.",
    Aspect.FLOAT32: "A step in float32, against the reference's own rounding.",
    Aspect.GROWN_WEIGHTS: "One more step on larger weights, whose gradients are accumulated.",
    Aspect.EVAL_AFTER_TRAINING: "Its outputs in eval mode, after training.",
    Aspect.INITIAL_WEIGHTS: "The weights that it would start from.",
    Aspect.RANDOM_DRAWS: "How its random numbers are distributed, and when they repeat.",
    Aspect.CHECKPOINTS: "What state_dict saves and load_state_dict restores.",
    Aspect.PUBLISHED_SIZE: "Its calls at the input size for which it was published.",
    Aspect.CALLS: "The values of each of its calls that runs, replayed alone.",
    Aspect.COURSE: "The script does the same things, in the same order.",
    Aspect.DATA: "Each batch that it takes, and the sort of each shuffle.",
    Aspect.LOSSES: "The outputs of its models as they train, and each loss.",
    Aspect.GRADIENTS: "The gradients that each step of an optimizer is given.",
    Aspect.UPDATES: "What each step of an optimizer adds to the weights.",
    Aspect.SCHEDULE: "The learning rate at each step, up to the end of the whole job.",
    Aspect.BUFFERS: "The buffers of its models after each forward.",
    Aspect.VALIDATION: "The outputs of its models in eval mode or without gradients.",
    Aspect.READINGS: "The numbers that it reads out of tensors, as by item().",
}
_LOADER = "It rests on compat's loader: {} does not import under a plain swap."
_CODE = re.compile(r"`([^`]+)`")
_PORT = "flowvision's port"
# These and the verdicts come first, and a narrow screen shows no others.
_NAME_COLUMNS = ("#", "Suite", "Model", "Operator", "Finding", "Check", "Namespace")
_PROSE_COLUMNS = ("State", "Fault", "Cause", "What happens", "Names")


def html_page(run: Run, reproducers: Mapping[str, str]) -> str:
    findings = {finding.id: finding for finding in run.findings}
    models = [_model(model, findings) for model in run.models]
    holders = defaultdict(list)
    for model in models:
        for id in model["findings"]:
            holders[id].append(model["name"])
    data = {
        "reference": plain(describe(run.run.reference)),
        "candidate": plain(describe(run.run.candidate)),
        "models": models,
        "findings": [_finding(finding, holders[plain(finding.id)], reproducers) for finding in run.findings],
        "aspects": {aspect: (aspect.words, question) for aspect, question in ASPECTS.items()},
        "verdicts": [each.value for each in VERDICTS],
        "kinds": [each.value for each in Kind],
        "tiers": [tier.name.lower() for tier in Tier],
    }
    listed = zoo.listed_models(run)
    families = {each.model.name: each.family for each in listed}
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("compat.render"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    tables = [_with_ports(each, listed) if each.title == MODELS else each for each in all_tables(run, every_name=True)]
    checks = sorted({plain(name) for model in run.models for name in model.checks})
    verdict_columns = ("Verdict", _PORT, *checks, "Second order")
    main_columns = (*_NAME_COLUMNS, "As used", *verdict_columns, *_PROSE_COLUMNS)
    return templates.get_template("index.html").render(
        headline=headline(run),
        older_method=older_method(run),
        passed=run.recheck.succeeded if run.recheck else passed(run),
        conditions=conditions(run),
        bars=_bars(run),
        families=_families(listed),
        causes=[(plain(fix.findings[0].id), plain(line)) for fix, line in zoo.first_causes(run, 4)],
        verdicts=VERDICTS,
        tables=[
            replace(table, rows=[_arranged(row, main_columns) for row in table.rows]) for table in tables if table.rows
        ],
        main_columns=main_columns,
        code_spans=_CODE.split,
        coverage=plain(coverage(run)),
        unmet=[(plain(fix.findings[0].id), plain(line)) for fix, line in zoo.first_unmet(run)],
        findings=findings,
        traits=lambda row: _traits(row, verdict_columns, findings, families),
        plain=plain,
        sort_key=_sort_key,
        data=data,
    )


def _bars(run: Run) -> dict[str, list[tuple[Verdict, int]]]:
    bars = {}
    for name, models in zoo.suites(run).items():
        bars[name] = zoo.shares(model.verdict for model in models)
        if any(model.with_shims for model in models):
            bars[f"{name}, with shims"] = zoo.shares(zoo.with_shims(models))
    operators = zoo.shares(operator_verdicts(run).values())
    return bars | ({"operators": operators} if operators else {})


def _families(listed: list[zoo.Listed]) -> dict[str, list[ModelRow]]:
    own = [each for each in listed if each.suite == zoo.FLOWVISION]
    groups = groupby(own if len(own) > zoo.MANY_MODELS else (), key=lambda each: each.family)
    return {
        name: sorted((each.model for each in group), key=lambda m: BEST_TO_WORST.index(m.verdict))
        for name, group in groups
    }


def _with_ports(table: Table, listed: list[zoo.Listed]) -> Table:
    """A port stands in its original's row, and a model that has two names is listed once."""
    kept = {each.model.name: each for each in listed if not each.repeats}
    rows = [row for row in table.rows if row["Model"].model in kept]
    if not any(each.port and each.original for each in listed):
        return replace(table, rows=rows)
    ports = {
        name: replace(cells.verdict(each.port.verdict, findings=each.port.findings), model=each.port.name)
        for name, each in kept.items()
        if each.port
    }
    return replace(table, rows=[row | {_PORT: ports.get(row["Model"].model or "", Cell(""))} for row in rows])


def _arranged(row: Row, first: Sequence[str]) -> Row:
    return {title: row[title] for title in first if title in row} | row


def _traits(
    row: Row, verdict_columns: Sequence[str], findings: Mapping[str, Finding], families: Mapping[str, str]
) -> dict[str, str]:
    """What the filters and the search know of a row besides its text."""
    ids = dict.fromkeys(id for cell in row.values() for id in cell.findings if id in findings)
    # A missing dtype is among an operator's findings, but the operator is not missing.
    own = [id for id in ids if "Operator" not in row or findings[id].api == row["Operator"].text]
    main, *others = (row.get(column, Cell("")).verdict for column in verdict_columns)
    # A port or a check that fails makes its row show among the failures.
    verdicts = dict.fromkeys([main, *(verdict for verdict in others if verdict is not Verdict.PASS)])
    ports = [plain(name) for name in [row.get(_PORT, Cell("")).model] if name]
    family = families.get(row.get("Model", Cell("")).model or "", "")
    return {
        "data-verdict": " ".join(verdict.value for verdict in verdicts if verdict),
        "data-tier": row["Tier"].text if "Tier" in row else "",
        "data-kinds": " ".join(dict.fromkeys(findings[id].kind.value for id in own)),
        "data-words": " ".join([*map(plain, ids), *ports, *[f"family:{family}:"] * bool(family)]),
    }


def _sort_key(cell: cells.Cell) -> str:
    if cell.verdict:
        return str(-BEST_TO_WORST.index(cell.verdict))
    return "" if cell.value is None else f"{cell.value if cell.value < NOT_FINITE else NOT_FINITE:.6g}"


def _model(model: ModelRow, findings: Mapping[str, Finding]) -> dict[str, Any]:
    ids = dict.fromkeys([*model.findings, *(id for check in model.checks.values() for id in check.findings)])
    facts = {
        "Source": model.source,
        "Weights": model.weights,
        "Loader": _LOADER.format(", ".join(model.loader)) if model.loader else "",
        "Input": inputs(model),
        "Judged in": model.precision or "",
        "Last step": f"on weights {model.growth:g} times as large" if model.growth else "",
        "Never met": ", ".join(model.unreached),
        "Cause": model.cause,
        "First divergence": model.divergence,
        "How much was run": model.extent,
        "Your lines": "; ".join(f"{id} is met at {', '.join(lines)}" for id, lines in model.lines.items()),
        "Way out": "; ".join(ways_out(model, findings)),
        "Bridged": model.bridged.value if model.bridged else "",
        "Caution": "More findings may lie behind these." if model.findings and may_hide_more(model) else "",
        **{f"Check {name}": f"{check.verdict.value} {check.cause}" for name, check in model.checks.items()},
    }
    return {
        "name": plain(model.name),
        "verdict": model.verdict.value,
        "facts": _facts(facts),
        "aspects": [(aspect, row.answer, plain(row.reason)) for aspect, row in model.aspects.items()],
        "findings": [plain(id) for id in ids if id in findings],
        "reference": _curve(model.reference_losses),
        "candidate": _curve(model.candidate_losses),
        "rates": [
            (plain(rate.label), rate.steps, _curve(rate.reference), _curve(rate.candidate)) for rate in model.rates
        ],
        "judged": model.judged_steps,
        "bridged": model.verdict is Verdict.BLOCKED,
    }


def _finding(finding: Finding, models: list[str], reproducers: Mapping[str, str]) -> dict[str, Any]:
    script = reproducers.get(finding.repro or "", "")
    facts = {
        "Fault": fault(finding).text,
        "Title": finding.title,
        "What happens": finding.message,
        "Root cause": finding.root_cause,
        "No reproducer": finding.no_repro,
        "Call": finding.call,
        "Where": finding.where,
        "Defined at": finding.location,
        "Relative Δ": "" if finding.delta is None else difference(finding.delta),
    }
    return {
        "name": plain(finding.id),
        "facts": _facts(facts),
        "models": models,
        "repro": cells.file(finding.repro).text,
        "script": script,
    }


def _facts(facts: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(plain(label), plain(line)) for label, line in facts.items() if line]


def _curve(losses: tuple[float | None, ...]) -> list[float | None]:
    return [loss if loss is not None and abs(loss) < NOT_FINITE else None for loss in losses]
