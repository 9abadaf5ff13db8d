"""Tiers, the order of the fix list, and an operator's verdict as models use it."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pytest

from compat.judge.calls import ties
from compat.judge.calls.faults import Fault
from compat.judge.findings import new_finding
from compat.protocol import wire
from compat.protocol.calls import Arguments, Call, Form, Operand, Parameter
from compat.protocol.fingerprint import fingerprint
from compat.protocol.replay import Expected, Outcome, Result, Role, Transcript, Trial
from compat.render.report import markdown_report
from compat.render.summary import headline
from compat.render.tables import fix_tables
from compat.render.zoo import first_causes
from compat.results.baseline import baseline_of
from compat.results.fixes import fix_list
from compat.results.gate import Rules, decide
from compat.results.merge import merge_runs
from compat.results.recheck import chosen_findings
from compat.results.schema import FORMAT, BuildInfo, Header, Kind, ModelRow, OperatorRow, Reach, Run, Symptom, Verdict
from compat.results.store import read_reproducers, read_run
from compat.results.tiers import Tier, tiers
from compat.results.usage import with_usage

PUBLISHED = Path(__file__).parents[2] / "reports" / "oneflow-0.9.0"
HEADER = Header(BuildInfo("oneflow", "1"), BuildInfo("torch", "2"), "cpu", 0, finished=True)


def silent(api, *triggers, **options):
    return new_finding(api, Kind.WRONG_OUTPUT, "", Symptom.VALUES, triggers, **options)


def called(finding, dtype="float", **keywords):
    signature = tuple(Parameter(name, True, "0.0") for name in keywords)
    operand = Operand((2,)) if dtype == "float" else Operand((2,), dtype)
    call = Call(finding.api, Form.FUNCTION, Arguments((), keywords), (operand,), signature)
    return replace(finding, least_call=wire.encode(call).decode())


def rows_of(findings):
    by_api = {finding.api: [one for one in findings if one.api == finding.api] for finding in findings}
    return tuple(
        OperatorRow(
            api,
            Verdict.WRONG if own[0].kind.silent else Verdict.BLOCKED,
            Verdict.BLOCKED if own[0].kind is Kind.MISSING else Verdict.PASS,
            findings=tuple(one.id for one in own),
            documented=api != "torch.inner",
        )
        for api, own in by_api.items()
    )


def sweep(*findings):
    rows = rows_of(findings)
    return Run(FORMAT, replace(HEADER, command="ops", planned=tuple(row.api for row in rows)), (), rows, findings)


def trained(*findings, passing=()):
    operators = (*rows_of(findings), *(OperatorRow(api, Verdict.PASS) for api in passing))
    models = (ModelRow("net", Verdict.PASS, operators=tuple(row.api for row in operators)),)
    return Run(FORMAT, replace(HEADER, planned=("net",)), models, *with_usage(models, operators, findings))


@pytest.mark.parametrize(
    ("finding", "tier"),
    [
        (silent("torch.f", "dim"), Tier.ORDINARY),
        (called(silent("torch.f", "smoothing"), smoothing="0.5"), Tier.ORDINARY),
        (called(silent("torch.f", "smoothing"), smoothing="-1.5"), Tier.CORNER),
        (called(silent("torch.f"), out_features="0"), Tier.CORNER),
        (called(silent("torch.f"), "uint8"), Tier.CORNER),
        (silent("torch.f", "bool"), Tier.CORNER),
        (silent("torch.f", reach=Reach.EDGE), Tier.CORNER),
        (silent("torch.inner"), Tier.CORNER),
        (replace(silent("torch.f", "uint8"), met=True), Tier.MET),
    ],
)
def test_a_findings_tier_follows_from_the_calls_that_show_it(finding, tier):
    assert tiers(sweep(finding)) == {finding.id: tier}


def test_what_models_meet_comes_first_and_an_operator_keeps_both_its_answers():
    met, spelled = silent("torch.z", "inplace"), silent("torch.g", "other", reach=Reach.SPELLING)
    swept = silent("torch.a", "uint8"), new_finding("torch.b", Kind.RAISES, ""), silent("torch.c"), silent("torch.used")
    run = merge_runs([trained(met, spelled, passing=["torch.used"]), sweep(*swept)])
    assert [fix.findings[0].api[6:] for fix in fix_list(run)] == ["z", "used", "c", "g", "b", "a"]
    answers = {row.api[6:]: (row.as_used, row.verdict) for row in run.operators}
    assert [answers[name] for name in ("z", "g", "used", "c")] == [
        *(("wrong", "wrong"), ("pass", "wrong"), ("pass", "wrong"), (None, "wrong"))
    ]
    assert "| `torch.used` | pass | **wrong** |" in markdown_report(run).replace("**pass**", "pass")


def test_a_missing_module_is_one_item_which_recheck_takes_by_name_or_number():
    run = sweep(*(new_finding(f"torch.special.{name}", Kind.MISSING, "") for name in "abc"), silent("torch.f"))
    assert [fix.name for fix in fix_list(run)] == ["torch.f:wrong-output:values", "the module torch.special"]
    assert [len(chosen_findings(run, [name])) for name in ("the module torch.special", "2", "1")] == [3, 3, 1]


def test_the_headline_leaves_out_undocumented_names():
    assert (
        headline(sweep(silent("torch.f"), silent("torch.inner")))
        == "Fail: 0 of 1 documented operator passes on oneflow 1"
    )


def test_a_call_on_a_0d_tensor_that_breaks_in_another_way_is_no_new_finding():
    def broke(kind, *triggers, reach=Reach.EDGE, call="a"):
        return sweep(new_finding("torch.f", kind, "", None, triggers, reach=reach, calls=dict.fromkeys(call, 0.0)))

    old, rules = baseline_of(broke(Kind.ABORTS)), Rules(date(2027, 1, 1))
    assert decide(broke(Kind.RAISES, "alpha"), old, rules).go
    assert decide(broke(Kind.RAISES, "alpha", call="ab"), old, rules).go
    having_tried_b = replace(old, tried={"torch.f": frozenset("ab")})
    assert not decide(broke(Kind.RAISES, "alpha", call="ab"), having_tried_b, rules).go
    assert not decide(broke(Kind.RAISES, "alpha", call="b"), old, rules).go
    assert not decide(broke(Kind.RAISES, "alpha", reach=Reach.ORDINARY), old, rules).go


@pytest.mark.parametrize(
    ("got", "same"), [([[2, 1], [4, 3]], True), ([[1, 3], [2, 4]], False), ([[1, 1], [3, 4]], False)]
)
def test_without_a_promised_order_only_the_values_of_each_line_count(got, same):
    wanted = np.array([[1.0, 2], [3, 4]])
    call = Call("torch.topk", Form.FUNCTION, Arguments(("x0", "2"), {"sorted": "False"}), (Operand((2, 3)),))
    expected = Expected(Trial("float32", 0), Outcome({"outputs[0]": Result(Role.OUTPUT, fingerprint(wanted))}))
    fault = Fault(Kind.WRONG_OUTPUT, "", expected, result="outputs[0]")
    sides = (Transcript({}, np.array(values, float).tobytes(), {}, {}, (), (), ()) for values in (wanted, got))
    assert ties.promises_no_order(call) and ties.has_same_values(call, fault, *sides) == same


def test_the_published_run_has_one_fix_list_and_all_its_reproducers():
    run = read_run(PUBLISHED)
    for (fix, line), row in zip(first_causes(run), next(fix_tables(run)).rows, strict=False):
        assert line.startswith(f"{row['Finding'].text} stops {row['Stops'].text} models and frees {fix.frees}")
    assert read_reproducers(run, PUBLISHED).keys() == {finding.repro for finding in run.findings if finding.repro}


def test_a_sweep_alone_puts_a_jobs_machinery_before_values_and_values_before_shapes():
    calls = {"calls": {"a": 1.0}}
    shape = replace(new_finding("torch.a", Kind.WRONG_OUTPUT, "", Symptom.SHAPE), **calls)
    fill = replace(new_finding("torch.Tensor.a_", Kind.WRONG_GRADIENT, "", Symptom.DISTRIBUTION), **calls)
    found = (fill, shape, replace(silent("torch.b"), **calls), replace(silent("torch.optim.AdamW"), **calls))
    assert [fix.findings[0] for fix in fix_list(Run(FORMAT, HEADER, (), (), found))] == list(found[::-1])
