"""The judge of scripts, on made-up runs."""

from dataclasses import replace

import numpy as np
import pytest

from compat.catalog.scripts import job_entry
from compat.judge import evidence as asked
from compat.judge.evidence import Evidence, Needed
from compat.judge.facts import Tried
from compat.judge.script.rates import rate_curves
from compat.judge.script.row import script_result
from compat.protocol.fingerprint import fingerprint
from compat.protocol.script_run import WORKERS, Event, Schedule, ScriptRun, Seen, Use
from compat.protocol.stops import Stop, StopReason

LOSSES = [Stop(reason, "", "lost") for reason in (StopReason.TIME, StopReason.MEMORY, StopReason.ABORTS)]


def made_up(fault=None):
    events = [
        Event(seen, "torch.f", "train.py:1", 1, {"a": fingerprint(np.arange(1.0, 4) * (1.01 if seen is fault else 1))})
        for seen in Seen
    ]
    rates = np.array([0.1, 0.2 if fault == "late" else 0.1]).tobytes()
    schedule = Schedule("torch.optim.lr_scheduler.StepLR", "train.py:2", 1, 1, rates)
    return ScriptRun(tuple(events[: -1 if fault == "course" else None]), schedules=(schedule,))


def judge(fault, lost=-1, stop=None, probes=()):
    """Returns the row, and how many runs were asked for."""
    evidence, runs = Evidence(), 0
    while True:
        try:
            return script_result(evidence, job_entry("job:classifier")).models[0], runs
        except Needed as needed:
            experiment = needed.experiment
        fact = (
            {}
            if isinstance(experiment, asked.ListSupplied)
            else probes
            if isinstance(experiment, asked.RunProbes)
            else ()
        )
        if isinstance(experiment, asked.RunScript):
            fact = made_up(fault if experiment.on_candidate and experiment.setup.precision == "float64" else None)
            fact = replace(fact, uses=(Use(WORKERS, (), ("train.py:3",)),) * bool(probes))
            fact, runs = replace(ScriptRun(), stop=stop) if runs == lost else fact, runs + 1
        evidence = evidence.with_fact(experiment, fact)


def test_equal_runs_pass():
    row, runs = judge(None)
    assert (row.verdict, runs, {aspect.answer for aspect in row.aspects.values()}) == ("pass", 4, {"agrees"})


@pytest.mark.parametrize("fault", [*Seen, "late", "course"])
def test_each_difference_fails_the_script_whichever_run_is_lost(fault):
    row, runs = judge(fault)
    assert (row.verdict, bool(row.findings)) == ("wrong", True)
    for lost in range(runs):
        for stop in LOSSES:
            assert judge(fault, lost, stop)[0].verdict != "pass", (lost, stop)


def test_a_script_that_hangs_says_so():
    row, _ = judge(None, 0, LOSSES[0])
    assert (row.verdict, "hangs" in row.cause) == ("inconclusive", True)


def test_a_loader_with_workers_passes_only_if_its_probes_were_answered():
    probe = Tried("torch.utils.data.DataLoader", ("num_workers",), use=WORKERS)
    assert judge(None, probes=(probe,))[0].verdict == "pass"
    row, _ = judge(None, probes=(replace(probe, unanswered="out of memory"),))
    assert (row.verdict, "worker processes" in row.cause) == ("inconclusive", True)


def test_the_rates_are_shown_for_the_group_and_the_step_at_which_the_sides_part():
    def run(slip):
        rates = np.linspace(1, 0, 20_000)[:, None] * [1.0, 0.1]
        rates[5003, 1] *= slip
        return ScriptRun(schedules=(Schedule("Cosine", "train.py:2", 10, 2, rates.tobytes()),))

    (curve,) = rate_curves(run(1), run(2))
    points = zip(curve.steps, curve.reference, curve.candidate, strict=True)
    assert [step for step, expected, actual in points if expected != actual] == [5014]
    assert (curve.label.endswith("(group 1)"), curve.steps[-1], len(curve.steps) < 60) == (True, 20_010, True)
    assert next(rate_curves(run(1), ScriptRun())).candidate == ()
