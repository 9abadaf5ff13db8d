"""The reports in a run's folder."""

from pathlib import Path

from compat.render.junit import junit_xml
from compat.render.report import markdown_report
from compat.render.webpage import html_page
from compat.results.folder import file_stem, own_files, remove_own, write_own
from compat.results.outcomes import Subject
from compat.results.schema import Run, Verdict
from compat.results.store import read_reproducers
lazy from compat.render.plots import bands_plot, loss_plot
lazy from compat.render.spreadsheet import findings_csv, models_csv, operators_csv

SMALL_RUN = 8
MOST_PLOTS = 100
"""A broken build makes every model wrong. index.html draws all the curves in any case."""


def write_reports(run: Run, folder: Path) -> None:

    plots = _write_plots(run, folder)
    reports = {
        "report.md": markdown_report(run, plots),
        "models.csv": models_csv(run),
        "operators.csv": operators_csv(run),
        "findings.csv": findings_csv(run),
        "junit.xml": junit_xml(run),
        "index.html": html_page(run, read_reproducers(run, folder)),
    }
    if (whole := markdown_report(run, plots, limit=None)) != reports["report.md"]:
        reports["report-full.md"] = whole
    for name, content in reports.items():
        write_own(folder, name, content)
    wanted = {*reports, *plots.values(), *(finding.repro for finding in run.findings)}
    # A run that is still going may have written a reproducer whose finding is yet to come.
    replaceable = ("report-full.md", "plots/", *(["repro/"] if run.run.finished else []))
    remove_own(folder, [name for name in own_files(folder) - wanted if name.startswith(replaceable)])


def _write_plots(run: Run, folder: Path) -> dict[str, str]:
    models = [
        model
        for model in run.models
        if model.candidate_losses and (len(run.models) <= SMALL_RUN or Verdict.WRONG in (model.verdict, model.bridged))
    ]
    plots = {}
    for model in models[:MOST_PLOTS]:
        plots[model.name] = f"plots/{file_stem(model.name)}.png"
        write_own(folder, plots[model.name], loss_plot(model, run.run))
    trained_alone = [
        (model.name, name, check)
        for model in run.models
        for name, check in model.checks.items()
        if check.candidate_curves
    ]
    for model_name, name, check in trained_alone[:MOST_PLOTS]:
        subject = str(Subject("model", model_name, name))
        plots[subject] = f"plots/{file_stem(subject)}.png"
        write_own(folder, plots[subject], bands_plot(model_name, check, run.run))
    return plots
