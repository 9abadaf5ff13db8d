"""Pictures, as PNG: a model's two loss curves with their difference, the pass count over time, and time lost."""

import io
import math
import textwrap
from collections.abc import Sequence
from itertools import compress

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from compat.render.profile_tables import WRONG_NUMBERS
from compat.render.text import number, plain
from compat.results.history import History
from compat.results.profile import Profile, total
from compat.results.schema import CheckResult, Header, ModelRow, Verdict
from compat.results.settings import describe

_LARGEST = 1e300  # beyond this, matplotlib's own arithmetic overflows
_BARS = 15
_SMOOTHED = 10
_MOST_RATES = 4


def loss_plot(model: ModelRow, header: Header) -> bytes:
    reference, candidate = _drawable(model.reference_losses), _drawable(model.candidate_losses)
    gaps = [abs(one - other) for one, other in zip(reference, candidate, strict=False)]
    heights = (2, 1, *[1.3] * len(rates := model.rates[:_MOST_RATES]))
    figure = Figure(figsize=(7, 1.5 * sum(heights)), layout="constrained")
    curves, gap, *others = figure.subplots(len(heights), height_ratios=heights)
    curves.sharex(gap)
    for axes, rate in zip(others, rates, strict=True):
        for values, style in ((rate.reference, "o-"), (rate.candidate, "x--")):
            axes.plot(rate.steps[: len(values)], _drawable(values), style, ms=4)
        axes.set_title(_label(rate.label, 90), fontsize=9)
        axes.set(xlabel="step", ylabel="learning rate")
    curves.plot(_steps(reference), reference, "o-", ms=4, label=_label(f"{describe(header.reference)} (reference)"))
    curves.plot(_steps(candidate), candidate, "x--", ms=6, label=_label(f"{describe(header.candidate)} (candidate)"))
    curves.set(title=_label(f"{model.name}: {model.verdict.value}"), ylabel="loss")
    gap.plot(_steps(gaps), gaps, ".-", color="C3")
    gap.set(xlabel="step", ylabel="|difference|", yscale="log" if all(gaps) and any(g > 0 for g in gaps) else "linear")
    gap.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    if model.judged_steps is not None and model.judged_steps < len(reference):
        for axes in (curves, gap):
            axes.axvspan(model.judged_steps + 0.5, len(reference), color="0.9", label="not judged")
    curves.legend()
    return png(figure)


def bands_plot(name: str, check: CheckResult, header: Header) -> bytes:
    """Each side's seeds, as the range that they cover and their median. Single batches are noisy, so it is smoothed."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    sides = (
        (header.reference, "reference", check.reference_curves, "-"),
        (header.candidate, "candidate", check.candidate_curves, "--"),
    )
    for build, role, curves, style in sides:
        length = min(map(len, curves))
        losses = np.array([_drawable(curve[:length]) for curve in curves])
        smooth = np.stack(
            [np.median(losses[:, max(0, step - _SMOOTHED) : step], axis=1) for step in range(1, length + 1)]
        )
        (line,) = axes.plot(
            range(1, length + 1), np.median(smooth, axis=1), style, label=_label(f"{describe(build)} ({role})")
        )
        axes.fill_between(
            range(1, length + 1), smooth.min(axis=1), smooth.max(axis=1), color=line.get_color(), alpha=0.25
        )
    axes.set(title=_label(f"{name}, trained alone: {check.verdict.value}"), xlabel="step")
    axes.set(ylabel=f"loss, median of the last {_SMOOTHED} steps")
    axes.legend()
    return png(figure)


def passes_plot(history: History) -> bytes:
    runs = history.points
    labels = [
        f"{r.header.started[:10]}\n{r.header.candidate.version}{' (unfinished)' * bool(r.unfinished)}" for r in runs
    ]
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([each.total for each in runs], ".:", color="0.5", label="run")
    axes.plot([each.passes for each in runs], "o-", color="C2", label="pass")
    ticks = range(len(runs) - 1, -1, -math.ceil(len(runs) / 6))
    axes.set_xticks(ticks, ["\n".join(_label(line, 24) for line in labels[tick].split("\n")) for tick in ticks])
    axes.set(ylabel=f"{history.noun}s", ylim=(0, 1.08 * max(1, *(each.total for each in runs))))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend()
    return png(figure)


def lost_time_plot(profile: Profile) -> bytes:
    calls, header = profile.timed[:_BARS], profile.profile
    totals = [whole for call in calls if (whole := total([call]))]
    wrong = [call.verdict is Verdict.WRONG for call in calls]
    figure = Figure(figsize=(11, 1.6 + 0.42 * len(calls)), layout="constrained")
    axes = figure.subplots()
    places = range(len(calls))
    axes.barh([y - 0.2 for y in places], [1e3 * each.reference.median for each in totals], 0.4, color="0.7")
    bars = axes.barh([y + 0.2 for y in places], [1e3 * each.candidate.median for each in totals], 0.4, color="C0")
    figure.legend(
        [_label(f"{describe(header.reference)} (reference)"), _label(f"{describe(header.candidate)} (candidate)")],
        loc="outside upper right",
        ncols=2,
    )
    axes.bar_label(
        bars, [WRONG_NUMBERS if bad else f"{number(t.ratio)}×" for bad, t in zip(wrong, totals, strict=True)], padding=3
    )
    for bar in compress(bars, wrong):
        bar.set(facecolor="white", edgecolor="C3", hatch="////")
    names = [_label(f"{call.count} x {call.call.replace('torch.', '')}", 130) for call in calls]
    axes.set_yticks(places, [textwrap.fill(name, 68) for name in names], fontsize=8)
    axes.set(title="The calls that lose the most time", xlabel="milliseconds in a step, forward and backward")
    axes.margins(x=0.25, y=0.02)
    axes.invert_yaxis()
    return png(figure)


def _drawable(losses: Sequence[float | None]) -> list[float]:
    return [loss if loss is not None and abs(loss) < _LARGEST else math.nan for loss in losses]


def _steps(values: Sequence[float]) -> range:
    return range(1, len(values) + 1)


def _label(text: str, limit: int = 70) -> str:
    """Matplotlib's own font lacks many scripts, and `$` starts a formula."""
    return plain(text, limit).replace("…", "...").encode("ascii", "replace").decode().replace("$", r"\$")


def png(figure: Figure) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=90, metadata={"Software": None})
    return picture.getvalue()
