"""`compat run --within`: what it chooses, and what its gate may say."""

import random
from dataclasses import replace

import pytest

from compat.catalog import Entry
from compat.protocol.calls import CallSite, Phase
from compat.protocol.recipe import Recipe, Source
from compat.results.outcomes import REPLAYED_CALLS
from compat.results.schema import CheckResult, Within
from compat.results.store import read_run
from compat.runs.job import Job
from compat.runs.progress import seconds_left
from compat.runs.selection import CORES, Recorded, replay_cost, select
from tests.fakes import call_of
from tests.results.commands import compat, refusal
from tests.results.runs import GELU, WRONG, model, run_of, saved
from tests.scenes import write_model


def recorded(name, cost, *apis, width=5):
    entry = Entry(name, Recipe(Source.FLOWVISION, name), "", cost=cost)
    sites = (CallSite(api, call_of(api, (4, width)), Phase.TRAIN, "") for api in apis)
    return Recorded(Job.for_model(entry), tuple(sites))


def zoo(seed):
    draw, apis = random.Random(seed), [f"torch.f{number}" for number in range(80)]
    return [
        recorded(f"m{n}", draw.uniform(2, 90), *draw.sample(apis, 9), width=draw.randrange(1, 99)) for n in range(60)
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_choice_fits_the_time_meets_every_operator_and_ignores_the_order(seed):
    suite = zoo(seed)
    chosen = select(suite, 60)
    assert 0 < sum(one.job.cost for one in chosen.trained) + sum(map(replay_cost, chosen.replayed)) <= CORES * 60
    met = {site.api for site in (*chosen.replayed, *(site for one in chosen.trained for site in one.sites))}
    assert met == {site.api for one in suite for site in one.sites}
    assert select(suite[::-1], 60) == chosen


def test_a_suite_that_fits_is_trained_whole():
    assert (len((chosen := select(zoo(0), 10_000)).trained), chosen.replayed) == (60, ())


def test_the_time_left_begins_with_the_stored_costs_and_ends_with_the_pace():
    assert seconds_left(1000, 0, 0, 2) == pytest.approx(500)
    assert seconds_left(1000, 900, 900, 2) == pytest.approx(100, rel=0.1)


def gate(tmp_path, run):
    whole = saved(run_of(model("a"), model("b")), tmp_path / "whole")
    return compat("gate", saved(run, tmp_path / "part"), "--baseline", whole)


def test_the_gate_takes_the_whole_suites_baseline_and_says_what_was_not_trained(tmp_path):
    result = gate(tmp_path, run_of(model("a"), within=Within(60, replayed=("b",))))
    assert (result.exit_code, "1 other only had calls replayed" in result.stdout) == (0, True)
    assert "1 of 1 trained model passes" in compat("report", tmp_path / "part").stdout


def test_a_fault_in_a_replayed_call_or_an_unaccounted_model_is_no_go(tmp_path):
    part = run_of(
        model("a"), within=Within(60, replayed=("b",)), run_checks={REPLAYED_CALLS: CheckResult(WRONG, (GELU,))}
    )
    assert gate(tmp_path, part).exit_code == 1
    assert gate(tmp_path, run_of(model("a"), within=Within(60))).exit_code == 1


def test_a_stopped_run_is_no_go_and_two_choices_do_not_merge(tmp_path):
    part = run_of(model("a"), within=Within(60, replayed=("b",)))
    assert gate(tmp_path, replace(part, run=replace(part.run, finished=False))).exit_code == 1
    other = saved(run_of(model("a"), within=Within(90, replayed=("b",))), tmp_path / "other")
    assert "--within" in refusal(compat("report", tmp_path / "part", other))


def test_real_shards_find_the_fault_of_a_model_that_is_not_trained(run_compat, frameworks, tmp_path):
    write_model(tmp_path / "a.py")  # It has the fewest calls, and the time allows only one model.
    write_model(tmp_path / "b.py", "x = (x % 2).sin().cos()")
    for shard in "12":
        options = "--models", "a.py,b.py", "--input", "6", "--device", "cpu", "--within", 4, "--jobs", 1
        run_compat("run", *options, "--shard", f"{shard}/2", "--out", shard, cwd=tmp_path)
    result = compat("report", tmp_path / "1", tmp_path / "2", "--out", tmp_path / "all")
    run = read_run(tmp_path / "all")
    assert (result.exit_code, run.run.finished, run.run.within.replayed) == (1, True, ("b.py",))
    assert [(row.name, row.verdict) for row in run.models] == [("a.py", "pass")]
    assert [id.split(":")[0] for id in run.checks[REPLAYED_CALLS].findings] == ["torch.Tensor.__mod__"]
