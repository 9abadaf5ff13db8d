import re

import pytest
from matplotlib.image import imread

from compat.results.schema import CheckResult
from tests.results.commands import compat, refusal
from tests.results.runs import BLOCKED, CONV, DIVIDE, GELU, INCONCLUSIVE, INVALID, PASS, WRONG, model, run_of, saved

NIGHTS = {".": model("a"), "x": model("a", WRONG, GELU), "?": model("a", INCONCLUSIVE, cause="timed out")}


@pytest.fixture
def digest(tmp_path):
    def digest(nights, *options):
        runs = [run_of(*rows, started=f"2025-01-0{n}T00:00:00Z", version=f"1.{n}") for n, rows in enumerate(nights, 1)]
        folders = [saved(run, tmp_path / str(n)) for n, run in enumerate(runs)]
        return compat("digest", *reversed(folders), *options)

    return digest


def section_of(page, words):
    assert page.count(words) == 1
    return re.findall(r"### (.*)|<summary>(.*) \(", page.partition(words)[0])[-1]


@pytest.mark.parametrize(
    ("series", "title", "night"),
    [
        ("..x", "New", 3),
        ("xx.", "Fixed", 3),
        ("x..", "Fixed earlier", 2),
        ("x.x", "Flaky", 1),
        (".x.x.", "Flaky", 2),
        (".xx", "Still failing", 2),
        ("x?x", "Still failing", 1),
        ("xx?", "Not measured in the latest run", 1),
        ("x", "Still failing", 1),
    ],
)
def test_each_cause_has_one_state_and_a_date_and_version(digest, series, title, night):
    result = digest([[NIGHTS[mark]] for mark in series])
    assert result.exit_code == 0
    assert title in section_of(result.stdout, f"`{GELU}`")
    assert re.search(rf"`{GELU}`.*2025-01-0{night} oneflow 1\.{night}", result.stdout)


def test_the_new_cause_stands_out_and_the_reference_stands_apart(digest):
    old = [*(model(name, BLOCKED, CONV) for name in "abc"), model("d", INVALID, cause="the source is broken")]
    graph = {"graph": CheckResult(BLOCKED, (DIVIDE,))}
    page = digest([[*old, model("e")], [*old, model("e", checks=graph)]]).stdout
    assert page.startswith("## Causes: 1 new, 1 still failing")
    assert section_of(page, DIVIDE) == ("New", "")
    assert section_of(page, CONV) == ("", "Still failing")
    assert section_of(page, "the source is broken") == ("", "Failures of the reference")


def test_a_known_cause_in_another_model_is_news(digest):
    page = digest([[NIGHTS["x"], model("b")], [NIGHTS["x"], model("b", WRONG, GELU)]]).stdout
    assert section_of(page, GELU) == ("Known, and spreading", "")


@pytest.mark.parametrize(
    ("before", "now", "change"),
    [
        (model("a", BLOCKED, CONV, bridged=PASS), model("a", BLOCKED, CONV, bridged=WRONG), "once bridged"),
        (model("a", WRONG, GELU, eval=PASS), model("a", WRONG, GELU, eval=WRONG), "eval mode"),
        (model("a", WRONG, GELU, loss_delta=0.001), model("a", WRONG, GELU, loss_delta=0.5), "far worse"),
    ],
)
def test_what_the_gate_would_object_to_is_news(digest, before, now, change):
    page = digest([[before], [now]]).stdout
    assert "Nothing changed" not in page
    assert section_of(page, change) == ("Worse than in the run before", "")


def test_no_change_is_one_line(digest):
    nights = [[NIGHTS["x"], model("b", INCONCLUSIVE, cause=f"needs {size} GB")] for size in (20.1, 20.3)]
    (line,) = digest(nights).stdout.splitlines()
    assert line.startswith("Nothing changed since the run of 2025-01-01 (oneflow 1.1): 2 causes still failing")
    assert GELU in digest(nights, "--all").stdout


def test_a_model_that_is_lost_or_recovers_is_named_though_its_cause_lives_on(digest):
    page = digest([[NIGHTS["x"], model("b"), model("c", WRONG, GELU)], [NIGHTS["x"], model("c")]]).stdout
    assert "**Now passing:** c\n\n**No longer run:** b" in page


def test_the_plot_is_written_beside_the_text_and_over_nothing_foreign(digest, tmp_path):
    nights = [[NIGHTS["x"]], [NIGHTS["."]]]
    digest(nights, "--out", tmp_path / "out")
    assert imread(tmp_path / "out/passes.png").std() > 0
    assert "](passes.png)" in (tmp_path / "out/digest.md").read_text()
    (tmp_path / "digest.md").write_text("mine")
    assert "digest.md" in refusal(digest(nights, "--out", tmp_path))
    assert (tmp_path / "digest.md").read_text() == "mine"


def test_runs_on_two_devices_are_no_series(tmp_path):
    folders = [saved(run_of(model("a"), device=device), tmp_path / device) for device in ("cpu", "cuda")]
    assert "device (cpu and cuda)" in refusal(compat("digest", *folders))
