"""A Go, a "fixed" and a complete run are never given for less than was asked."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from compat.results.schema import MODEL_ASPECTS, Aspect, AspectRow, BuildInfo, FixState, Recheck, Rechecked, Reply
from compat.results.store import read_run
from tests.results.commands import compat
from tests.results.runs import GELU, PASS, WRONG, model, run_of, saved

AGREES = dict.fromkeys(MODEL_ASPECTS, AspectRow(Reply.AGREES))
WHOLE = {"precision": "float64", "growth": 4.0, "published_input": "3x224x224", "aspects": AGREES}
FORMAT_2 = Path(__file__).parent / "format2"


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def gated(before, now):
    """Against a baseline file, which must keep all that the comparison needs."""
    assert compat("gate", saved(before, Path("before")), "--baseline", "baseline.json", "--update").exit_code == 0
    return compat("gate", saved(now, Path("now")), "--baseline", "baseline.json")


@pytest.mark.parametrize(
    ("less", "words"),
    [
        ({"precision": "float32"}, "float64"),
        ({"growth": None}, "grown weights, larger weights"),
        ({"growth": 1.0}, "larger weights"),
        ({"published_input": ""}, "published size"),
        ({"aspects": AGREES | {Aspect.CHECKPOINTS: AspectRow(Reply.NOT_APPLICABLE)}}, "checkpoints"),
    ],
)
def test_a_pass_that_rests_on_less_is_no_go(less, words):
    whole, smaller = run_of(model("a", PASS, **WHOLE)), run_of(model("a", PASS, **WHOLE | less))
    result = gated(whole, smaller)
    assert result.exit_code == 1
    assert f"no longer known to agree in: {words}" in result.stdout
    assert gated(smaller, whole).exit_code == 0


def test_a_known_fault_excuses_no_other_aspect():
    known = WHOLE | {"aspects": AGREES | {Aspect.RANDOM_DRAWS: AspectRow(Reply.DIFFERS)}}
    worse = known | {"aspects": known["aspects"] | {Aspect.LATER_STEPS: AspectRow(Reply.DIFFERS)}}
    assert gated(run_of(model("a", WRONG, GELU, **known)), run_of(model("a", WRONG, GELU, **worse))).exit_code == 1


@pytest.mark.parametrize(("now", "status"), [("1234+ab", 0), ("1234+cd", 1), ("5678+ab", 1)])
def test_a_model_whose_file_recipe_or_imports_have_changed_is_no_go(now, status):
    before, after = (run_of(model("a"), definitions={"a": digest}) for digest in ("1234+ab", now))
    assert gated(before, after).exit_code == status


def test_a_recheck_without_an_answer_is_no_go():
    nothing = replace(run_of(), recheck=Recheck({GELU: Rechecked(FixState.UNANSWERED)}))
    result = gated(run_of(model("a", WRONG, GELU)), nothing)
    assert (result.exit_code, "no answer for 1 of its findings" in result.stdout) == (1, True)


def test_shards_of_two_lists_do_not_merge():
    for index, name in enumerate("ab", 1):
        saved(run_of(model(name), shards=(index,), shard_count=2, whole=name), Path(name))
    result = compat("report", "a", "b")
    assert (result.exit_code, "the list that the shards were cut from" in result.stderr) == (2, True)


def test_a_baseline_of_other_versions_names_the_options_that_give_them():
    old = run_of(model("a"), libraries={"timm": "1.0.32", "torchvision": "0.26.0", "flowvision": "0.2.2"}, seed=3)
    new = run_of(model("a"), libraries={"timm": "1.1.0", "torchvision": "0.29.2", "flowvision": "0.2.2"})
    result = gated(old, replace(new, run=replace(new.run, reference=BuildInfo("torch", "2.14.1+cu130"))))
    assert result.exit_code == 2
    assert result.stderr.endswith("--reference torch==2.11.0 --seed 3 --with timm==1.0.32 --with torchvision==0.26.0\n")


def test_files_of_format_2_open_whole_and_agree_with_each_other():
    old = json.loads((FORMAT_2 / "results.json").read_text())
    new = json.loads(compat("report", FORMAT_2, "--format", "json").stdout)
    assert old["format"] == 2
    assert (old["run"] | {"planned": sorted(old["run"]["planned"])}).items() <= new["run"].items()
    for table in ("models", "operators", "findings"):
        assert all(row.items() <= now.items() for row, now in zip(old[table], new[table], strict=True))
    assert ("inplace",) in [finding.triggers for finding in read_run(FORMAT_2).findings]
    assert compat("gate", FORMAT_2, "--baseline", FORMAT_2 / "baseline.json").exit_code == 0
