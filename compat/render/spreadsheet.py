"""`models.csv`, `operators.csv` and `findings.csv`: every row, with exact numbers."""

from collections import Counter

import pandas as pd

from compat.render import cells
from compat.render.cells import Cell, Row
from compat.render.operator_tables import operator_rows
from compat.render.tables import model_table
from compat.results.causes import title_of
from compat.results.fixes import fix_list, models_using
from compat.results.schema import Run
from compat.results.store import NOT_FINITE
from compat.results.tiers import tiers
from compat.shims.table import answering

_MODEL_COLUMNS = (
    "Model",
    "Verdict",
    "Source",
    "Input",
    "Train",
    "Eval",
    "Loss Δ",
    "Gradient Δ",
    "Cause",
    "Step time ×",
)
_OPERATOR_COLUMNS = ("Operator", "Verdict", "Exists", "Call", "Forward", "Backward", "Worst Δ", "Cause", "Repro")

_FINDING_COLUMNS = (
    *("Finding", "Operator", "Kind", "Reach", "Title", "Root cause", "Task", "Models stopped", "Models using", "Δ"),
    *("Call", "Met at", "Defined at", "Repro", "No repro", "Tier", "Shim"),
)


def models_csv(run: Run) -> str:
    by_name = {model.name: model for model in run.models}
    rows = []
    for row in model_table(run).rows:
        model = by_name[row["Model"].model or ""]
        more = {
            "Train": cells.verdict(model.train),
            "Precision": cells.text(model.precision) if model.precision else cells.UNMEASURED,
            "First divergence": cells.text(model.divergence),
            "Seconds": cells.figure(model.seconds),
            "Findings": Cell(" ".join(cells.text(id).text for id in model.findings)),
        }
        rows.append(row | more)
    return to_csv(rows, _MODEL_COLUMNS)


def operators_csv(run: Run) -> str:
    rows = []
    for operator, row in operator_rows(run):
        if counts := row.pop("Models using / stopped", None):  # a spreadsheet would read "3 / 1" as a date
            row["Models using"], row["Models stopped"] = map(Cell, counts.text.split(" / "))
        row["Check"] = cells.text(operator.check or "")
        row["Findings"] = Cell(" ".join(cells.text(id).text for id in operator.findings))
        row |= {title: row.pop(title) for title in ("Cases", "As used", "Fails") if title in row}
        rows.append(row)
    return to_csv(rows, _OPERATOR_COLUMNS)


def findings_csv(run: Run) -> str:
    """In the order of the fix list."""
    ranked = [(step, each) for step, fix in enumerate(fix_list(run), 1) for each in fix.findings]
    listed, tier = {each.id for _, each in ranked}, tiers(run)
    holders, users = Counter(id for model in run.models for id in model.findings), models_using(run)
    rows = []
    for step, each in (*ranked, *((None, each) for each in run.findings if each.id not in listed)):
        values = (
            *map(cells.text, (each.id, each.api, each.kind.value, each.reach.value, title_of(each))),
            cells.text(each.root_cause),
            Cell(str(step or "")),
            *map(cells.figure, (holders[each.id], len(users[each.api]))),
            cells.delta(each.delta),
            *map(cells.text, (each.call, each.where, each.location)),
            cells.file(each.repro),
            cells.text(each.no_repro),
            cells.text(tier[each.id].name.lower()),
            cells.text("yes" if answering([(each.api, each.kind)]) else "no"),
        )
        rows.append(dict(zip(_FINDING_COLUMNS, values, strict=True)))
    return to_csv(rows, _FINDING_COLUMNS)


def to_csv(rows: list[Row], columns_if_empty: tuple[str, ...]) -> str:
    columns = [_inert(title) for title in (rows[0] if rows else columns_if_empty)]
    frame = pd.DataFrame([[_field(cell) for cell in row.values()] for row in rows], columns=columns)
    return frame.to_csv(index=False, lineterminator="\n")


def _field(cell: Cell) -> str:
    if cell.value is None:
        return _inert(cell.text)
    return f"{cell.value:.6g}" if cell.value < NOT_FINITE else "inf"


def _inert(text: str) -> str:
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
