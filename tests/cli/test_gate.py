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
        (one(INCONCLUSIVE), one(WRONG), "worse verdict"),
        (one(), one(INCONCLUSIVE), "no longer answered"),
        (one(WRONG, GELU), one(INVALID), "no longer answered"),
        (one(BLOCKED, CONV), one(BLOCKED, CONV, DIVIDE), DIVIDE),
        (one(BLOCKED, CONV, bridged=PASS), one(BLOCKED, CONV, bridged=WRONG), "once bridged"),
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
    damaged += ["my notes", whole.replace('"format": 1', '"format": 9'), whole.replace('"b"', '"a"')]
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
    waive(id, expiry)
    for result in (gate(one(WRONG, GELU)), gate(one(WRONG, GELU), "--require-clean", baseline=None)):
        assert result.exit_code == status
        assert state in result.stdout


@pytest.mark.parametrize(
    "new", [one(BLOCKED, CONV, DIVIDE), one(WRONG, CONV), one(BLOCKED, CONV, bridged=WRONG), one(INCONCLUSIVE, CONV)]
)
def test_a_waiver_covers_nothing_that_its_finding_does_not_explain(new):
    update(one())
    waive(CONV)
    assert gate(new).exit_code == gate(new, "--require-clean", baseline=None).exit_code == 1


@pytest.mark.parametrize(
    "run", [one(WRONG, GELU), one(INCONCLUSIVE), run_of(model("a"), findings=(finding(CONV, reach=Reach.LOADER),))]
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
