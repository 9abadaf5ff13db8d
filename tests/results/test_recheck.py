"""What a recheck concludes, and the formats that divide the work."""

import csv
import subprocess
import sys
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from compat.errors import InputError
from compat.render.spreadsheet import findings_csv
from compat.render.tasks import tasks_markdown
from compat.render.unittest_module import unittest_module
from compat.results.job import JobResult
from compat.results.merge import merge_runs
from compat.results.recheck import cheapest_holders, chosen_findings, conclude
from tests.results.runs import BLOCKED, CONV, DIVIDE, GELU, PASS, WRONG, finding, hostile_run, large_run, model, run_of

EARLIER = run_of(
    model("a", BLOCKED, CONV), model("b", BLOCKED, CONV, DIVIDE), model("c", BLOCKED, CONV), model("d", WRONG, GELU)
)


def concluded(now, id, **said):
    return conclude(EARLIER, now, chosen_findings(EARLIER, [id]), [JobResult(**said)])


def test_a_fix_frees_the_model_that_ran_and_names_those_that_wait():
    recheck = concluded(run_of(model("a", PASS)), CONV, retried={CONV: False})
    assert (recheck.succeeded, recheck.freed, recheck.not_run) == (True, ("a",), ("c",))


@pytest.mark.parametrize(
    ("now", "retried", "state"),
    [
        (run_of(model("a", BLOCKED, CONV)), False, "still there"),
        (run_of(model("a", PASS)), True, "still there"),
        (run_of(findings=(finding("torch.nn.Conv2d:wrong-output:device+values"),)), False, "still there"),
        (run_of(model("a", WRONG, "torch.nn.Conv2d:wrong-output:groups+values")), False, "fixed"),
    ],
)
def test_a_fault_that_stays_changes_or_uncovers_another_is_no_success(now, retried, state):
    recheck = concluded(now, CONV, retried={CONV: retried})
    assert (recheck.findings[CONV].state.value, recheck.succeeded) == (state, False)


@pytest.mark.parametrize("now", [run_of(), run_of(model("d", BLOCKED, DIVIDE, bridged=BLOCKED))])
def test_what_nothing_looked_for_is_not_fixed(now):
    assert concluded(now, GELU).findings[GELU].state.value == "unanswered"


def test_findings_are_chosen_by_id_glob_or_operator():
    assert [each.id for each in chosen_findings(EARLIER, ["*:missing", "torch.nn.GELU", CONV])] == [DIVIDE, CONV, GELU]
    with pytest.raises(InputError, match=f"nearest: {CONV}"):
        chosen_findings(EARLIER, [CONV + "s"])


def test_one_model_serves_all_the_findings_that_it_holds():
    assert [each.name for each in cheapest_holders(EARLIER.models[1:], {CONV, DIVIDE, GELU})] == ["b", "d"]


def test_a_recheck_merged_with_another_run_answers_for_everything_again():
    partial = replace(run_of(model("a", PASS)), recheck=concluded(run_of(model("a", PASS)), CONV))
    assert merge_runs([partial]).recheck
    assert merge_runs([partial, run_of(model("b", PASS))]).recheck is None


def test_a_root_cause_is_one_task():
    dtype = finding("torch.nn.Linear:signature:dtype", repro="repro/a.py", location="oneflow/nn/linear.py:7")
    run = run_of(model("a", BLOCKED, CONV, dtype.id), model("b", WRONG, GELU), findings=(dtype,))
    text = tasks_markdown(run, {"repro/a.py": "print('```')\n- [ ] no task\n"})
    tokens = MarkdownIt().parse(text)
    assert sum(each.type == "list_item_open" and each.level == 1 for each in tokens) == 2
    assert [each.content for each in tokens if each.type == "fence"] == ["print('```')\n- [ ] no task\n"]
    assert all(each in text for each in (CONV, dtype.id, "`oneflow/nn/linear.py:7`", "with the items above: `a`"))


def test_many_tasks_fit_an_issue_and_the_spreadsheet_has_all():
    run = large_run()
    run = replace(run, findings=tuple(replace(each, repro="repro/a.py") for each in run.findings))
    text = tasks_markdown(run, {"repro/a.py": "x = 1\n" * 300})
    assert len(text.encode()) <= 65_536
    assert text.count("- [ ] ") == len(list(csv.DictReader(findings_csv(run).splitlines()))) == 200


def test_an_abort_ends_no_other_test_and_any_script_stays_as_it_is(tmp_path):
    scripts = {
        "repro/a.py": "import os\nos.abort()\n",
        "repro/b.py": "assert len('''\\n''' + \"\"\"é\"\"\") == 2\n",
        "repro/c.py": "assert len('\\n') == 1\n",
    }
    findings = tuple(finding(f"torch.f{'._'[n % 2]}{n // 2}:raises", repro=name) for n, name in enumerate(scripts))
    run = run_of(findings=(*findings, *hostile_run().findings))
    (tmp_path / "test_them.py").write_text(unittest_module(run, scripts), encoding="utf-8")
    ran = subprocess.run([sys.executable, "test_them.py"], cwd=tmp_path, capture_output=True, text=True)
    assert "Ran 3 tests" in ran.stderr
    assert "FAILED (failures=1)" in ran.stderr
