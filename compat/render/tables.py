"""The tables of a run, failures first. Every format shows these same rows."""

from collections.abc import Iterator

from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.operator_tables import REACH, bare_names, operator_tables
from compat.render.recheck import recheck_tables
from compat.render.shims import ways_out
from compat.render.text import count, number, some
from compat.render.within import untrained_table
from compat.results.causes import title_of
from compat.results.fixes import Fix, fix_list
from compat.results.schema import BEST_TO_WORST, DRAWN, CheckResult, Finding, ModelRow, Reach, Run, Verdict
from compat.results.tiers import Tier
from compat.results.timing import step_ratio

MODELS = "Models"
UNSURE = "(N?): N of them were never seen to agree, so more findings may lie behind these."


def all_tables(run: Run, every_name: bool = False) -> list[Table]:
    """The fix list, the models, the operators, and what stands apart. Some may have no rows.

    With `every_name`, the many names that are only missing have rows among the operators too.
    """
    tables = [
        *fix_tables(run),
        model_table(run),
        untrained_table(run),
        check_table(run),
        *operator_tables(run, every_name),
        loader_table(run),
    ]
    return [*recheck_tables(run), *tables]


def fix_tables(run: Run) -> Iterator[Table]:
    """An item has one number, in whichever table or format it stands."""
    bare, is_sweep = bare_names(run), bool(run.run.swept or not run.models)
    numbered = [
        (step, fix)
        for step, fix in enumerate(fix_list(run), 1)
        if not bare.issuperset(each.api for each in fix.findings) or fix.findings[2:]
    ]
    first = {step for step, fix in numbered if fix.stops or fix.fails_check or (is_sweep and fix.tier < Tier.CORNER)}
    note = "Stops: the models that hold the finding. Frees: those with none left after this step." if run.models else ""
    if any(fix.unsure for _, fix in numbered):
        note += f" {UNSURE}"
    yield Table("Fix list", [_fix_row(step, fix, bool(run.models)) for step, fix in numbered if step in first], note)
    others = [_fix_row(step, fix, counted=False) for step, fix in numbered if step not in first]
    yield Table("Corners" if is_sweep else "Findings that fail no model", others, folded=True)


def fault(finding: Finding) -> Cell:
    words = ", ".join(filter(None, (finding.kind.value.replace("-", " "), REACH[finding.reach], finding.check)))
    return Cell(f"SILENT {cells.text(words).text}", "alarm") if finding.kind.silent else cells.text(words)


def model_table(run: Run) -> Table:
    checks = sorted({name for model in run.models for name in model.checks})
    bridged = any(model.bridged for model in run.models)
    findings, models = {finding.id: finding for finding in run.findings}, sorted(run.models, key=_model_order)
    rows = [_model_row(model, checks, bridged) for model in models]
    if any(ways := ["; ".join(ways_out(model, findings)) for model in models]):
        rows = [row | {"Way out": cells.text(text)} for row, text in zip(rows, ways, strict=True)]
    notes = [
        "Δ is relative: the distance over the size of the reference's value.",
        "Step time ×: the candidate's over the reference's.",
    ]
    if any(step_ratio(model) and not model.timed_together for model in run.models):
        notes.append("~: the reference was timed in an earlier run.")
    if bridged:
        notes.append("Bridged: the verdict with blockers crossed by exact bridges, where Δ and time come from too.")
    return Table(MODELS, rows, " ".join(notes))


def check_table(run: Run) -> Table:
    rows = [
        {"Check": cells.name(name), "Verdict": _check_cell(check), "Cause": _cause(check)}
        for name, check in sorted(run.checks.items())
    ]
    return Table("Checks", rows)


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


def _fix_row(step: int, fix: Fix, counted: bool) -> Row:
    finding, ids = fix.findings[0], tuple(each.id for each in fix.findings)
    others = f" ({count(len(ids), 'finding')}: {some(list(ids))})" if ids[1:] else ""
    frees = Cell(f"{fix.frees} ({fix.unsure}?)" if fix.unsure else str(fix.frees), "number", value=fix.frees)
    return {
        "#": cells.figure(step),
        "Finding": cells.name(fix.name, ids),
        "Fault": fault(finding),
        "Tier": cells.text(fix.tier.name.lower()),
        "Shim": cells.text("yes" if fix.has_shim else "no"),
        **({"Stops": cells.figure(fix.stops), "Frees": frees} if counted else {}),
        "What happens": cells.titles([title_of(finding) + others]),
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
    causes += [f"first divergence: {model.divergence}"] if model.is_script and model.divergence else []
    causes += [f"{id} is met at {some(list(lines))}" for id, lines in model.lines.items()] + [model.extent]
    if model.unreached:
        causes.append(f"its values never meet {', '.join(model.unreached)}")
    bridge = cells.verdict(model.bridged) if model.verdict is Verdict.BLOCKED else Cell("")
    return {
        "Model": cells.name(model.name, model=model.name),
        "Verdict": cells.verdict(model.verdict),
        "Source": cells.text(source(model)),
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


def source(model: ModelRow) -> str:
    notes = [f"weights: {model.weights}"] * (model.weights not in ("", DRAWN))
    notes += [f"rests on the loader for {', '.join(model.loader)}"] * bool(model.loader)
    return "; ".join([model.source, *notes])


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
