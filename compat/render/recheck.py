"""What a recheck says: fixed, still there, newly uncovered, and which models are freed."""

from collections import Counter

from compat.render import cells
from compat.render.cells import Cell, Table
from compat.render.text import count, plain, some
from compat.results.causes import title_of
from compat.results.schema import FixState, Recheck, Run
from compat.results.settings import describe


def recheck_headline(run: Run, recheck: Recheck) -> str:
    states = Counter(each.state for each in recheck.findings.values())
    parts = [f"{states[FixState.FIXED]:,} of {count(len(recheck.findings), 'finding')} fixed"]
    parts += [f"{states[each]:,} {each.value}" for each in (FixState.STILL_THERE, FixState.UNANSWERED) if states[each]]
    parts += [f"{len(recheck.uncovered):,} newly uncovered"] * bool(recheck.uncovered)
    parts += [f"{count(len(recheck.freed), 'model')} freed"] * bool(recheck.freed)
    return plain(f"Recheck on {describe(run.run.candidate)}: {', '.join(parts)}")


def recheck_tables(run: Run) -> list[Table]:
    if (recheck := run.recheck) is None:
        return []
    findings = {each.id: each for each in run.findings}
    asked = [
        {
            "Finding": cells.name(id, (id,)),
            "State": Cell(each.state.value, "text" if each.state is FixState.FIXED else "alarm"),
            "What happens": cells.titles([each.remark]),
        }
        for id, each in sorted(recheck.findings.items(), key=lambda item: item[1].state is FixState.FIXED)
    ]
    new = [
        {
            "Finding": cells.name(each.id, (each.id,)),
            "What happens": cells.titles([title_of(each)]),
            "Repro": cells.file(each.repro, (each.id,)),
        }
        for each in map(findings.get, recheck.uncovered)
        if each
    ]
    models = [
        {
            "Model": cells.name(model.name, model=model.name),
            "State": cells.text("freed" if model.name in recheck.freed else f"still {model.verdict.value}"),
            "Cause": cells.text(", ".join(model.findings) or model.cause, model.findings),
        }
        for model in run.models
    ]
    others = f"Not trained, and with no finding left: {some(list(recheck.not_run))}. --all trains them too."
    aside = [{"Finding": cells.name(id)} for id in recheck.aside]
    return [
        Table("Findings that were rechecked", asked),
        Table("Newly uncovered", new),
        Table("Models that they stopped", models, plain(others) if recheck.not_run else ""),
        Table("Other faults of these operators, on calls that the earlier run never made", aside, folded=True),
    ]
