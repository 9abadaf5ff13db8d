import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from compat.errors import InputError
from compat.render import write_reports
from compat.results.folder import LIST
from compat.results.schema import CheckResult, OperatorRow
from compat.results.store import (
    NOT_FINITE,
    claim_folder,
    log_path,
    read_reproducers,
    read_run,
    write_reproducer,
    write_run,
)
from tests.results.runs import GELU, PASS, WRONG, finding, hostile_run, model, run_of, saved


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def full_folder(folder):
    claim_folder(folder)
    repro = write_reproducer(folder, GELU, "raise SystemExit(1)\n")
    log_path(folder, "candidate").write_text("log")
    run = run_of(model("a", WRONG, GELU, candidate_losses=(1.0,)), findings=(finding(GELU, repro=repro),))
    write_reports(run, saved(run, folder))
    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_run_reads_back_the_same_however_windows_saved_it(tmp_path, encoding):
    run = hostile_run()
    path = saved(run, tmp_path) / "results.json"
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert read_run(tmp_path) == read_run(path) == run


def test_what_json_cannot_hold_is_stored_and_never_as_not_measured(tmp_path):
    check = CheckResult(PASS, figures={"ratio": math.inf})
    row = model(
        "a", WRONG, loss_delta=math.nan, gradient_delta=np.float64(0.5), cause="\udcff", checks={"graph": check}
    )
    findings = (finding(GELU, calls={"c": math.inf}),)
    write_run(run_of(row, operators=(OperatorRow("torch.add", WRONG, delta=math.inf),), findings=findings), tmp_path)
    stored = read_run(tmp_path)
    assert stored.findings[0].calls == {"c": NOT_FINITE}
    assert (stored.models[0].loss_delta, stored.models[0].gradient_delta) == (NOT_FINITE, 0.5)
    assert stored.operators[0].delta == stored.models[0].checks["graph"].figures["ratio"] == NOT_FINITE


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: "", "truncated"),
        (lambda text: "[]", "no format number"),
        (lambda text: '{"name": "another tool"}', "no format number"),
        (lambda text: '{"format": 1}', "not the results of a run"),
        (lambda text: text.replace('"format": 3', '"format": 4'), "newer format 4"),
        (lambda text: text.replace('"pass"', '"fine"'), "verdict"),
        (lambda text: text.replace('"name": "b"', '"name": "a"'), "'a' 2 times"),
    ],
)
def test_a_damaged_file_is_refused_by_name(tmp_path, damage, cause):
    path = saved(run_of(model("a"), model("b")), tmp_path) / "results.json"
    path.write_text(damage(path.read_text()))
    with pytest.raises(InputError, match=cause) as error:
        read_run(tmp_path)
    assert str(path) in str(error.value)


def test_an_oversized_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "results.json").open("wb") as file:
        file.truncate(1 << 36)
    with pytest.raises(InputError, match="too large"):
        read_run(tmp_path)


def test_a_failed_write_leaves_the_earlier_results(tmp_path, monkeypatch):
    first = run_of(model("a"))
    write_run(first, tmp_path)

    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_run(run_of(model("b")), tmp_path)
    assert read_run(tmp_path) == first
    assert files(tmp_path) == {LIST, "results.json"}


def test_claiming_removes_all_of_an_earlier_run_and_nothing_else(tmp_path):
    full_folder(tmp_path)
    mine = {"notes.txt", "repro/mine.py", "logs/mine.log"}
    for name in mine:
        (tmp_path / name).write_text("mine")
    claim_folder(tmp_path)
    assert files(tmp_path) == {LIST, *mine}


@pytest.mark.parametrize("name", ["report.md", "results.json", "index.html", "repro"])
def test_a_foreign_file_in_the_way_refuses_the_folder(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match=name):
        claim_folder(tmp_path)
    assert files(tmp_path) == {name}
    assert (tmp_path / name).read_text() == "mine"


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").write_text("mine")
    with pytest.raises(InputError, match="not a folder"):
        claim_folder(tmp_path / "file")


def test_results_copied_beside_a_report_do_not_vouch_for_it(tmp_path):
    full_folder(tmp_path)
    (tmp_path / LIST).unlink()
    before = files(tmp_path)
    with pytest.raises(InputError, match=r"report\.md"):
        claim_folder(tmp_path)
    assert files(tmp_path) == before


def test_stored_paths_do_not_reach_outside_the_folder(tmp_path):
    outside, folder = tmp_path / "outside.py", tmp_path / "run"
    outside.write_text("mine")
    run = run_of(model("a", WRONG, GELU), findings=(finding(GELU, repro="repro/../../outside.py"),))
    write_reproducer(saved(run, folder), GELU, "")
    with (folder / LIST).open("a") as listed:
        listed.write(f"../outside.py\n{outside}\nrepro/../../outside.py\n")
    assert read_reproducers(run, folder) == {}
    claim_folder(folder)
    assert outside.read_text() == "mine"


def test_reproducers_get_safe_and_distinct_names(tmp_path):
    ids = ["torch.abs:raises", "torch.Abs:raises", "torch.abs/raises", "../../x", "torch.*:signature", "数" * 400]
    scripts = [(id, script) for id in ids for script in ("one", "other")]
    names = [write_reproducer(tmp_path, id, script) for id, script in scripts]
    assert len({name.lower() for name in names}) == len(scripts)
    assert {Path(name).parent for name in names} == {Path("repro")}
    assert [(tmp_path / name).read_text() for name in names] == [script for _, script in scripts]


def test_new_reports_leave_no_plot_or_reproducer_of_a_row_that_is_gone(tmp_path):
    write_reports(replace(full_folder(tmp_path), models=(model("a"),), findings=()), tmp_path)
    assert not [name for name in files(tmp_path) if name.startswith(("plots", "repro"))]


def test_the_documented_fields_are_there(tmp_path):
    full_folder(tmp_path)
    stored = json.loads((tmp_path / "results.json").read_text())
    assert stored["format"] == 3
    assert stored["run"].keys() >= {"candidate", "reference", "device", "seed"}
    assert stored["models"][0].keys() >= {"name", "verdict", "findings", "seconds"}
    assert (tmp_path / stored["findings"][0]["repro"]).is_file()
