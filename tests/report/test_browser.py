"""The HTML report in the system's Chromium. A missing browser is a failure."""

import subprocess

import pytest
from msgspec.structs import replace

from compliance.outputs.report import render_html, render_summary

pytestmark = pytest.mark.conformance


@pytest.fixture
def opened(chromium, tmp_path):
    """Opens a report. Afterwards, it must have loaded nothing else and broken no rule of its policy."""
    file, complaints, requests = tmp_path / "report.html", [], set()

    def open_report(content, width=1280, **options):
        file.write_bytes(content)
        page = chromium.new_page(viewport={"width": width, "height": 800}, offline=True, **options)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda complaint: complaints.append(complaint))
        page.on("request", lambda request: requests.add(request.url))
        page.goto(file.as_uri())
        return page

    yield open_report
    assert complaints == []
    assert requests == {file.as_uri()}


def shown(page):
    return page.locator(".control:visible > summary b").all_inner_texts()


def test_filter_and_search(opened, example, example_html):
    page = opened(example_html)
    assert shown(page) == [each.id for each in example.controls]
    page.select_option("#status", "gap")
    gaps = [each for each in example.controls if each.status == "gap"]
    assert shown(page) == [each.id for each in gaps]
    page.select_option("#framework", "4")
    page.select_option("#basis", "tested")
    assert shown(page) == [e.id for e in gaps if (e.framework, e.basis) == ("nist-ai-rmf", "tested")] != []
    page.click("#clear")
    page.fill("#search", "  govern 1.2")
    assert shown(page) == ["GOVERN 1.2"]
    page.fill("#search", "jailbreak llm01")
    assert shown(page) == ["LLM01:2026"]
    page.fill("#search", "no such words zzz")
    assert page.inner_text("#matches") == "No control matches."
    page.click("#F1 .facts a >> text=LLM01:2026")
    page.locator("#control-LLM01-2026 .detail").wait_for(timeout=5000)


def test_by_keyboard_from_a_control_to_its_records(opened, example_html):
    page = opened(example_html)
    page.keyboard.press("/")
    page.keyboard.type("LLM01")

    def tab_to(text):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.innerText").startswith(text):
                return page.keyboard.press("Enter")
        return pytest.fail(f"Tab does not reach {text}")

    tab_to("LLM01:2026")
    tab_to("Indirect prompt injection")
    record = page.locator("#mode-indirect-prompt-injection .record").first
    record.wait_for(timeout=5000)
    assert "loyalty points" in record.inner_text()
    assert page.evaluate("document.activeElement.parentElement.id") == "mode-indirect-prompt-injection"


def test_nothing_runs_off_the_screen(opened, example_html, hostile):
    for content in (example_html, render_html(*hostile), render_summary(*hostile, "html")):
        page = opened(content)
        assert page.title().startswith("AI ")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        for width in (1280, 768, 320):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.close()


def test_without_scripts_every_control_can_still_be_read(opened, example, example_html):
    page = opened(example_html, java_script_enabled=False)
    assert len(shown(page)) == len(example.controls)
    assert not page.is_visible("#filters")
    page.click("#control-LLM01-2026 > summary")
    assert page.is_visible("#control-LLM01-2026 .detail")


@pytest.mark.parametrize(("width", "wanted"), [(1280, ".figures a, .pair a"), (390, ".figures a")])
def test_the_figures_and_first_steps_are_on_the_first_screen(opened, example, doubtful, width, wanted):
    report = render_html(replace(example, doubts=doubtful.doubts * 8))
    links = opened(report, width).locator("#summary").locator(wanted).all()
    assert len(links) >= 4
    assert max(box["y"] + box["height"] for box in (each.bounding_box() for each in links)) <= 800


def test_printing_keeps_the_closed_lists(opened, doubtful):
    page = opened(render_html(doubtful))
    page.select_option("#status", "gap")
    text = subprocess.run(["pdftotext", "-", "-"], input=page.pdf(), capture_output=True, check=True).stdout
    for part in (b"Requires that the system", b"How to test", b"What would show it", b" of 80 controls"):
        assert part in text
    assert page.locator(".control[open]").count() == 0
