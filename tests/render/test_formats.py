import csv
import io
import math
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import xmlschema
from matplotlib.image import imread

from compat.render import print_tables
from compat.render.junit import junit_xml
from compat.render.plots import loss_plot
from compat.render.spreadsheet import models_csv, operators_csv
from compat.results.merge import passed
from compat.results.schema import CheckResult, OperatorRow
from tests.results.runs import BLOCKED, GELU, INCONCLUSIVE, INVALID, PASS, WRONG, hostile_run, large_run, model, run_of

RUNS = [
    run_of(),
    run_of(model("a", seconds=1.23456)),
    run_of(model("a"), finished=False),
    run_of(model("a"), planned=("a", "b")),
    run_of(model("a", INVALID), model("b", INCONCLUSIVE)),
    run_of(model("a", checks={"graph": CheckResult(WRONG, (GELU,))})),
    run_of(model("a"), run_checks={"optimizers": CheckResult(BLOCKED)}),
    run_of(operators=(OperatorRow("add", PASS), OperatorRow("sub", INVALID)), command="ops"),
    hostile_run(),
]


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture(scope="module")
def xunit2():
    path = Path(sys.prefix, "share", "junit-10.xsd")
    assert path.exists(), "`make install` fetches it"
    return xmlschema.XMLSchema(path)


@pytest.mark.parametrize("run", RUNS)
def test_junit_is_valid_and_agrees_with_the_exit_status(run, xunit2):
    text = junit_xml(run)
    xunit2.validate(text)
    assert "alice" not in text
    root = ElementTree.fromstring(text)
    counted = sum(int(suite.get("failures")) + int(suite.get("errors")) for suite in root)
    assert counted == len(root.findall(".//failure") + root.findall(".//error"))
    assert (counted == 0) == passed(run)


@pytest.mark.parametrize("render", [models_csv, operators_csv])
def test_csv_holds_no_formula(render):
    fields = [field for row in rows(render(hostile_run())) for field in row.values()]
    assert any("calc" in field for field in fields)
    assert not [field for field in fields if re.search(r"^[=+@-]|[\x00-\x1f]|alice", field)]


def test_csv_tells_zero_from_not_measured_and_not_finite():
    bad, fine = rows(models_csv(run_of(model("a", loss_delta=0.0), model("b", WRONG, loss_delta=math.nan))))
    assert (fine["Loss Δ"], fine["Gradient Δ"], bad["Loss Δ"]) == ("0", "not measured", "inf")
    assert models_csv(run_of()).startswith("Model,Verdict,")


@pytest.mark.parametrize("width", [80, 200])
def test_the_terminal_cuts_no_name_or_verdict(capsys, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    name = "timm:vit_so400m_patch14_siglip_gap_378_with_a_long_tail_of_words"
    unsure = model(name, INCONCLUSIVE, train=INCONCLUSIVE, eval=INCONCLUSIVE, cause="needs 30 GB " * 12, input="3x9x9")
    operator = OperatorRow("torch.nn.functional.scaled_dot_product_attention", INCONCLUSIVE, *[INCONCLUSIVE] * 5)
    print_tables(run_of(unsure, model("[bold]b", WRONG, GELU, loss_delta=0.25), operators=(operator,)))
    shown = capsys.readouterr().out
    assert max(map(len, shown.splitlines())) <= width
    assert all(whole in shown for whole in (name, "[bold]b", operator.api, GELU, "2.5e-01", "3x9x9"))
    assert shown.count("inconclusive") == 2 + 3 + 6
    assert "\x1b" not in shown


def test_no_name_runs_into_its_verdict_on_the_terminal(capsys, monkeypatch):
    names = ["torch.nn.Conv2d", *("torch." + "a" * length for length in range(1, 40, 3))]
    for width in range(30, 130, 9):
        monkeypatch.setenv("COLUMNS", str(width))
        for shown in (names[:1], names):
            print_tables(run_of(operators=tuple(OperatorRow(name, *[PASS] * 5) for name in shown), command="ops"))
            assert set(shown) <= set(capsys.readouterr().out.split())


def test_the_terminal_folds_a_long_run(capsys):
    print_tables(large_run())
    shown = capsys.readouterr().out
    assert "650 pass and are not listed" in shown
    assert "network_1_" not in shown


def test_an_ascii_pipe_takes_the_tables(monkeypatch):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "ascii"))
    print_tables(run_of(model("模型.py")))
    assert b"Pass: 1 of 1 model" in pipe.buffer.getvalue()


@pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
@pytest.mark.parametrize("losses", [(2.0, 1.0), (None, None), (2.5, math.inf), (1e308,), (2.1, 1.00001)])
def test_any_curve_can_be_plotted(losses):
    row = model("模型 $\\x$", WRONG, reference_losses=(2.0, 1.0), candidate_losses=losses, judged_steps=1)
    assert imread(io.BytesIO(loss_plot(row, run_of().run))).std() > 0
