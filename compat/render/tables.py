"""The tables of a run, failures first. Every format shows these same rows."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.text import count, number
from compat.results.fixes import Fix, fix_list
from compat.results.schema import BEST_TO_WORST, CheckResult, Finding, ModelRow, OperatorRow, Reach, Run, Verdict
from compat.results.timing import step_ratio

REACH = {
    Reach.ORDINARY: "",
    Reach.SPELLING: "only in another spelling",
    Reach.FLOAT64: "only in float64",
    Reach.OTHER_DTYPE: "only in other dtypes",
    Reach.EDGE: "only on empty or 0-d tensors",
    Reach.LOADER: "supplied by the loader",
}
UNSURE = "(N?): N of them were never seen to agree, so more findings may lie behind these."


def all_tables(run: Run) -> list[Table]:
    """The fix list, the models, the operators, and what stands apart. Some may have no rows."""
    return [*fix_tables(run), model_table(run), check_table(run), *operator_tables(run), loader_table(run)]


def fix_tables(run: Run) -> Iterator[Table]:
    fixes = fix_list(run)
    first = [fix for fix in fixes if fix.stops or not run.models or fix.finding.check]
    note = "Stops: the models that hold the finding. Frees: those with none left after this step." if run.models else ""
    if any(fix.unsure for fix in first):
        note += f" {UNSURE}"
    rows = [{"#": cells.figure(step), **_fix_row(fix, bool(run.models))} for step, fix in enumerate(first, 1)]
    yield Table("Fix list", rows, note)
    listed = {fix.finding.id for fix in first}
    others = [_fix_row(fix, counted=False) for fix in fixes if fix.finding.id not in listed]
    yield Table("Findings that fail no model", others, folded=True)


def fault(finding: Finding) -> Cell:
    words = ", ".join(filter(None, (finding.kind.value.replace("-", " "), REACH[finding.reach], finding.check)))
    return Cell(f"SILENT {cells.text(words).text}", "alarm") if finding.kind.silent else cells.text(words)


def model_table(run: Run) -> Table:
    checks = sorted({name for model in run.models for name in model.checks})
    bridged = any(model.bridged for model in run.models)
    rows = [_model_row(model, checks, bridged) for model in sorted(run.models, key=_model_order)]
    notes = ["Step time ×: the candidate's over the reference's."]
    if any(step_ratio(model) and not model.timed_together for model in run.models):
        notes.append("~: the reference was timed in an earlier run.")
    if bridged:
        notes.append("Bridged: the verdict with blockers crossed by exact bridges, where Δ and time come from too.")
    return Table("Models", rows, " ".join(notes))


def check_table(run: Run) -> Table:
    rows = [
        {"Check": cells.name(name), "Verdict": _check_cell(check), "Cause": _cause(check)}
        for name, check in sorted(run.checks.items())
    ]
    return Table("Checks", rows)


def operator_rows(run: Run) -> list[tuple[OperatorRow, Row]]:
    findings = {finding.id: finding for finding in run.findings}
    using = Counter(api for model in run.models for api in set(model.operators))
    holders = defaultdict(set)
    for model in run.models:
        for id in model.findings:
            holders[id].add(model.name)
    second_order = any(operator.second_order for operator in run.operators)
    ranked = []
    for operator in run.operators:
        own = sorted((findings[id] for id in operator.findings if id in findings), key=_finding_order)
        stopped = len({name for id in operator.findings for name in holders[id]})
        row = _operator_row(operator, own, second_order)
        if run.models:
            row["Models using / stopped"] = Cell(f"{using[operator.api]} / {stopped}", "number", value=stopped)
        row["Repro"] = next((cells.file(f.repro, (f.id,)) for f in own if f.repro), Cell(""))
        faulty = operator.verdict in (Verdict.WRONG, Verdict.BLOCKED)
        reach = _finding_order(own[0])[0] if own and faulty else 0
        worst = max(BEST_TO_WORST.index(cell or Verdict.PASS) for cell in (operator.verdict, operator.second_order))
        ranked.append(((not faulty, reach, -worst, -stopped, operator.api), operator, row))
    return [(operator, row) for _, operator, row in sorted(ranked, key=lambda entry: entry[0])]


def operator_tables(run: Run) -> Iterator[Table]:
    rows = operator_rows(run)
    valid = [(operator, row) for operator, row in rows if operator.verdict is not Verdict.INVALID]
    yield Table("Operators", [row for operator, row in valid if not operator.check])
    for check in sorted({operator.check for operator, _ in valid if operator.check}):
        own = [row for operator, row in valid if operator.check == check]
        measured = [c for c in own[0] if any(row[c] != cells.UNMEASURED for row in own) and not c.startswith("Models")]
        yield Table(f"Check: {cells.text(check).text}", [{column: row[column] for column in measured} for row in own])
    invalid = [{c: row[c] for c in ("Operator", "Verdict", "Cause")} for o, row in rows if o.verdict is Verdict.INVALID]
    yield Table("Calls that the reference rejects", invalid, "These are not the candidate's fault.", folded=True)


def loader_table(run: Run) -> Table:
    rows = [
        {"Finding": cells.name(finding.id, (finding.id,)), "What happens": cells.text(finding.message)}
        for finding in run.findings
        if finding.reach is Reach.LOADER
    ]
    note = "The candidate lacks these names, and the libraries do not import without them."
    return Table("Supplied by the loader", rows, note, folded=True)


def is_pass(row: Row) -> bool:
    """Whether a row has a verdict, and nothing but `pass` in any cell."""
    return {cell.verdict for cell in row.values() if cell.verdict} == {Verdict.PASS}


def _fix_row(fix: Fix, counted: bool) -> Row:
    finding = fix.finding
    frees = Cell(f"{fix.frees} ({fix.unsure}?)" if fix.unsure else str(fix.frees), "number", value=fix.frees)
    return {
        "Finding": cells.name(finding.id, (finding.id,)),
        "Fault": fault(finding),
        **({"Stops": cells.figure(fix.stops), "Frees": frees} if counted else {}),
        "What happens": cells.text(finding.message),
        "Repro": cells.file(finding.repro, (finding.id,)),
    }


def _model_order(model: ModelRow) -> tuple[int, bool, str]:
    checks_pass = all(check.verdict is Verdict.PASS for check in model.checks.values())
    return -BEST_TO_WORST.index(model.verdict), checks_pass, model.name


def _model_row(model: ModelRow, checks: list[str], bridged: bool) -> Row:
    causes = [_cause(model).text]
    causes += [f"{name}: {cause}" for name, check in model.checks.items() if (cause := _cause(check).text)]
    if (
        model.verdict is Verdict.PASS
        and model.judged_steps is not None
        and model.judged_steps < len(model.reference_losses)
    ):
        causes.append(f"judged on {model.judged_steps} of {count(len(model.reference_losses), 'step')}")
    if model.unreached:
        causes.append(f"its values never meet {', '.join(model.unreached)}")
    bridge = cells.verdict(model.bridged) if model.verdict is Verdict.BLOCKED else Cell("")
    return {
        "Model": cells.name(model.name, model=model.name),
        "Verdict": cells.verdict(model.verdict),
        "Source": cells.text(model.source),
        "Input": cells.text(inputs(model)),
        "Train": cells.verdict(model.train, "float32" if model.precision == "float32" else ""),
        "Eval": cells.verdict(model.eval),
        **({"Bridged": bridge} if bridged else {}),
        **{cells.text(name).text: _check_cell(model.checks.get(name)) for name in checks},
        "Loss Δ": cells.delta(model.loss_delta),
        "Gradient Δ": cells.delta(model.gradient_delta),
        "Cause": cells.text("; ".join(filter(None, causes)), (*model.findings, *model.unreached)),
        "Step time ×": cells.figure(step_ratio(model), "" if model.timed_together else "~"),
    }


def inputs(model: ModelRow) -> str:
    """The size that was trained, and the published one at which its calls were replayed."""
    other = model.published_input and not model.input.endswith(f"x{model.published_input}")
    return f"{model.input}; calls at {model.published_input}" if other else model.input


def _cause(result: ModelRow | CheckResult) -> Cell:
    return cells.text(result.cause or ", ".join(result.findings), result.findings)


def _check_cell(check: CheckResult | None) -> Cell:
    if check is None:
        return cells.UNMEASURED
    figures = ", ".join(f"{label} {number(value)}" for label, value in check.figures.items())
    return cells.verdict(check.verdict, figures, check.findings)


def _finding_order(finding: Finding) -> tuple[int, bool, str]:
    return list(Reach).index(finding.reach), not finding.kind.silent, finding.id


def _operator_row(operator: OperatorRow, findings: list[Finding], second_order: bool) -> Row:
    causes = [f"{f.message} ({REACH[f.reach]})" if REACH[f.reach] else f.message for f in findings]
    return {
        "Operator": cells.name(operator.api),
        "Verdict": cells.verdict(operator.verdict),
        "Exists": cells.verdict(operator.exists),
        "Call": cells.verdict(operator.call),
        "Forward": cells.verdict(operator.forward),
        "Backward": cells.verdict(operator.backward),
        **({"Second order": cells.verdict(operator.second_order)} if second_order else {}),
        "Worst Δ": cells.delta(operator.delta),
        "Cause": cells.text("; ".join(filter(None, [*causes, operator.note])), operator.findings),
    }
