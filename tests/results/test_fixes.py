from compat.results.fixes import fix_list
from compat.results.schema import Reach
from tests.results.runs import BLOCKED, CONV, DIVIDE, GELU, PASS, WRONG, finding, large_run, model, run_of


def steps(run):
    return [(fix.findings[0].id, fix.stops, fix.frees, fix.unsure) for fix in fix_list(run)]


def test_a_model_is_freed_by_the_last_of_its_findings():
    run = run_of(
        model("a", BLOCKED, CONV, bridged=PASS),
        model("b", BLOCKED, CONV),
        model("c", BLOCKED, CONV, DIVIDE, bridged=PASS),
        model("d", BLOCKED, CONV, DIVIDE, bridged=PASS),
        model("e", WRONG, GELU),
    )
    assert steps(run) == [(CONV, 4, 2, 1), (DIVIDE, 2, 2, 0), (GELU, 1, 1, 0)]


def test_two_fixes_that_free_many_come_before_one_that_frees_one():
    run = run_of(*(model(name, BLOCKED, CONV, DIVIDE, bridged=PASS) for name in "abcde"), model("f", WRONG, GELU))
    assert steps(run) == [(DIVIDE, 5, 0, 0), (CONV, 5, 5, 0), (GELU, 1, 1, 0)]


def test_other_findings_follow_silent_first_and_odd_calls_last():
    edge, loader = finding("torch.a:wrong-output", reach=Reach.EDGE), finding("torch.b:missing", reach=Reach.LOADER)
    run = run_of(model("a", BLOCKED, CONV), findings=(edge, loader, finding(DIVIDE), finding(GELU)))
    assert [step[0] for step in steps(run)] == [CONV, GELU, DIVIDE, edge.id]


def test_every_failing_model_is_freed_once():
    assert sum(fix.frees for fix in fix_list(large_run())) == 650
