"""The tables of operators and of public names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from compat.protocol.names import NAMESPACES
from compat.render import cells
from compat.render.cells import Cell, Row, Table
from compat.render.text import some
from compat.results.causes import title_of
from compat.results.fixes import gravity, models_using
from compat.results.schema import BEST_TO_WORST, Finding, Kind, OperatorRow, Reach, Run, Symptom, Verdict
from compat.results.store import NOT_FINITE
from compat.results.tiers import Tier, tiers

REACH = {
    Reach.ORDINARY: "",
    Reach.SPELLING: "only in another spelling",
    Reach.FLOAT64: "only in float64",
    Reach.OTHER_DTYPE: "only in other dtypes",
    Reach.NOT_FINITE: "only on NaN or infinite input",
    Reach.EDGE: "only on empty or 0-d tensors",
    Reach.LOADER: "supplied by the loader",
}
_INVALID_NOTE = "No call was found that the reference accepts, which is not the candidate's fault."
_MOST_CAUSES = 3
_MANY_ROWS = 40
_NAMES_IN_A_ROW = 30


def operator_rows(run: Run) -> list[tuple[OperatorRow, Row]]:
    findings, users = {finding.id: finding for finding in run.findings}, models_using(run)
    holders = defaultdict(set)
    for model in run.models:
        for id in model.findings:
            holders[id].add(model.name)
    second_order, used = any(each.second_order for each in run.operators), any(users.values())
    ranked, tier, is_used = [], tiers(run), any(row.as_used for row in run.operators)
    for operator in run.operators:
        shown = (findings[id] for id in operator.findings if id in findings)
        own = sorted(
            shown, key=lambda each: (not operator.api.startswith(each.api), tier[each.id], gravity(each), each.id)
        )
        stopped, using = len({name for id in operator.findings for name in holders[id]}), len(users[operator.api])
        row = _row(operator, own, second_order)
        if is_used:
            row = {"Operator": row["Operator"], "As used": cells.verdict(operator.as_used)} | row
            row["Fails"] = cells.text(_where_it_fails(own, tier))
        if run.models:
            row["Models using / stopped"] = Cell(f"{using} / {stopped}", "number", value=stopped)
        elif used:
            row["Models using"] = cells.figure(using)
        row["Repro"] = next((cells.file(f.repro, (f.id,)) for f in own if f.repro), Cell(""))
        faulty = operator.verdict in (Verdict.WRONG, Verdict.BLOCKED)
        worst = max(BEST_TO_WORST.index(cell or Verdict.PASS) for cell in (operator.verdict, operator.second_order))
        first = (tier[own[0].id], gravity(own[0])) if own and faulty else ()
        ranked.append(((not faulty, first, -worst, -stopped, -using, operator.api), operator, row))
    return [(operator, row) for _, operator, row in sorted(ranked, key=lambda entry: entry[0])]


def _where_it_fails(findings: Sequence[Finding], tier: Mapping[str, Tier]) -> str:
    """`findings` come with the most harmful first."""
    if not findings:
        return ""
    least = tier[findings[0].id]
    words = (
        REACH[each.reach].removeprefix("only ") or "+".join(each.triggers)
        for each in findings
        if tier[each.id] is least
    )
    where = {Tier.MET: "as models call it", Tier.ORDINARY: "in other calls", Tier.CORNER: "only in corners"}[least]
    return where + (f" ({some(named)})" if (named := list(dict.fromkeys(filter(None, words)))) else "")


def bare_names(run: Run) -> set[str]:
    """The names that are only listed by namespace: where they are many, the missing and uncalled that no model uses."""
    users, held = models_using(run), {id for model in run.models for id in model.findings}
    unused = (row for row in run.operators if not (row.check or users[row.api] or held.intersection(row.findings)))
    names = {row.api for row in unused if row.exists is Verdict.BLOCKED or _is_uncalled(row)}
    return names if len(names) > _MANY_ROWS else set()


def operator_tables(run: Run, every_name: bool) -> Iterator[Table]:
    bare = bare_names(run)
    unlisted = {row.api for row in run.operators if row.api in bare and not every_name}
    rows = [(operator, row) for operator, row in operator_rows(run) if operator.check or operator.api not in unlisted]
    valid = [(operator, row) for operator, row in rows if operator.verdict is not Verdict.INVALID]
    note = "Cases: the calls that both sides answered. Δ is relative to the size of the reference's value."
    if any(operator.as_used for operator in run.operators):
        note = f"As used: over the calls that the models and jobs really make. Verdict: over all calls. {note}"
    main = [(operator, row) for operator, row in valid if not operator.check]
    odd = _failing_only_oddly(run) if len(main) > _MANY_ROWS and not every_name else set()
    yield Table("Operators", [row for operator, row in main if operator.api not in odd], note)
    rest = [row for operator, row in main if operator.api in odd]
    yield Table("Operators that fail only in corners", rest, note, folded=True)
    yield from _name_tables(run, unlisted) if bare else ()
    for check in sorted({operator.check for operator, _ in valid if operator.check}):
        own = [row for operator, row in valid if operator.check == check]
        measured = [c for c in own[0] if any(row[c] != cells.UNMEASURED for row in own) and not c.startswith("Models")]
        yield Table(f"Check: {cells.text(check).text}", [{column: row[column] for column in measured} for row in own])
    invalid = [{c: row[c] for c in ("Operator", "Verdict", "Cause")} for o, row in rows if o.verdict is Verdict.INVALID]
    yield Table("Calls that the reference rejects", invalid, _INVALID_NOTE, folded=True)


def _failing_only_oddly(run: Run) -> set[str]:
    tier = tiers(run)
    ordinary = {each.api for each in run.findings if tier[each.id] is not Tier.CORNER}
    failing = (row for row in run.operators if row.verdict in (Verdict.WRONG, Verdict.BLOCKED))
    return {row.api for row in failing if not row.check} & ({each.api for each in run.findings} - ordinary)


def _is_uncalled(row: OperatorRow) -> bool:
    return row.verdict is Verdict.INVALID and row.exists is Verdict.PASS


def _name_tables(run: Run, bare: set[str]) -> Iterator[Table]:
    other_parameters = {finding.api for finding in run.findings if finding.kind is Kind.SIGNATURE}
    spaces: dict[str, list[OperatorRow]] = defaultdict(list)
    for row in run.operators:
        space = row.api.rpartition(".")[0]
        spaces[space if space in NAMESPACES else "others"] += [row] * (not row.check)
    counts, lists = [], []
    for space in filter(spaces.get, (*NAMESPACES, "others")):
        states = {
            "Missing": [row.api for row in spaces[space] if row.exists is Verdict.BLOCKED],
            "Other parameters": [row.api for row in spaces[space] if row.api in other_parameters],
            "Exist, not called": [row.api for row in spaces[space] if _is_uncalled(row)],
        }
        figures = {title: cells.figure(len(names)) for title, names in states.items()}
        counts.append({"Namespace": cells.name(space), "Names": cells.figure(len(spaces[space])), **figures})
        for state, names in states.items():
            short = [name.removeprefix(f"{space}.") for name in names if name in bare]
            for start in range(0, len(short), _NAMES_IN_A_ROW):
                listed = cells.text(", ".join(short[start : start + _NAMES_IN_A_ROW]))
                lists.append({"Namespace": cells.name(space), "State": cells.text(state.lower()), "Names": listed})
    yield Table("Public names", counts, "operators.csv has a row for each.")
    yield Table("Names that are missing or were not called", lists, folded=True)


def _row(operator: OperatorRow, findings: Sequence[Finding], second_order: bool) -> Row:
    causes = [title_of(each) + (f" ({REACH[each.reach]})" if REACH[each.reach] else "") for each in findings]
    causes[_MOST_CAUSES:] = [f"and {len(causes) - _MOST_CAUSES} more"] if causes[_MOST_CAUSES:] else []
    own = (each for each in findings if operator.api.startswith(each.api))
    failing = len(set(operator.calls).intersection(call for each in own for call in each.calls))
    cases = f"{failing} of {len(operator.calls)} fail" if failing else str(len(operator.calls))
    return {
        "Operator": cells.name(operator.api),
        "Verdict": cells.verdict(operator.verdict),
        "Cases": Cell(cases, "number", value=len(operator.calls)) if operator.calls else cells.UNMEASURED,
        "Exists": cells.verdict(operator.exists),
        "Call": cells.verdict(operator.call),
        "Forward": cells.verdict(operator.forward),
        "Backward": cells.verdict(operator.backward),
        **({"Second order": cells.verdict(operator.second_order)} if second_order else {}),
        "Worst Δ": _delta(operator, findings),
        "Cause": cells.titles([*causes, operator.note], tuple(finding.id for finding in findings)),
    }


def _delta(operator: OperatorRow, findings: Sequence[Finding]) -> Cell:
    """Where what is wrong has no size, such as a dtype, the cell names it."""
    symptom = next((each.symptom for each in findings if each.symptom), None)
    sizes = [each.delta for each in findings if each.symptom is Symptom.VALUES and each.delta]
    if operator.verdict is not Verdict.WRONG or symptom is None or 0 < (operator.delta or 0) < NOT_FINITE:
        return cells.delta(operator.delta)
    return cells.delta(max(sizes)) if sizes else Cell(symptom.value.replace("-", " "), "number", value=NOT_FINITE)
