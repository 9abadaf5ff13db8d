"""No worsening of a stored run gets Go, whether it is judged directly or after a merge with the run as it was."""

import math
import random
from dataclasses import replace

import pytest

from compat.results.baseline import baseline_of, read_baseline, write_baseline
from compat.results.gate import Rules, decide
from compat.results.history import history
from compat.results.merge import merge_runs
from compat.results.schema import BEST_TO_WORST, CheckResult, OperatorRow, Reach, Verdict
from compat.results.store import read_run
from compat.results.waivers import Waiver
from tests.results.runs import BLOCKED, PASS, TODAY, WRONG, finding, model, run_of, saved

SILENT = [f"torch.{name}:wrong-output:values" for name in ("add", "mul", "sort")]
STOPS = ["torch.divide:missing", "torch.roll:raises"]


def some_run(draw):
    def amount():
        return 10 ** draw.uniform(-5, 1)

    def check():
        return draw.choice([CheckResult(PASS), CheckResult(WRONG, (SILENT[0],))])

    def row(name):
        wrong = {"loss_delta": amount(), "gradient_delta": amount(), "checks": {"graph": check()}}
        modes = {"train": BLOCKED, "eval": draw.choice([PASS, BLOCKED])}
        return draw.choice(
            [
                model(name, train=PASS, eval=PASS, checks={"graph": check()}),
                model(name, WRONG, draw.choice(SILENT), train=WRONG, eval=draw.choice([PASS, WRONG]), **wrong),
                model(name, BLOCKED, draw.choice(STOPS), bridged=draw.choice([PASS, BLOCKED]), **modes),
                model(name, BLOCKED, STOPS[0], SILENT[1], bridged=WRONG, **modes, **wrong),
            ]
        )

    findings, operators = [], []
    for id in SILENT + STOPS:
        tried = [f"{draw.getrandbits(32):08x}" for _ in range(4)]
        calls = {call: amount() if id in SILENT else 0.0 for call in draw.sample(tried, 2)}
        reach = draw.choice([Reach.ORDINARY, Reach.SPELLING])
        findings.append(finding(id, calls=calls, reach=reach, delta=max(calls.values()) or None))
        operators.append(OperatorRow(findings[-1].api, WRONG, findings=(id,), calls=tuple(sorted(tried))))
    tables = {"operators": tuple(operators), "findings": tuple(findings), "run_checks": {"optimizers": check()}}
    return run_of(*map(row, "abcd"), **tables)


def worse_verdicts(verdict):
    return BEST_TO_WORST[BEST_TO_WORST.index(verdict) + 1 :]


def worse_models(row):
    yield from (replace(row, verdict=verdict) for verdict in worse_verdicts(row.verdict))
    for name, check in row.checks.items():
        yield from (replace(row, checks={name: replace(check, verdict=v)}) for v in worse_verdicts(check.verdict))
    if row.verdict is PASS:
        yield from (replace(row, verdict=WRONG, findings=(id,)) for id in SILENT)
        return
    for part in ("train", "eval", "bridged"):
        if verdict := getattr(row, part):
            yield from (replace(row, **{part: v}) for v in [*worse_verdicts(verdict), *[None] * (verdict is PASS)])
    for part in ("loss_delta", "gradient_delta"):
        if delta := getattr(row, part):
            yield from (replace(row, **{part: worse}) for worse in (10 * delta, math.nan))
    yield replace(row, findings=(*row.findings, "torch.new:missing"))


def worse_findings(found, tried):
    yield replace(found, id=f"{found.id}+more" if found.symptom is None else found.id.replace("values", "not-finite"))
    if found.reach is not Reach.ORDINARY:
        yield replace(found, reach=Reach.ORDINARY)
    if found.delta:
        yield replace(found, delta=10 * found.delta)
    for call in tried:
        if found.calls.get(call) != 0:
            yield replace(found, calls=found.calls | {call: 10 * found.calls.get(call, 0.0)})


def worsenings(run):
    def swapped(rows, old, new):
        return tuple(new if row is old else row for row in rows)

    for row in run.models:
        yield from (replace(run, models=swapped(run.models, row, worse)) for worse in worse_models(row))
    for found, row in zip(run.findings, run.operators, strict=True):
        yield from (replace(run, findings=swapped(run.findings, found, f)) for f in worse_findings(found, row.calls))
    for verdict in worse_verdicts(run.checks["optimizers"].verdict):
        yield replace(run, checks={"optimizers": CheckResult(Verdict(verdict))})


@pytest.mark.parametrize("seed", range(12))
def test_no_worsening_gets_go(tmp_path, seed):
    draw = random.Random(seed)
    run = some_run(draw)
    stored = read_run(saved(run, tmp_path / "old"))
    write_baseline(baseline_of(stored), tmp_path / "baseline.json", None)
    baselines = [read_baseline(tmp_path / name) for name in ("old", "baseline.json")]
    # A waiver for a known finding is no licence for it to get worse.
    rules = Rules(TODAY, [Waiver(id, "known") for id in SILENT + STOPS if draw.random() < 0.5])
    assert all(decide(same, old, rules).go for old in baselines for same in (stored, merge_runs([run, stored])))

    worse_runs = list(worsenings(run))
    assert len(worse_runs) > 40
    for worse in worse_runs:
        for judged in (worse, merge_runs(draw.sample([stored, worse], 2))):
            assert not any(decide(judged, old, rules).go for old in baselines), judged
        assert history([stored, worse]).unchanged_since == 1
    for row in run.models:
        without = replace(run, models=tuple(each for each in run.models if each is not row))
        assert not any(decide(without, old, rules).go for old in baselines)
