from pathlib import Path

import pytest

from compat.results.store import write_reproducer
from compat.runs.output import stated_flags
from tests.results.commands import compat
from tests.results.runs import GELU, WRONG, finding, model, run_of, saved


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        *((value, value) for value in ("1", "-0.5", "1e-3", "True", "off", "")),
        *((value, "(hidden)") for value in ("ghp_abc", "http://a:b@c", "1 x", "1\n", "0xdeadbeef", "/home/alice")),
    ],
)
def test_an_inherited_value_is_written_only_if_it_is_a_number_or_a_boolean(monkeypatch, value, shown):
    monkeypatch.setenv("ONEFLOW_X", value)
    assert stated_flags({})["ONEFLOW_X"] == shown
    assert stated_flags({"ONEFLOW_X": "asked"})["ONEFLOW_X"] == "asked"


def test_no_local_path_reaches_a_reproducer_a_page_or_the_baseline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    repro = write_reproducer(Path("run"), GELU, "# File /home/alice/of/op.cpp, line 3\nx = 1 /2/3\n")
    assert Path("run", repro).read_text(encoding="utf-8") == "# File …/op.cpp, line 3\nx = 1 /2/3\n"
    Path("run", repro).write_text("# As an earlier release wrote it: /home/alice/of/op.cpp")
    flags = {"A": "/home/alice/x", "B": "y", "C": "/home/alice/z"}
    saved(run_of(model("a", WRONG, GELU), findings=(finding(GELU, repro=repro),), flags=flags), Path("run"))
    compat("report", "run", "--out", "out")
    assert "A=…/x B=y C=…/z" in compat("gate", "run", "--baseline", "out/baseline.json", "--update").stdout
    leaking = [path.name for path in Path("out").rglob("*.*") if b"alice" in path.read_bytes()]
    assert leaking == ["results.json"]
