"""`index.html`: one file that needs no network. The tables are markup; a script draws each model and finding."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import jinja2

from compat.render import cells
from compat.render.summary import conditions, headline
from compat.render.tables import all_tables, fault, inputs
from compat.render.text import difference, plain
from compat.results.fixes import may_hide_more
from compat.results.merge import passed
from compat.results.schema import BEST_TO_WORST, Finding, ModelRow, Run
from compat.results.settings import describe
from compat.results.store import NOT_FINITE

_LONGEST_SCRIPT = 20_000


def html_page(run: Run, reproducers: Mapping[str, str]) -> str:
    # Links go by position, so that no untrusted name has to be an address.
    model_numbers = {model.name: number for number, model in enumerate(run.models)}
    finding_numbers = {finding.id: number for number, finding in enumerate(run.findings)}
    models = [_model(model, finding_numbers) for model in run.models]
    holders = defaultdict(list)
    for number, model in enumerate(models):
        for finding in model["findings"]:
            holders[finding].append(number)
    data = {
        "reference": plain(describe(run.run.reference)),
        "candidate": plain(describe(run.run.candidate)),
        "models": models,
        "findings": [_finding(finding, holders[number], reproducers) for number, finding in enumerate(run.findings)],
    }
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("compat.render"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("index.html").render(
        headline=headline(run),
        passed=passed(run),
        conditions=conditions(run),
        tables=[table for table in all_tables(run) if table.rows],
        model_numbers=model_numbers,
        finding_numbers=finding_numbers,
        sort_key=_sort_key,
        data=data,
    )


def _sort_key(cell: cells.Cell) -> str:
    if cell.verdict:
        return str(-BEST_TO_WORST.index(cell.verdict))
    return "" if cell.value is None else f"{cell.value if cell.value < NOT_FINITE else NOT_FINITE:.6g}"


def _model(model: ModelRow, finding_numbers: Mapping[str, int]) -> dict[str, Any]:
    ids = dict.fromkeys([*model.findings, *(id for check in model.checks.values() for id in check.findings)])
    facts = {
        "Source": model.source,
        "Weights": model.weights,
        "Input": inputs(model),
        "Judged in": model.precision or "",
        "Last step": f"on weights {model.growth:g} times as large" if model.growth else "",
        "Never met": ", ".join(model.unreached),
        "Cause": model.cause,
        "First divergence": model.divergence,
        "Bridged": model.bridged.value if model.bridged else "",
        "Caution": "More findings may lie behind these." if model.findings and may_hide_more(model) else "",
        **{f"Check {name}": f"{check.verdict.value} {check.cause}" for name, check in model.checks.items()},
    }
    return {
        "name": plain(model.name),
        "verdict": model.verdict.value,
        "facts": _facts(facts),
        "findings": [finding_numbers[id] for id in ids if id in finding_numbers],
        "reference": _curve(model.reference_losses),
        "candidate": _curve(model.candidate_losses),
        "judged": model.judged_steps,
    }


def _finding(finding: Finding, models: list[int], reproducers: Mapping[str, str]) -> dict[str, Any]:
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
        "Δ": "" if finding.delta is None else difference(finding.delta),
    }
    return {
        "name": plain(finding.id),
        "facts": _facts(facts),
        "models": models,
        "repro": cells.file(finding.repro).text,
        "script": script if len(script) <= _LONGEST_SCRIPT else "",
    }


def _facts(facts: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(plain(label), plain(line)) for label, line in facts.items() if line]


def _curve(losses: tuple[float | None, ...]) -> list[float | None]:
    return [loss if loss is not None and abs(loss) < NOT_FINITE else None for loss in losses]
