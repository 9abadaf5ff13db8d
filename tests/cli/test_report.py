import json

import pytest

from compat.results.store import log_path, read_run, write_reproducer
from tests.results.commands import compat, refusal
from tests.results.runs import BLOCKED, DIVIDE, GELU, WRONG, finding, model, run_of, saved


@pytest.fixture
def shards(tmp_path):
    repro = write_reproducer(tmp_path / "2", GELU, "print('gelu')")
    second = run_of(model("b", WRONG, GELU), findings=(finding(GELU, repro=repro),), shards=(2,), shard_count=2)
    return saved(run_of(model("a"), shards=(1,), shard_count=2), tmp_path / "1"), saved(second, tmp_path / "2")


def test_shards_merge_into_a_whole_folder_with_their_reproducers(shards, tmp_path):
    out = tmp_path / "all"
    assert compat("report", shards[0], shards[1] / "results.json", "--out", out).exit_code == 1
    run = read_run(out)
    assert run.run.finished
    assert [row.name for row in run.models] == ["a", "b"]
    assert (out / run.findings[0].repro).read_text() == "print('gelu')"
    assert {"report.md", "models.csv", "operators.csv", "junit.xml", "index.html"} < {p.name for p in out.iterdir()}


def test_a_missing_shard_is_named_and_is_no_pass(shards):
    result = compat("report", shards[0])
    assert result.exit_code == 1
    assert "missing shard 2/2" in result.stdout
    assert "missing shard 2/2" in result.stderr


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ([], "## Pass: 1 of 1 model"),
        (["--format", "csv"], "Model,"),
        (["--format", "csv", "--table", "operators"], "Operator,"),
        (["--format", "junit"], "<?xml"),
        (["--format", "html"], "<!doctype html>"),
    ],
)
def test_each_format_is_printed(tmp_path, options, start):
    result = compat("report", saved(run_of(model("a")), tmp_path), *options)
    assert result.exit_code == 0
    assert result.stdout.startswith(start)


def test_printed_json_is_the_merged_run(shards):
    assert json.loads(compat("report", *shards, "--format", "json").stdout)["run"]["shards"] == [1, 2]


def test_a_run_can_be_rendered_in_its_own_folder(shards):
    log = log_path(shards[1], "candidate")
    log.write_text("log")
    compat("report", *shards, "--out", shards[1])
    assert log.read_text() == "log"
    assert (shards[1] / read_run(shards[1]).findings[0].repro).is_file()
    assert "1 of 2 models" in (shards[1] / "report.md").read_text(encoding="utf-8")


def test_a_refused_call_loses_nothing(shards, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "index.html" in refusal(compat("report", *shards, "--out", tmp_path))
    assert (tmp_path / "index.html").read_text() == "mine"
    assert "nowhere" in refusal(compat("report", tmp_path / "nowhere", "--out", shards[0]))
    assert read_run(shards[0]).models


def test_a_run_with_shims_stands_beside_one_without(tmp_path):
    def zoo(name, passing, **header):
        rows = (model(f"net{n}") if n < passing else model(f"net{n}", BLOCKED, DIVIDE) for n in range(50))
        return saved(run_of(*rows, **header), tmp_path / name)

    plain, shimmed = zoo("plain", 10), zoo("shimmed", 48, shims=True)
    assert (
        "10 of 50 models pass on oneflow 0.9.0 (48 with shims)"
        in compat("report", plain, "--with-shims", shimmed).stdout
    )
    assert "made with --shims" in refusal(compat("report", plain, "--with-shims", plain))
    assert "seed" in refusal(compat("report", plain, "--with-shims", zoo("other", 48, shims=True, seed=1)))
