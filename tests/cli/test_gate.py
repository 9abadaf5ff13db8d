import math
from dataclasses import replace
from pathlib import Path

import pytest

from compat.results.schema import BuildInfo, CheckResult, OperatorRow, Reach
from tests.results.commands import compat, refusal
from tests.results.runs import (
    BLOCKED,
    CONV,
    DIVIDE,
    GELU,
    INCONCLUSIVE,
    INVALID,
    PASS,
    WRONG,
    finding,
    model,
    run_of,
    saved,
)

FILE = Path("baseline.json")


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def update(run, *options):
    return compat("gate", saved(run, Path("old")), "--baseline", FILE, "--update", *options)


def gate(run, *options, baseline=FILE):
    return compat("gate", saved(run, Path("new")), *(["--baseline", baseline] if baseline else []), *options)


def waive(id, more=""):
    text = f'[[waivers]]\nfinding = "{id}"\nreason = "next release"\n{more}\n'
    Path("compat.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")


def one(verdict=PASS, *findings, **fields):
    return run_of(model("a", verdict, *findings, **fields))


def ops(*rows):
    return run_of(operators=rows, command="ops")


def with_calls(**amounts):
    """A model that passes, and a finding on some of the calls that were tried."""
    row = OperatorRow("torch.nn.GELU", WRONG, findings=(GELU,), calls=tuple(sorted({"c", "d", *amounts})))
    return run_of(model("a"), operators=(row,), findings=(finding(GELU, calls=amounts),))


def timed(candidate, reference, together=True):
    times = {"candidate_step_seconds": candidate, "reference_step_seconds": reference}
    return one(seconds=10 * candidate, timed_together=together, **times)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (one(), one(WRONG, GELU), "worse verdict"),
        (one(), one(BLOCKED), "worse verdict"),
        (one(BLOCKED, GELU), one(WRONG, GELU), "worse verdict"),
        (one(WRONG, GELU), one(BLOCKED, GELU), "worse verdict"),
        (run_of(model("a", INCONCLUSIVE), model("b")), run_of(model("a", WRONG), model("b")), "worse verdict"),
        (one(), one(INCONCLUSIVE), "no longer answered"),
        (one(WRONG, GELU), one(INVALID), "no longer answered"),
        (one(BLOCKED, CONV), one(BLOCKED, CONV, DIVIDE), DIVIDE),
        (one(BLOCKED, CONV, bridged=PASS), one(BLOCKED, CONV, bridged=WRONG), "once bridged"),
        (one(WRONG, GELU, eval=PASS), one(WRONG, GELU, eval=WRONG), "no longer passes in eval mode"),
        (one(WRONG, GELU, loss_delta=1.4e-3), one(WRONG, GELU, loss_delta=1.4e-2), "far worse"),
        (one(WRONG, GELU, gradient_delta=0.1), one(WRONG, GELU, gradient_delta=math.nan), "far worse"),
        (with_calls(c=1.5e-3, d=0.9), with_calls(c=1.5e-2, d=0.9), "far worse"),
        (with_calls(c=0.1), with_calls(c=0.1, d=0.1), "now fails a call that it spared"),
        (one(), run_of(model("a"), findings=(finding(DIVIDE, reach=Reach.SPELLING),)), DIVIDE),
        (
            run_of(model("a", BLOCKED, CONV), model("b", BLOCKED, DIVIDE)),
            run_of(model("a", BLOCKED, CONV, DIVIDE), model("b", BLOCKED, DIVIDE)),
            "new finding",
        ),
        (
            run_of(model("a"), findings=(finding(GELU, reach=Reach.EDGE),)),
            run_of(model("a"), findings=(finding(GELU),)),
            GELU,
        ),
        (run_of(model("a"), model("b", WRONG)), one(), "absent from the run"),
        (one(), run_of(model("a"), model("b", INCONCLUSIVE)), "not in the baseline"),
        (one(checks={"graph": CheckResult(PASS)}), one(), "absent from the run"),
        (one(checks={"graph": CheckResult(PASS)}), one(checks={"graph": CheckResult(WRONG)}), "graph"),
        (run_of(model("a"), run_checks={"optimizers": CheckResult(WRONG)}), one(), "optimizers"),
        (one(), run_of(model("a"), finished=False), "unfinished"),
        (one(), run_of(model("a"), planned=("a", "b")), "no result for b"),
        (one(), run_of(model("a"), shard_count=2), "lacks shard 2/2"),
        (ops(OperatorRow("add", PASS)), ops(OperatorRow("add", WRONG)), "worse verdict"),
        (ops(OperatorRow("add", PASS)), ops(OperatorRow("sub", PASS)), "absent from the run"),
        (ops(OperatorRow("add", PASS, second_order=PASS)), ops(OperatorRow("add", PASS)), "second-order"),
    ],
)
def test_regressions_fail_against_a_file_and_against_a_run(old, new, why):
    assert update(old).exit_code == 0
    for baseline in (FILE, "old"):
        assert gate(old, baseline=baseline).exit_code == 0
        result = gate(new, baseline=baseline)
        assert result.exit_code == 1
        assert result.stdout.startswith("## No-go")
        assert why in result.stdout


def test_regressions_come_first_then_fixes_then_what_is_known():
    update(run_of(model("broken"), model("mended", BLOCKED, DIVIDE), model("same", BLOCKED, CONV)))
    page = gate(run_of(model("broken", WRONG, GELU), model("mended"), model("same", BLOCKED, CONV))).stdout
    assert page.index("`broken`") < page.index("`mended`") < page.index("**Known:** 1 failure and 1 finding.")


def test_fixes_pass_with_a_hint_and_another_candidate_and_flags_are_compared():
    update(run_of(model("a", BLOCKED, CONV, DIVIDE), model("b", WRONG, GELU), version="0.8.0"))
    result = gate(run_of(model("a", BLOCKED, CONV), model("b"), model("c"), flags={"ONEFLOW_X": "1"}))
    assert result.exit_code == 0
    assert "oneflow 0.9.0 with ONEFLOW_X=1 against a baseline of oneflow 0.8.0" in result.stdout
    assert all(words in result.stdout for words in ("2 fixed or improved", "Fixed findings (2)", "--update"))


def test_a_call_that_the_baseline_never_tried_has_not_got_worse():
    update(with_calls(c=0.001))
    assert gate(with_calls(c=0.002, untried=0.9)).exit_code == 0


def test_rounding_noise_changes_no_line_and_is_no_regression():
    update(one(WRONG, GELU, loss_delta=1e-16, gradient_delta=0.1499))
    first = FILE.read_text()
    noisy = one(WRONG, GELU, loss_delta=1e-13, gradient_delta=0.1501)
    assert gate(noisy).exit_code == update(noisy).exit_code == 0
    assert FILE.read_text() == first


def test_each_build_and_date_is_shown():
    update(run_of(model("a"), candidate=BuildInfo("oneflow", "0.9.0", build="aaaa"), started="2025-01-01T10:00:00"))
    new = run_of(model("a"), candidate=BuildInfo("oneflow", "0.9.0", build="bbbb"), started="2025-02-02T10:00:00")
    assert "- **Run:** build bbbb, date 2025-02-02\n- **Baseline:** build aaaa, date 2025-01-01" in gate(new).stdout
    update(new)
    assert '"build": "bbbb", "date": "2025-02-02"' in FILE.read_text()


def test_another_framework_is_refused_as_the_candidate():
    update(one())
    torch = run_of(model("a"), candidate=BuildInfo("torch", "2.11.0"))
    assert "another framework" in refusal(gate(torch))
    assert "another framework" in refusal(update(torch))
    assert "is its reference" in refusal(gate(torch, "--require-clean", baseline=None))


@pytest.mark.parametrize("run", [one(INCONCLUSIVE), one(INVALID), ops(OperatorRow("add", INVALID))])
def test_a_run_with_no_answered_row_is_no_baseline_and_no_go(run):
    assert "was answered" in refusal(update(run))
    assert "was answered" in refusal(gate(run, baseline="old"))
    assert gate(run, "--require-clean", baseline=None).exit_code == 1


def test_names_compare_in_one_unicode_form():
    update(run_of(model("caf\u00e9.py")))
    assert gate(run_of(model("cafe\u0301.py"))).exit_code == 0
    waive(GELU, 'models = ["cafe\u0301.py"]')
    assert gate(run_of(model("caf\u00e9.py", WRONG, GELU))).exit_code == 0


def test_a_finding_that_was_not_looked_for_is_not_fixed():
    update(one(WRONG, GELU))
    assert "Fixed" not in gate(one(INCONCLUSIVE)).stdout


@pytest.mark.parametrize(
    "setting",
    [{"device": "cuda"}, {"seed": 1}, {"steps": 9}, {"input": "3x8x8"}, {"reference": BuildInfo("torch", "2.0")}],
)
def test_incomparable_runs_are_refused_with_the_difference_named(setting):
    update(one())
    assert next(iter(setting)) in refusal(gate(run_of(model("a"), **setting)))


def test_the_baseline_is_sorted_with_a_line_to_an_entry_and_holds_no_noise():
    update(run_of(model("b", WRONG, GELU, seconds=3.0, cause="by 0.31"), model("a"), started="2025-01-01"))
    first = FILE.read_text()
    assert [line.strip() for line in first.splitlines() if line.startswith(" ")] == [
        '{"name": "a", "verdict": "pass"},',
        f'{{"name": "b", "verdict": "wrong", "findings": ["{GELU}"]}}',
        f'{{"id": "{GELU}"}}',
    ]
    update(run_of(model("a"), model("b", WRONG, GELU, seconds=9.0, cause="by 0.32"), started="2025-01-02"))
    assert FILE.read_text() == first


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_saved_on_windows_reads_the_same(encoding):
    run = run_of(model("模型.py", WRONG, GELU))
    update(run)
    expected = gate(run).stdout
    FILE.write_text(FILE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert gate(run).stdout == expected


def test_a_damaged_baseline_is_refused_and_never_overwritten():
    update(run_of(model("a"), model("b")))
    whole = FILE.read_text()
    lines = whole.splitlines(keepends=True)
    damaged = ["".join(lines[:kept]) for kept in range(len(lines))]
    damaged += ["my notes", whole.replace('"format": 3', '"format": 9'), whole.replace('"b"', '"a"')]
    for text in damaged:
        FILE.write_text(text)
        assert str(FILE) in refusal(gate(one()))
        assert str(FILE) in refusal(update(one()))
        assert FILE.read_text() == text


def test_wrong_calls_are_refused():
    assert "--update" in refusal(gate(one()))
    assert "--baseline" in refusal(gate(one(), baseline=None))
    assert "--budget" in refusal(gate(one(), "--budget", "nan"))
    assert "unfinished" in refusal(update(run_of(model("a"), finished=False)))
    assert not FILE.exists()
    assert "unfinished" in refusal(gate(one(), baseline="old"))
    assert "is a run" in refusal(gate(one(), "--update", baseline=saved(one(), Path("old"))))


def test_a_suite_limits_the_baseline_and_its_update_keeps_the_rest():
    Path("compat.toml").write_text('[suites]\npart = ["resnet18", "resnet34"]')
    update(run_of(model("resnet18", WRONG, GELU), model("resnet34"), model("resnet50", BLOCKED, CONV)))
    part = run_of(model("resnet18"), model("resnet34"))
    assert gate(part).exit_code == 1
    result = gate(part, "--suite", "part")
    assert result.exit_code == 0
    assert CONV not in result.stdout
    assert gate(run_of(model("resnet18")), "--suite", "part").exit_code == 1
    assert "resnet34" in refusal(update(run_of(model("resnet18")), "--suite", "part"))
    update(part, "--suite", "part")
    assert GELU not in FILE.read_text()
    assert gate(run_of(*part.models, model("resnet50", BLOCKED, CONV))).exit_code == 0


def test_one_shard_answers_for_its_own_models():
    update(run_of(model("a"), model("b")))
    assert gate(run_of(model("a"), shard_count=2), "--one-shard").exit_code == 0
    assert gate(run_of(model("a", WRONG), shard_count=2), "--one-shard").exit_code == 1
    assert gate(one(), "--one-shard").exit_code == 1


def test_only_the_first_shard_answers_for_the_checks_of_the_whole_run():
    sgd = "torch.optim.SGD:wrong-output:momentum+values"
    rows = (OperatorRow("torch.optim.SGD", WRONG, findings=(sgd,), check="optimizers"),)
    checks = {"optimizers": CheckResult(WRONG, (sgd,))}
    update(run_of(model("a"), model("b"), operators=rows, run_checks=checks))
    whole, second = FILE.read_text(), run_of(model("b"), shards=(2,), shard_count=2)
    assert gate(second, "--one-shard").exit_code == update(second, "--one-shard").exit_code == 0
    assert FILE.read_text() == whole
    assert gate(run_of(model("a"), operators=rows, run_checks=checks, shard_count=2), "--one-shard").exit_code == 0
    assert gate(run_of(model("a"), run_checks=checks, shard_count=2), "--one-shard").exit_code == 1
    assert gate(run_of(model("a"), operators=rows, shard_count=2), "--one-shard").exit_code == 1


def test_the_update_of_one_shard_keeps_what_the_others_tried():
    def part(tried, failing, **header):
        row = OperatorRow("torch.nn.GELU", WRONG, calls=tuple(tried))
        findings = (finding(GELU, calls=dict.fromkeys(failing, 0.1)),)
        return run_of(model("a"), operators=(row,), findings=findings, **header)

    update(part("cdef", "cdf"))
    update(part("cd", "c", shard_count=2), "--one-shard")
    assert [gate(part("cdef", failing)).exit_code for failing in ("cf", "cdf", "cef")] == [0, 1, 1]


@pytest.mark.parametrize(("models", "status"), [("", 1), ('models = ["b"]', 1), ('models = ["b", "a"]', 0)])
def test_a_model_that_passed_must_be_named_in_the_waiver(models, status):
    update(one())
    waive(GELU, models)
    result = gate(one(WRONG, GELU))
    assert (result.exit_code, "do not name it" in result.stdout) == (status, bool(status))


def test_a_waiver_that_names_models_covers_no_others():
    run = run_of(model("a", WRONG, GELU), model("b", WRONG, GELU))
    for models, status in (("", 0), ('models = ["a"]', 1)):
        waive(GELU, models)
        assert gate(run, "--require-clean", baseline=None).exit_code == status


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (one(BLOCKED, CONV, bridged=PASS), one(BLOCKED, CONV, GELU, bridged=WRONG)),
        (one(BLOCKED, CONV, bridged=PASS), one(BLOCKED, CONV, GELU, bridged=BLOCKED)),
        (one(WRONG, GELU, eval=PASS), one(WRONG, GELU, eval=WRONG)),
        (one(WRONG, GELU, loss_delta=0.001), one(WRONG, GELU, loss_delta=0.5)),
        (with_calls(c=0.001), with_calls(c=0.5)),
        (with_calls(c=0.1), with_calls(c=0.1, d=0.1)),
    ],
)
def test_a_waiver_excuses_no_lost_bridge_and_no_worsening_of_its_finding(old, new):
    update(old)
    waive(GELU, 'models = ["a"]')
    assert gate(new).exit_code == 1


def test_a_waiver_covers_the_spread_of_a_known_finding_to_a_model_that_it_names():
    update(with_calls(c=0.1))
    waive(GELU, 'models = ["a"]')
    assert gate(replace(with_calls(c=0.1, d=0.1), models=(model("a", WRONG, GELU),))).exit_code == 0


@pytest.mark.parametrize(
    ("id", "expiry", "status", "state"),
    [
        (GELU, "", 0, "applied"),
        (GELU, "expires = 2999-01-01", 0, "applied"),
        (GELU, "expires = 2020-01-01", 1, "expired"),
        ("torch.nn.GELU", "", 1, "matches no finding"),
    ],
)
def test_a_waiver_lets_exactly_its_finding_through_until_it_expires(id, expiry, status, state):
    update(one())
    waive(id, f'models = ["a"]\n{expiry}')
    for result in (gate(one(WRONG, GELU)), gate(one(WRONG, GELU), "--require-clean", baseline=None)):
        assert result.exit_code == status
        assert state in result.stdout


@pytest.mark.parametrize(
    "new", [one(BLOCKED, CONV, DIVIDE), one(WRONG, CONV), one(BLOCKED, CONV, bridged=WRONG), one(INCONCLUSIVE, CONV)]
)
def test_a_waiver_covers_nothing_that_its_finding_does_not_explain(new):
    update(one())
    waive(CONV, 'models = ["a"]')
    assert gate(new).exit_code == gate(new, "--require-clean", baseline=None).exit_code == 1


@pytest.mark.parametrize(
    "run",
    [
        one(WRONG, GELU),
        run_of(model("a"), model("b", INCONCLUSIVE)),
        run_of(model("a"), findings=(finding(CONV, reach=Reach.LOADER),)),
    ],
)
def test_require_clean_fails_on_what_is_known_too(run):
    update(run)
    assert (gate(run).exit_code, gate(run, "--require-clean").exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        (timed(1, 1), timed(5, 1), 1),
        (timed(1, 1), timed(5, 5), 0),  # a slower machine
        (timed(1, 1), timed(2, 1), 0),
        (timed(0.001, 0.001), timed(0.01, 0.001), 0),
        (timed(1, 1), timed(5, 1, together=False), 0),
        (timed(1, 1, together=False), timed(5, 1), 0),
    ],
)
def test_a_slowdown_is_judged_relative_to_the_reference(old, new, status):
    assert gate(new, baseline=saved(old, Path("old"))).exit_code == status


def test_the_budget_fails_slow_models_and_the_table_has_both_times():
    old = saved(timed(1, 1), Path("old"))
    assert gate(timed(2, 2), "--budget", 20, baseline=old).exit_code == 0
    result = gate(timed(2, 2), "--budget", 19, baseline=old)
    assert result.exit_code == 1
    assert "| `a` | 10 | 20 | 2 | 1 | over the budget of 19 s |" in result.stdout


@pytest.mark.parametrize(("aborting", "status"), [("ab", 0), ("abc", 1)])
def test_a_call_that_raised_and_now_aborts_was_not_spared(aborting, status):
    def run(**calls):
        findings = tuple(finding(f"torch.f:{kind}", calls=dict.fromkeys(each, 0.0)) for kind, each in calls.items())
        row = OperatorRow("torch.f", BLOCKED, findings=tuple(each.id for each in findings), calls=tuple("abcd"))
        return run_of(operators=(row,), findings=findings, command="ops")

    update(run(aborts="a", raises="bd"))
    assert gate(run(aborts=aborting, raises="d")).exit_code == status
