"""Root causes, and one table from a run of models and a run of `ops`."""

from dataclasses import replace

import pytest

from compat.render.report import markdown_report
from compat.results.causes import by_root_cause
from compat.results.fixes import fix_list
from compat.results.merge import both_rows, merge_runs, passed
from compat.results.schema import OperatorRow, Symptom
from tests.results.runs import BLOCKED, PASS, WRONG, finding, model, run_of


def ops_run(*rows, findings=(), finished=True):
    run = run_of(findings=findings)
    planned = tuple(row.api for row in rows)
    return replace(run, run=replace(run.run, command="ops", planned=planned, finished=finished), operators=rows)


@pytest.mark.parametrize(
    ("ids", "items"),
    [
        (["nn.Conv2d:signature:device", "nn.Conv2d:signature:dtype", "nn.LayerNorm:signature:dtype"], 1),
        (["roll:no-kernel:float16", "Tensor.norm:raises:float16", "nn.SiLU:no-kernel:float16"], 1),
        (["remainder:wrong-output:values", "Tensor.__mod__:wrong-output:values", "Tensor.remainder_:raises"], 2),
        (["nn.MaxPool2d:aborts", "nn.functional.max_pool1d:aborts", "nn.AvgPool2d:aborts"], 2),
        (["nn.Conv2d:raises:padding_mode", "nn.Conv2d:raises:groups"], 2),
    ],
)
def test_findings_with_one_root_cause_are_one_item(ids, items):
    assert len(by_root_cause(finding(f"torch.{id}") for id in ids)) == items


def test_an_item_frees_the_models_of_all_its_findings():
    device, dtype = "torch.nn.Conv2d:signature:device", "torch.nn.GroupNorm:signature:dtype"
    (fix,) = fix_list(run_of(model("a", BLOCKED, device, dtype), model("b", BLOCKED, dtype)))
    assert (len(fix.findings), fix.stops, fix.frees) == (2, 2, 2)


def test_a_call_that_needs_a_missing_dtype_does_not_block_the_other_calls():
    needy = OperatorRow("torch.Tensor.__mul__", BLOCKED, findings=("torch.complex64:missing",))
    good = OperatorRow("torch.Tensor.__mul__", PASS, PASS, PASS, PASS)
    assert both_rows(needy, good) == both_rows(good, needy) == replace(good, findings=needy.findings)


@pytest.mark.parametrize("order", [1, -1])
def test_models_and_ops_merge_into_one_verdict_that_counts(order):
    wrong = finding("torch.roll:wrong-output:values")
    models = replace(run_of(model("a", PASS)), operators=(OperatorRow("torch.roll", PASS, PASS),))
    models = replace(models, run=replace(models.run, steps=7, checks=("graph",)))
    operators = ops_run(OperatorRow("torch.roll", WRONG, PASS, findings=(wrong.id,)), findings=(wrong,))
    merged = merge_runs([models, operators][::order])
    assert [(row.api, row.verdict) for row in merged.operators] == [("torch.roll", WRONG)]
    assert (merged.run.steps, merged.run.planned, merged.run.finished) == (7, ("a",), True)
    assert passed(models)
    assert not passed(merged)


@pytest.mark.parametrize("planned", [("torch.roll", "torch.tanh"), ()])
def test_a_stopped_run_of_ops_leaves_the_merge_unfinished(planned):
    stopped = ops_run(OperatorRow("torch.roll", PASS, PASS), finished=False)
    stopped = replace(stopped, run=replace(stopped.run, planned=planned))
    assert not passed(merge_runs([run_of(model("a", PASS)), stopped]))


def test_a_row_counts_its_cases_and_its_delta_fits_its_cause():
    wrong = replace(finding("torch.argsort:wrong-output:other-dtype"), symptom=Symptom.DTYPE, calls={"a": 0.0})
    row = OperatorRow("torch.argsort", WRONG, PASS, delta=0.0, findings=(wrong.id,), calls=("a", "b", "c"))
    line = next(each for each in markdown_report(ops_run(row, findings=(wrong,))).splitlines() if "1 of 3" in each)
    assert "| other dtype |" in line


def test_many_missing_names_stand_in_a_table_by_namespace():
    missing = [finding(f"torch.fft.f{number}:missing") for number in range(50)]
    rows = [OperatorRow(each.api, BLOCKED, BLOCKED, findings=(each.id,)) for each in missing]
    page = markdown_report(ops_run(*rows, findings=missing))
    assert "| `torch.fft` | 50 | 50 |" in page
    assert "f49" in page
    assert "torch.fft.f49" not in page
