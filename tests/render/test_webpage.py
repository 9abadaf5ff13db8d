import pytest
from playwright.sync_api import expect, sync_playwright

from compat.render.webpage import html_page
from compat.results.schema import CheckResult, OperatorRow, RateCurve
from tests.results.runs import (
    BLOCKED,
    CONV,
    DIVIDE,
    GELU,
    HOSTILE,
    INVALID,
    PASS,
    WRONG,
    finding,
    hostile_run,
    large_run,
    model,
    run_of,
)


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a run's page offline, and holds it to no error, no pop-up and no second request."""
    context = browser.new_context(offline=True)
    page, troubles, file = context.new_page(), [], tmp_path / "index.html"
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("console", lambda message: troubles.append(message.text))
    page.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url == file.as_uri() or troubles.append(request.url))

    def visit(run, reproducers=None, address=""):
        file.write_text(html_page(run, reproducers or {}), encoding="utf-8")
        page.goto("about:blank")
        page.goto(file.as_uri() + address)
        return page

    yield visit
    context.close()
    assert troubles == []


def test_links_lead_from_model_to_finding_to_reproducer_and_back(visit):
    curves = {"reference_losses": (2.0, 1.5, 1.0, 0.5), "candidate_losses": (2.0, 1.7, None, 0.1), "judged_steps": 2}
    run = run_of(
        model("net", WRONG, GELU, divergence="step 1, output of block.3", **curves),
        findings=(finding(GELU, repro="repro/gelu.py"),),
    )
    page = visit(run, {"repro/gelu.py": "print('</script> expected')"})
    detail = page.get_by_role("dialog")
    page.get_by_role("link", name="net", exact=True).click()
    for shown in ("step 1, output of block.3", "not finite at step 3", "not judged"):
        expect(detail).to_contain_text(shown)
    expect(detail.locator("svg .reference circle")).to_have_count(4)
    expect(detail.locator("svg .candidate circle")).to_have_count(3)
    detail.get_by_role("link", name=GELU).click()
    expect(detail.locator("pre")).to_have_text("print('</script> expected')")
    expect(detail.locator("h2")).to_be_focused()
    with page.expect_download() as download:
        detail.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == "print('</script> expected')"
    detail.get_by_role("button", name="Copy").click()
    assert page.evaluate("String(getSelection())") == "print('</script> expected')"
    detail.get_by_role("link", name="net").click()
    expect(detail.locator("h2")).to_have_text("net: wrong")
    page.go_back()
    expect(detail.locator("h2")).to_have_text(GELU)
    entries = page.evaluate("history.length")
    page.keyboard.press("Escape")
    expect(detail).to_be_hidden()
    assert page.evaluate("history.length") == entries


def test_1300_models_can_be_searched_and_sorted(visit):
    page = visit(large_run())
    models, operators = (page.locator(f"table[aria-label={title}]") for title in ("Models", "Operators"))
    names = models.locator("tbody tr:not([hidden]) td:first-child")
    expect(names).to_have_count(1300)
    title = models.locator("th", has_text="Loss Δ")
    title.click()
    expect(names.first).to_have_text("timm:network_1_patch16_224")
    title.click()
    expect(names.first).to_have_text("timm:network_1299_patch16_224")
    page.locator("#search").fill("NETWORK_12_ blocked")
    expect(names).to_have_text(["timm:network_12_patch16_224"])
    page.locator("#search").fill("operator_199")
    expect(operators.locator("tbody tr:visible")).to_have_count(1)


def test_untrusted_text_stays_text(visit):
    page = visit(hostile_run())
    page.locator("table[aria-label=Models] a").first.click()
    page.get_by_role("dialog").get_by_role("link").click()
    expect(page.get_by_role("dialog")).to_contain_text(HOSTILE[:60])
    expect(page.locator("script")).to_have_count(2)
    expect(page.locator("a:not([href^='#'])")).to_have_count(0)
    assert "alice" not in page.content()


def shown_models(page):
    return page.locator("table[aria-label=Models] tbody tr:not([hidden]) td:first-child")


MIXED = (
    model("fine", cause="nothing wrong"),
    model("stuck", BLOCKED, DIVIDE, CONV, bridged=WRONG, cause="a long cause " * 12, candidate_losses=(2.0, 1.0)),
    model("off", WRONG, GELU, cause="it does not pass"),
)


def test_a_verdict_a_kind_and_an_id_find_just_their_models(visit):
    page = visit(run_of(*MIXED))
    for words, names in {"wrong": ["off"], "pass": ["fine"], "missing": ["stuck"], CONV: ["stuck"]}.items():
        page.locator("#search").fill(words)
        expect(shown_models(page)).to_have_text(names)


def test_an_address_opens_the_same_on_the_next_runs_page(visit):
    page = visit(run_of(*MIXED))
    page.locator("details[data-title=Models]").get_by_label("Kind").select_option("signature")
    page.get_by_role("link", name="stuck", exact=True).click()
    page = visit(run_of(model("added"), *MIXED[::-1]), address=page.evaluate("location.hash"))
    expect(shown_models(page)).to_have_text(["stuck"])
    expect(page.get_by_role("dialog")).to_contain_text("stuck: blocked")
    expect(page.get_by_role("dialog")).to_contain_text("with its blockers bridged")


@pytest.mark.parametrize("width", [390, 1280])
def test_verdict_cause_and_labels_can_be_read_at_any_width(visit, width):
    page = visit(run_of(*MIXED))
    page.set_viewport_size({"width": width, "height": 800})
    row = page.locator("table[aria-label=Models] tr", has_text="a long cause")
    for cell in (row.locator("td.blocked").first, row.locator("td.long")):
        box = cell.bounding_box()
        assert 0 < box["x"] + box["width"] <= width
    row.get_by_role("link", name="stuck").click()
    assert page.locator("dialog svg text").first.bounding_box()["height"] >= 11


def test_the_keyboard_can_skip_a_table(visit):
    page = visit(run_of(*MIXED))
    page.get_by_role("button", name="Skip this table").first.focus()
    page.keyboard.press("Enter")
    expect(page.locator("details[data-title=Models] summary")).to_be_focused()


def test_back_keeps_the_place_in_a_finding_and_close_leaves_no_entry(visit):
    page = visit(run_of(*(model(f"net{number}", WRONG, GELU) for number in range(200))))
    detail, start = page.get_by_role("dialog"), page.url
    page.locator("table[aria-label='Fix list']").get_by_role("link").first.click()
    link = detail.get_by_role("link", name="net88", exact=True)
    link.scroll_into_view_if_needed()
    place = detail.evaluate("dialog => dialog.scrollTop")
    link.click()
    page.go_back()
    expect(detail.locator("h2")).to_have_text(GELU)
    assert detail.evaluate("dialog => dialog.scrollTop") == place > 0
    detail.get_by_role("button", name="Close").click()
    expect(page).to_have_url(start)
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_a_pasted_id_opens_and_closes(visit):
    id = "torch.nn.Hardsigmoid:wrong-gradient:inplace+values"
    page = visit(run_of(model("net", WRONG, id)), address=f"#finding={id}")
    page.get_by_role("dialog").get_by_role("link", name="net").click()
    page.keyboard.press("Escape")
    page.wait_for_function("() => location.hash === ''")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_failing_port_or_check_is_found_by_its_verdict(visit):
    port = model("flowvision:resnet18", WRONG, GELU)
    checked = model("checked", checks={"graph": CheckResult(WRONG)})
    page = visit(run_of(model("resnet18"), port, model("resnet34"), checked))
    for words, names in {"wrong": ["checked", "resnet18"], GELU: ["resnet18"], port.name: ["resnet18"]}.items():
        page.locator("#search").fill(words)
        expect(shown_models(page)).to_have_text(names)
    page.locator("#search").fill("")
    page.locator("details[data-title=Models]").get_by_label("Verdict").select_option("wrong")
    expect(shown_models(page)).to_have_count(2)


def test_the_findings_that_no_model_meets_are_listed_by_harm(visit):
    corner, silent = "torch.a:raises:uint8", "torch.z:wrong-output:values"
    operators = (OperatorRow("torch.a", BLOCKED, findings=(corner,)), OperatorRow("torch.z", WRONG, findings=(silent,)))
    page = visit(run_of(*MIXED, operators=operators))
    listed = page.locator("details", has_text="that no model or job meets")
    listed.locator("summary").click()
    expect(listed.get_by_role("link")).to_contain_text(["torch.z", "torch.a"])
    table = page.locator("details[data-title='Findings that fail no model']")
    table.locator("summary").click()
    table.get_by_label("Tier").select_option("corner")
    expect(table.locator("tbody tr:visible")).to_contain_text([corner])


def test_an_operators_links_follow_its_causes_and_code_has_no_backticks(visit):
    ids = ("torch.f:raises:uint8", "torch.f:wrong-output:values")
    findings = (finding(ids[0], title="`f(b)` raises `E`"), finding(ids[1], title="`f(x)` gives 2"))
    page = visit(run_of(operators=(OperatorRow("torch.f", WRONG, findings=ids),), findings=findings))
    cause = page.locator("table[aria-label=Operators] td", has_text="gives 2")
    expect(cause).to_have_text("f(x) gives 2; f(b) raises E [1] [2]")
    cause.get_by_role("link", name="finding 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("f(x) gives 2")
    assert "`" not in page.locator("body").inner_text()


def test_names_that_were_never_called_can_be_found(visit):
    page = visit(run_of(operators=tuple(OperatorRow(f"torch.f{n}", INVALID, exists=PASS) for n in range(73))))
    page.locator("#search").fill("invalid")
    expect(page.locator("tbody tr:visible")).to_have_count(73)


def test_a_narrow_screen_has_labels_and_sorts(visit):
    page = visit(run_of(*MIXED))
    page.set_viewport_size({"width": 390, "height": 800})
    table = page.locator("table[aria-label=Models]")
    table.get_by_role("button", name="Model", exact=True).click()
    expect(shown_models(page)).to_have_text(["fine", "off", "stuck"])
    assert "Verdict" in table.locator("td.pass").first.evaluate("cell => getComputedStyle(cell, ':before').content")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_columns_of_checks_are_in_view(visit):
    checks = dict.fromkeys(("converge", "graph", "port", "second-order"), CheckResult(BLOCKED, cause="a cause " * 20))
    page = visit(run_of(model("net", source="a long source " * 6, checks=checks)))
    boxes = [cell.bounding_box() for cell in page.locator("table[aria-label=Models] td.blocked").all()]
    assert [box["x"] + box["width"] <= 1280 for box in boxes] == [True] * 4


def test_a_script_shows_its_rates_and_no_label_leaves_its_chart(visit):
    rates = (RateCurve("SGD", (1, 500, 1_000_000), (0.1, 0.05, -1.2345e-100), (0.1, 0.2)),)
    page = visit(run_of(model("a.py", reference_losses=(2.0, 1.0), rates=rates)), address="#model=a.py")
    chart = page.get_by_role("img", name="Learning rates")
    expect(chart.locator(".candidate circle")).to_have_count(2)
    frame = chart.bounding_box()
    for box in (label.bounding_box() for label in chart.locator("text").all()):
        assert frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"]
