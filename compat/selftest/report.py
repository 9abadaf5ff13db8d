"""The selftest's rates, as Markdown and a plot."""

from matplotlib.figure import Figure

from compat.render import cells
from compat.render.cells import Row, Table
from compat.render.markdown import escape, page
from compat.render.plots import png
from compat.results.schema import Verdict
from compat.results.settings import describe
from compat.selftest.measure import Measurement, Sweep
from compat.selftest.plants import SIZES

LEAST_BLAMED = 0.95


def _accused(measured: Measurement) -> int:
    return sum(verdict is not Verdict.PASS for verdict in measured.clean.values())


def targets_met(measured: Measurement) -> bool:
    sweeps = measured.sweeps
    blamed = sum(each.blamed for each in sweeps) >= LEAST_BLAMED * len(sweeps)
    return not _accused(measured) and blamed and all(each.meets_target for each in sweeps)


def markdown(measured: Measurement, plot: str | None = None) -> str:
    header, sweeps = measured.header, measured.sweeps
    rates = [
        f"Caught at the target size: {sum(each.meets_target for each in sweeps)} of {len(sweeps)}",
        f"Blamed on the right operator: {sum(each.blamed for each in sweeps)} of {len(sweeps)}",
        f"Clean runs accused: {_accused(measured)} of {len(measured.clean)}",
    ]
    if cosines := [each.caught_by_cosine for each in sweeps if each.caught_by_cosine is not None]:
        rates.append(f"Caught by the cosine rule at size {SIZES[0]:g}: {sum(cosines)} of {len(cosines)}")
    top = [
        f"## Selftest: targets {'met' if targets_met(measured) else 'missed'}",
        escape(
            f"{describe(header.candidate)} against {describe(header.reference)}, {header.device}, seed {header.seed}."
        ),
        "\n".join(f"- {rate}" for rate in rates),
        *([f"![The smallest size caught]({plot})"] if plot else []),
    ]
    return page(top, [Table("Faults", [_row(each) for each in sweeps])], "", None)


def _row(sweep: Sweep) -> Row:
    fault, words = sweep.fault, {True: cells.text("yes"), False: cells.text("no"), None: cells.UNMEASURED}
    sized = len(fault.sizes) > 1
    return {
        "Architecture": cells.text(fault.architecture),
        "Operator": cells.name(fault.api),
        "Fault": cells.text(fault.manner),
        "Target": cells.text(f"{fault.target:.0e}" if sized else "any"),
        "Smallest caught": cells.text(
            "missed" if not sweep.caught else f"{min(sweep.caught):.0e}" if sized else "caught"
        ),
        "Blamed": words[sweep.blamed],
        "Cosine rule": words[sweep.caught_by_cosine],
    }


def smallest_plot(measured: Measurement) -> bytes:
    sweeps = sorted((each for each in measured.sweeps if len(each.fault.sizes) > 1), key=lambda each: each.fault.manner)
    figure = Figure(figsize=(8, 1.2 + 0.22 * len(sweeps)), layout="constrained")
    axes, places = figure.subplots(), range(len(sweeps))
    axes.plot([each.fault.target for each in sweeps], places, "|", color="0.4", ms=12, label="target")
    axes.plot([min(each.caught, default=1.0) for each in sweeps], places, "o", label="smallest caught")
    labels = [
        f"{each.fault.manner}: {each.fault.api.rpartition('.')[2]} in {each.fault.architecture}" for each in sweeps
    ]
    axes.set_yticks(places, labels, fontsize=8)
    axes.set(xscale="log", xlim=(2, SIZES[-1] / 2), ylim=(len(sweeps), -1), xlabel="relative size of the fault")
    axes.legend(loc="lower left")
    return png(figure)
