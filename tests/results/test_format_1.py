"""Files that the last release of format 1 wrote, against today's gate."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from compat.results.schema import FORMAT, Reach, Symptom
from compat.results.store import read_run, write_run
from tests.results.commands import compat, refusal
from tests.results.runs import WRONG, finding, model, run_of, saved

OLD = Path(__file__).with_name("format1")
BASELINES = [OLD / "baseline.json", OLD / "results.json"]
SORT, CONV = "torch.sort:wrong-output", "torch.nn.Conv2d:wrong-output"
TODAY = {
    SORT: f"{SORT}:other-dtype",
    f"{CONV}:padding": f"{CONV}:padding+other-shape",
    "torch.nn.Hardsigmoid:wrong-gradient:inplace": "torch.nn.Hardsigmoid:wrong-gradient:inplace+values",
}


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rerun(ids, *more):
    """The stored run, as if it had been made today and had found these."""
    old = read_run(OLD)
    models = tuple(replace(row, findings=tuple(ids.get(id, id) for id in row.findings)) for row in old.models)
    findings = (*(finding(ids.get(each.id, each.id), reach=each.reach) for each in old.findings), *map(finding, more))
    return saved(
        replace(old, run=replace(old.run, migrated=False, first_format=FORMAT), models=models, findings=findings),
        Path("new"),
    )


def waive(*ids):
    Path("compat.toml").write_text("".join(f'[[waivers]]\nfinding = "{id}"\nreason = "known"\n' for id in ids))


def edited(folder, **header):
    document = json.loads((OLD / "results.json").read_text())
    document["run"] |= header
    Path(folder).write_text(json.dumps(document))
    return folder


def test_a_run_opens_whole_but_for_an_inherited_secret():
    old = json.loads((OLD / "results.json").read_text())
    new = json.loads(compat("report", OLD, "--format", "json").stdout)
    added = {"migrated": True, "pretrained": False, "swept": [], "first_format": 1, "whole": "", "crashed": []}
    added |= {"shims": False, "within": None}
    assert new["run"] == old["run"] | {"flags": {"ONEFLOW_TOKEN": "(hidden)"}} | added
    for table in ("models", "operators", "findings"):
        assert all(row.items() <= now.items() for row, now in zip(old[table], new[table], strict=True))
    symptoms = [each.symptom for each in read_run(OLD).findings]
    assert symptoms == [Symptom.SHAPE, Symptom.VALUES, None, None, Symptom.DTYPE]


def test_the_unchanged_build_gets_go_against_its_old_baseline_and_with_its_old_waivers(run_compat):
    faults = [OLD.parents[1] / "faults" / name for name in ("se_gate.py", "slope_keyword.py")]
    for path in [*OLD.glob("*.py"), *faults]:
        shutil.copy(path, ".")
    done = run_compat("run", "--models", "*.py", "--input", "3x8x8", "--device", "cpu", "--jobs", 1, "--out", "new")
    assert done.returncode == 1, done.stderr
    refusal = compat("gate", "new", "--baseline", OLD)
    assert (refusal.exit_code, "--reference torch==2.11.0" in refusal.output) == (2, True)
    # Those options would install another PyTorch of 5 GB, so the run is given the old versions' names instead.
    run, old = read_run(Path("new")), read_run(OLD).run
    write_run(replace(run, run=replace(run.run, reference=old.reference, libraries=old.libraries)), Path("new"))
    waive(*(each.id for each in read_run(OLD).findings))
    for options in [*(("--baseline", path) for path in BASELINES), ("--require-clean",)]:
        result = compat("gate", "new", *options)
        assert result.exit_code == 0, result.output


@pytest.mark.parametrize("baseline", BASELINES)
def test_old_files_agree_with_each_other_and_with_todays_ids(baseline):
    for run in (OLD, rerun(TODAY)):
        result = compat("gate", run, "--baseline", baseline)
        assert result.exit_code == 0
        assert "s3cr3t" not in result.stdout
        assert "Fixed" not in result.stdout
    assert f"| `{SORT}` | `{TODAY[SORT]}` |" in result.stdout


@pytest.mark.parametrize("baseline", BASELINES)
@pytest.mark.parametrize(
    ("ids", "more"),
    [
        ({SORT: f"{SORT}:values"}, []),
        ({}, [f"{SORT}:values"]),
        ({}, [f"{SORT}:descending+other-dtype"]),
        ({f"{CONV}:padding": f"{CONV}:padding+values"}, []),
    ],
)
def test_an_old_id_stands_for_no_new_fault(baseline, ids, more):
    waive(*TODAY, CONV)
    result = compat("gate", rerun(TODAY | ids, *more), "--baseline", baseline)
    assert result.exit_code == 1
    assert "The baseline is of format 1" in result.stdout


def test_an_old_run_whose_sort_has_wrong_values_is_not_known_by_its_id():
    text = (OLD / "results.json").read_text()
    Path("new.json").write_text(text.replace("got int32, but should be int64", "off by 1.4e+00, but should be less"))
    waive(SORT)
    assert [compat("gate", "new.json", "--baseline", path).exit_code for path in BASELINES] == [1, 1]
    waive(f"{SORT}:values")
    assert [compat("gate", "new.json", "--baseline", path).exit_code for path in BASELINES] == [0, 0]


@pytest.mark.parametrize(
    ("waived", "found", "status"),
    [
        (CONV, finding(f"{CONV}:padding+other-shape"), 0),
        (CONV, finding(f"{CONV}:other-shape"), 0),
        (CONV, finding(f"{CONV}:values"), 1),
        (CONV, finding(f"{CONV}:stride+other-shape"), 1),
        (CONV, finding(f"{CONV}:padding+graph+other-shape", check="graph"), 1),
        ("torch.mm:wrong-output", finding("torch.mm:wrong-output:values", reach=Reach.EDGE), 0),
        ("torch.mm:wrong-output", finding("torch.mm:wrong-output:values"), 1),
        ("torch.tanh:wrong-output", finding("torch.tanh:wrong-output:values"), 1),
    ],
)
def test_an_old_waiver_covers_what_it_meant_or_the_gate_says_what_to_write(waived, found, status):
    waive(waived)
    result = compat(
        "gate", saved(run_of(model("a", WRONG, found.id), findings=(found,)), Path("new")), "--require-clean"
    )
    assert result.exit_code == status
    assert ("write that id" in result.stdout) == (status == 1 and not found.check)


@pytest.mark.parametrize(
    ("version", "causes", "status"),
    [("0.9.0", ["values"], 0), ("1.0.0", ["values"], 1), ("0.9.0", ["values", "other-dtype"], 1)],
)
def test_an_unpublished_id_is_followed_only_where_nothing_else_can_be_meant(version, causes, status):
    id = "torch.tanh:wrong-output"
    Path("baseline.json").write_text(BASELINES[0].read_text().replace(SORT, id))
    run = read_run(rerun(TODAY | {SORT: f"{id}:{causes[0]}"}, *(f"{id}:{cause}" for cause in causes[1:])))
    run = replace(run, run=replace(run.run, candidate=replace(run.run.candidate, version=version)))
    assert compat("gate", saved(run, Path("new")), "--baseline", "baseline.json").exit_code == status


def test_an_update_from_an_old_run_keeps_its_meanings_and_drops_the_secret():
    shutil.copy(BASELINES[0], "baseline.json")
    assert compat("gate", OLD, "--baseline", "baseline.json", "--update").exit_code == 0
    assert "s3cr3t" not in Path("baseline.json").read_text()
    for ids, status in ((TODAY, 0), (TODAY | {SORT: f"{SORT}:values"}, 1)):
        assert compat("gate", rerun(ids), "--baseline", "baseline.json").exit_code == status


def test_old_shards_from_two_machines_merge_and_other_old_runs_of_two_builds_do_not():
    other = {"framework": "oneflow", "version": "0.9.0", "build": "of another machine"}
    shards = edited("1.json", shard_count=2), edited("2.json", shard_count=2, shards=[2], planned=[], candidate=other)
    assert compat("report", *shards, "--out", "all").exit_code == 1
    assert read_run(Path("all")).run.finished
    assert "build" in refusal(compat("report", OLD, edited("other.json", candidate=other)))


def test_the_digest_takes_a_renamed_cause_for_the_same():
    assert compat("digest", OLD, rerun(TODAY)).stdout.startswith("Nothing changed")
