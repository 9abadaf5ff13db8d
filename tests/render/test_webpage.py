import pytest
from playwright.sync_api import expect, sync_playwright

from compat.render.webpage import html_page
from tests.results.runs import (
    BLOCKED,
    CONV,
    DIVIDE,
    GELU,
    HOSTILE,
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
