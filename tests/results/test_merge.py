from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compat.errors import InputError
from compat.results.merge import absorb, merge_runs, passed
from compat.results.outcomes import unfinished
from compat.results.schema import BuildInfo, CheckResult, OperatorRow, Reach, Verdict
from tests.results.runs import BLOCKED, DIVIDE, GELU, INCONCLUSIVE, INVALID, PASS, WRONG, finding, model, run_of

verdicts = st.sampled_from(Verdict)
ids = st.sampled_from([GELU, DIVIDE])
operators = st.builds(
    OperatorRow,
    api=st.sampled_from("ab"),
    verdict=verdicts,
    forward=st.none() | verdicts,
    delta=st.none() | st.floats(0, 1),
    findings=st.sets(ids).map(sorted).map(tuple),
    note=st.sampled_from(["", "x", "y"]),
    check=st.sampled_from([None, "optimizers"]),
)
models = st.builds(
    model,
    st.sampled_from("mn"),
    verdicts,
    bridged=st.none() | verdicts,
    eval=st.none() | verdicts,
    loss_delta=st.none() | st.floats(0, 1),
    cause=st.sampled_from("xy"),
    checks=st.dictionaries(st.just("graph"), st.builds(CheckResult, verdicts, cause=st.sampled_from("xy"))),
)
calls = st.dictionaries(st.sampled_from("cd"), st.floats(0, 1))
parts = st.tuples(
    st.lists(models, max_size=1),
    st.lists(operators, max_size=3),
    st.lists(
        st.builds(finding, ids, reach=st.sampled_from(Reach), call=st.sampled_from("fg"), calls=calls), max_size=2
    ),
)


def absorbed(parts):
    run = run_of()
    for part in parts:
        run = absorb(run, *part)
    return run


def shard(index, *models, **header):
    return run_of(*models, shards=(index,), shard_count=3, **header)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(parts, max_size=5).flatmap(lambda given: st.tuples(st.just(given), st.permutations(given))))
def test_neither_order_nor_sharding_changes_the_result(orders):
    one, other = orders
    assert absorbed(one) == absorbed(other) == merge_runs([absorbed(other[2:]), absorbed(other[:2])])


def test_operator_rows_merge_cell_by_cell():
    rows = [
        OperatorRow("a", WRONG, call=PASS, forward=WRONG, delta=0.5, findings=(GELU,)),
        OperatorRow("a", BLOCKED, call=BLOCKED, backward=PASS, findings=(DIVIDE,)),
        OperatorRow("a", PASS, forward=PASS, delta=0.0),
    ]
    merged = OperatorRow("a", WRONG, call=BLOCKED, forward=WRONG, backward=PASS, delta=0.5, findings=(DIVIDE, GELU))
    assert absorb(run_of(), [], rows, []).operators == (merged,)


def test_a_call_that_the_reference_rejects_does_not_hide_the_measured_ones():
    assert absorb(run_of(), [], [OperatorRow("a", INVALID), OperatorRow("a", PASS)], []).operators[0].verdict is PASS


def test_the_most_ordinary_reach_wins():
    run = absorb(
        run_of(), [], [], [finding(GELU, reach=Reach.EDGE), finding(GELU), finding(GELU, reach=Reach.SPELLING)]
    )
    assert run.findings == (finding(GELU),)


def test_a_model_that_failed_in_one_of_two_runs_has_failed():
    assert merge_runs([run_of(model("a", WRONG, GELU)), run_of(model("a"))]).models[0].verdict is WRONG


def test_the_worse_of_each_result_of_a_model_is_kept():
    one = model("a", BLOCKED, DIVIDE, bridged=WRONG, eval=PASS, checks={"graph": CheckResult(PASS)})
    other = model("a", BLOCKED, GELU, bridged=PASS, eval=BLOCKED, checks={"graph": CheckResult(WRONG)})
    worst = replace(other, findings=(DIVIDE, GELU), bridged=WRONG)
    assert merge_runs([run_of(one), run_of(other)]).models == (worst,)


def test_calls_are_united_with_the_worse_amount():
    rows = [OperatorRow("a", PASS, calls=("c", "d")), OperatorRow("a", PASS, calls=("d", "e"))]
    run = absorb(run_of(), [], rows, [finding(GELU, calls={"c": 0.1, "d": 0.5}), finding(GELU, calls={"d": 0.2})])
    assert (run.operators[0].calls, run.findings[0].calls) == (("c", "d", "e"), {"c": 0.1, "d": 0.5})


def test_two_spellings_of_a_name_are_one_model_with_one_definition():
    one, other = (run_of(model(name), definitions={name: "1"}) for name in ("caf\u00e9.py", "cafe\u0301.py"))
    merged = merge_runs([one, other])
    assert (len(merged.models), len(merged.run.planned), passed(merged)) == (1, 1, True)
    with pytest.raises(InputError, match="definition of caf"):
        merge_runs([one, run_of(*other.models, definitions={"cafe\u0301.py": "2"})])


def test_all_shards_make_a_finished_run_and_fewer_do_not():
    shards = [shard(1, model("a")), shard(2, model("b")), shard(3)]
    assert all(map(passed, shards))
    assert passed(merge_runs(shards))
    assert merge_runs(shards) == merge_runs(shards[::-1])
    partial = merge_runs([shards[1], shards[1]])
    assert not passed(partial)
    assert unfinished(partial) == "missing shards 1/3, 3/3"


def test_a_stopped_run_is_finished_by_a_run_of_all_that_it_left():
    stopped = run_of(model("a"), planned=("a", "b", "c"), finished=False)
    assert passed(merge_runs([stopped, run_of(model("b"), model("c"))]))
    assert unfinished(merge_runs([stopped, run_of(model("b"))])) == "no result for c"
    assert not passed(merge_runs([stopped, run_of(model("b"), model("c"), finished=False)]))


def test_later_shards_do_not_make_up_for_the_checks_of_a_stopped_first_one():
    first = shard(1, model("a"), finished=False)
    assert unfinished(merge_runs([first, shard(2, model("b")), shard(3)])) == "it was stopped before its end"


@pytest.mark.parametrize(
    ("other", "named"),
    [
        (shard(2, seed=1), r"seed \(0 and 1\)"),
        (shard(2, device="cuda"), "device"),
        (shard(2, version="0.8.0"), "candidate"),
        (shard(2, candidate=BuildInfo("oneflow", "0.9.0", build="rebuilt")), "build"),
        (shard(2, first_format=2), "format"),
        (shard(2, flags={"ONEFLOW_X": "1"}), "ONEFLOW_X=1"),
        (shard(2, checks=("graph",)), "checks"),
        (shard(2, libraries={"timm": "0.6.13"}), "timm"),
        (run_of(shards=(2,), shard_count=2), "shard count"),
        (shard(2, model("a")), "both hold a"),
    ],
)
def test_different_settings_are_refused_by_name(other, named):
    with pytest.raises(InputError, match=named):
        merge_runs([shard(1, model("a"), libraries={"timm": "1.0.32"}), other])


@pytest.mark.parametrize(
    "run",
    [
        run_of(),
        run_of(model("a"), finished=False),
        run_of(model("a"), planned=("a", "b")),
        *(run_of(model("a", verdict)) for verdict in (WRONG, BLOCKED, INCONCLUSIVE, INVALID)),
        run_of(model("a", checks={"graph": CheckResult(INCONCLUSIVE)})),
        run_of(model("a"), run_checks={"optimizers": CheckResult(WRONG)}),
        run_of(model("a"), operators=(OperatorRow("sgd", WRONG, check="optimizers"),)),
        run_of(model("a"), operators=(OperatorRow("add", PASS, second_order=BLOCKED),)),
        run_of(operators=(OperatorRow("add", BLOCKED),), command="ops"),
        run_of(operators=(OperatorRow("add", PASS),), command="ops", planned=("add", "sub")),
    ],
)
def test_what_does_not_pass(run):
    assert not passed(run)


def test_findings_that_fail_no_model_fail_no_run():
    run = run_of(model("a"), operators=(OperatorRow("torch.divide", BLOCKED, findings=(DIVIDE,)),))
    assert passed(run)
    assert passed(run_of(operators=(OperatorRow("add", PASS), OperatorRow("sub", INVALID)), command="ops"))
    assert not passed(replace(run, run=replace(run.run, command="ops", planned=("torch.divide",))))
