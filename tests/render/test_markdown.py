import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from compat.render import write_reports
from compat.render.digest import digest_markdown
from compat.render.gate import gate_markdown
from compat.render.markdown import code, escape
from compat.render.report import markdown_report
from compat.results.baseline import baseline_of
from compat.results.gate import Rules, decide
from compat.results.history import history
from compat.results.privacy import cleaned
from compat.results.schema import CheckResult, OperatorRow, Reach
from compat.results.store import read_run
from tests.results.runs import (
    BLOCKED,
    CONV,
    DIVIDE,
    GELU,
    INVALID,
    PASS,
    TODAY,
    WRONG,
    finding,
    hostile_run,
    large_run,
    model,
    run_of,
)

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def gate_page(run):
    old = baseline_of(run_of(*(model(row.name) for row in run.models)))
    return gate_markdown(decide(run, old, Rules(TODAY)), run, old)


def digest_page(run):
    return digest_markdown(history([run_of(model("a")), run]))


def section(page, title):
    return re.split(r"\n###|\n<details>", page.partition(title)[2])[0]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("a1 \\`*_[]()<>&;|~#@$!:/", min_size=1).map(str.strip).filter(bool), st.sampled_from([escape, code]))
def test_any_text_stays_that_text_in_its_own_cell(text, form):
    cells = [t for t in GITHUB.parse(f"| a | b |\n|---|---|\n| {form(text)} | end |") if t.type == "inline"][2:]
    assert cells[1].content == "end"
    pieces = [piece for piece in cells[0].children if piece.content not in ("<code>", "</code>")]
    assert {piece.type for piece in pieces} <= {"text", "code_inline"}
    assert "".join(piece.content for piece in pieces).replace("\u200b", "") == text


@pytest.mark.parametrize("render", [markdown_report, gate_page, digest_page])
def test_untrusted_text_neither_runs_nor_mentions_nor_shows_local_paths(render):
    page = render(hostile_run())
    shown = GITHUB.render(page)
    assert "octocat" in shown
    for harm in ("<script", "<a ", "@octocat", "#12 ", "http://", "\x1b", "[31m", "\x00", "alice", "my work"):
        assert harm not in shown


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('File "/home/a/venv/lib/site-packages/timm/x.py", line 3', 'File "timm/x.py", line 3'),
        ("/tmp/a/net.py:3 calls /opt/b/c.py", "…/net.py:3 calls …/c.py"),
        (r"C:\Users\a b\net.py", "…/net.py"),
        ("/tmp/net.py fails in a/b", "…/net.py fails in a/b"),
        ("A=/a/x B=y C=/b/z", "A=…/x B=y C=…/z"),
        ("A=/a/x B=y/z", "A=…/x B=y/z"),
        ("HOME=/home/alice and more", "HOME=…/ and more"),
        ("/home/alice smith/net.py", "…/net.py"),
        ("http://alice:secret@proxy.example:80", "http://(hidden)@proxy.example:80"),
        ("X=/a/b:/c/d", "X=…/b:…/d"),
        ("tests/faults/x.py, ../y/z.py and https://example.org/a/b", None),
        ("x / y / z, (a+b)/c/d, 1/3, x /= 2", None),
    ],
)
def test_local_paths_are_left_out_and_other_slashes_stay(text, shown):
    assert cleaned(text) == (shown or text)


@pytest.mark.parametrize("render", [markdown_report, gate_page, digest_page])
def test_1300_models_fit_a_comment_that_says_what_it_left_out(render):
    page = render(large_run())
    assert 50_000 < len(page.encode()) <= 65_536
    assert re.search(r"Left out to fit a comment: [\d,]+ more rows", page)
    assert page.count("<details>") == page.count("</details>")


def test_what_the_comment_leaves_out_is_on_disk(tmp_path):
    run = large_run(400)
    write_reports(run, tmp_path)
    whole = (tmp_path / "report-full.md").read_text(encoding="utf-8")
    assert all(f"`{row.name}`" in whole for row in run.models)
    assert len(list((tmp_path / "plots").iterdir())) == sum(row.verdict is WRONG for row in run.models) == 2
    write_reports(run_of(model("a")), tmp_path)
    assert not (tmp_path / "report-full.md").exists()


def test_the_first_screen_has_the_answer_and_the_fix_list_and_passes_are_folded():
    page = markdown_report(run_of(model("fine"), model("bad", WRONG, GELU), model("stuck", BLOCKED, DIVIDE)))
    first_screen = "\n".join(page.splitlines()[:25])
    assert first_screen.startswith("## Fail: 1 of 3 models pass on oneflow 0.9.0\n\n**Do not merge**")
    assert f"`{GELU}` | **SILENT wrong output** | met | no | 1 | 1 |" in first_screen
    assert f"`{DIVIDE}` | missing | met | yes | 1 | 1 (1?) |" in first_screen
    assert page.index("`bad`") < page.index("`stuck`") < page.index("<details>") < page.index("`fine`")


def test_an_unfinished_run_never_reads_as_a_pass():
    page = markdown_report(run_of(model("a"), planned=("a", "b"), finished=False))
    assert page.startswith("## Unfinished: 1 of 2 models pass")
    assert "no result for b" in page


def test_the_headline_counts_the_operators_that_the_table_holds():
    operators = (OperatorRow("torch.add", PASS), OperatorRow("torch.nn.init._private", PASS))
    page = markdown_report(run_of(model("a"), operators=operators, swept=("torch.add",)))
    assert page.startswith("## Pass: 1 of 1 model passes, and 2 of 2 operators,")


def test_a_finding_that_fails_only_a_models_check_is_in_the_fix_list():
    run = run_of(model("a", checks={"port": CheckResult(WRONG, (GELU,))}), findings=(finding(GELU),))
    assert GELU in section(markdown_report(run), "### Fix list")


def test_each_kind_of_row_has_its_place():
    graph = CheckResult(WRONG, figures={"compile seconds": 2.5})
    operators = (
        OperatorRow("torch.divide", BLOCKED, exists=BLOCKED, findings=(DIVIDE,)),
        OperatorRow("torch.odd", INVALID, note="rejected"),
        OperatorRow("torch.optim.SGD", WRONG, check="optimizers"),
        OperatorRow("torch.tanh", PASS, second_order=WRONG),
    )
    page = markdown_report(
        run_of(
            model("a", train=PASS, precision="float32", operators=("torch.divide",), checks={"graph": graph}),
            model("b", BLOCKED, DIVIDE, bridged=PASS, operators=("torch.divide",)),
            operators=operators,
            findings=(finding("torch.fx.wrap:missing", reach=Reach.LOADER), finding(GELU, reach=Reach.EDGE)),
            flags={"ONEFLOW_DISABLE_VIEW": "1"},
        )
    )
    assert "ONEFLOW_DISABLE_VIEW=1" in page
    assert "failed checks: graph, optimizers, second-order" in page
    assert "pass (float32)" in section(page, "### Models")
    assert "**wrong (compile seconds 2.5)**" in section(page, "### Models")
    assert re.search(r"`torch.divide` \| \*\*blocked\*\* \| n/m \| \*\*blocked\*\* \| n/m .* 2 / 1 ", page)
    assert re.findall(r"\n. `(torch[\w.]+)`", section(page, "### Operators")) == ["torch.divide", "torch.tanh"]
    assert "torch.optim.SGD" in section(page, "### Check: optimizers")
    assert "torch.odd" in section(page, "Calls that the reference rejects")
    assert "only on empty or 0-d tensors" in section(page, "Findings that fail no model")
    assert page.count("`torch.fx.wrap") == section(page, "Supplied by the loader").count("`torch.fx.wrap") == 1


def test_the_zoo_opens_with_flowvisions_counts_and_accounts_for_every_model():
    run = read_run(Path(__file__).parents[2] / "reports/oneflow-0.9.0")
    page = markdown_report(run)
    first_screen = "\n".join(page.splitlines()[:20])
    assert "of flowvision's 295 models pass" in first_screen
    assert "1. support for device= and dtype=" in first_screen
    families = section(page, "### Models by family").replace("\\", "")
    assert "| mobilenet_v3_large, mobilenet_v3_small | pass | **wrong** |" in families
    names = set(re.split(r" \| |, ", families))
    assert {row.name for row in run.models if ":" not in row.name} <= names
    again = replace(next(row for row in run.models if row.name == "resnet18"), name="torchvision:resnet18")
    twice = markdown_report(replace(run, models=(*run.models, again)))
    assert "torchvision:resnet18" not in section(twice, "### Models by family")
    assert len(page.encode()) <= 65_536


def test_a_familys_row_names_a_cause_that_each_of_its_models_has():
    models = [model(f"net{number}", BLOCKED, DIVIDE if number else CONV) for number in range(41)]
    rows = [
        row for row in section(markdown_report(run_of(*models)), "### Models by family").splitlines() if "net" in row
    ]
    assert [("net0" in row, CONV in row, DIVIDE in row) for row in rows[-2:]] == [
        (False, False, True),
        (True, True, False),
    ]


def test_each_file_that_a_published_report_links_is_published():
    pages = (Path(__file__).parents[2] / "reports").glob("*/report.md")
    links = [page.parent / link for page in pages for link in re.findall(r"\]\(([\w./-]+)\)", page.read_text())]
    assert links
    assert [link for link in links if not link.exists()] == []
