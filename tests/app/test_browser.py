"""The site in a real browser."""

import os
import re
import signal
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import combinations

import pypdfium2
import pytest
from app_helpers import Folder
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.rules.astrology.tables import BODIES
from tools.machine import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("REQUIRE_BROWSER"),
    reason="the browser tests need Chromium on the PATH, or its path in CHROMIUM",
)
CROWDED = "chart: {" + ", ".join(f"{body}: 360" for body in BODIES) + "}\n"
PEOPLE = {
    "town/zed": "name: Zed\ndeity: Hrü'ü\nrank: low\nskills: {singing: 3}\nties: aba\n" + CROWDED,
    "town/aba": "name: Ába\ndeity: Hnalla\nrank: high\nskills: {singing: 3}\nsecrets: Naps.\n",
    "town/ada": "name: Ada\ndeity: Hnalla\nrank: low\nskills: {magic: 3}\nnotes: Likes [[Zed]].\n",
    "town/shy": "name: Shy\nvisibility: brief\nclan: Sea Blue\n",
    "fort/bo": "name: Bo\nsystem: ept\nlevel: 4\nrank: very-high\ncity: Jakalla\n",
}


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("browser"))
    for name, text in PEOPLE.items():
        project.write(f"content/casts/{name}.yaml", text)
    project.run("build --no-pdf")
    return project / "output"


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def tab(browser):
    with browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert errors == []


@pytest.fixture(params=["disk", "sub-path"])
def home(request, output):
    if request.param == "disk":
        yield (output / "site").as_uri()
        return
    handler = partial(SimpleHTTPRequestHandler, directory=output.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/output/site"
        server.shutdown()


def shown(tab):
    return tab.locator(".people li:not([hidden]) b").all_text_contents()


def test_search_filters_sorting_and_links(tab, home):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(f"{home}/index.html")
    assert shown(tab) == ["Ába", "Ada", "Bo", "Shy", "Zed"]
    tab.get_by_label("Search").fill("HRUU")
    assert shown(tab) == ["Zed"]
    tab.get_by_label("Search").fill("")
    tab.select_option("[name=rank]", "Low")
    assert tab.locator("[name=deity] option").all_text_contents() == [
        "Any",
        "Hnálla (1)",
        "Hrü'ü (1)",
    ]
    tab.select_option("[name=skill]", "Singing")
    tab.reload()
    assert shown(tab) == ["Zed"] and tab.url.endswith("?rank=Low&skill=Singing")
    expect(tab.locator("output")).to_have_text("1 of 5 people")
    tab.get_by_role("button", name="A random one of these").click()
    expect(tab.locator("h1")).to_have_text("Zed")
    tab.locator(".tie a").click()
    tab.get_by_role("link", name="Next: Ada").click()
    tab.get_by_role("link", name="Temple of Hnálla").click()
    expect(tab.locator("output")).to_have_text("2 people")
    tab.goto(f"{home}/index.html?sort=rank")
    assert shown(tab) == ["Bo", "Ába", "Ada", "Zed", "Shy"]
    assert all(url.startswith(home) for url in requests)


def test_the_gallery_works_by_keyboard_and_without_scripts(tab, browser, output):
    index = (output / "site/index.html").as_uri()
    tab.goto(index)
    tab.get_by_label("Search").focus()
    tab.keyboard.type("bo jak")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(tab.locator("h1")).to_have_text("Bo")
    with browser.new_page(java_script_enabled=False) as plain:
        plain.goto(index)
        expect(plain.locator(".people a:visible")).to_have_count(5)
        expect(plain.locator("form")).to_be_hidden()


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1100, "light")])
def test_pages_fit_the_screen_and_axe_finds_nothing(tab, output, width, scheme):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme)
    pages = ["site/index", "gm/town/aba", "site/fort/bo", "site/sky"]
    if scheme == "dark":
        pages += ["site/rules-skein", "site/rules-ept", "site/rules-chart", "gm/index"]
    else:
        pages += ["site/town/shy", "site/about", "site/rules-world"]
    for name in pages:
        tab.goto((output / f"{name}.html").as_uri())
        assert tab.evaluate("document.documentElement.scrollWidth") <= width, name
        results = Axe().run(tab)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize(("page", "words"), [("zed.svg", "text"), ("zed.html", ".chart p")])
def test_no_words_on_a_crowded_chart_overlap(tab, output, page, words):
    tab.goto((output / "site/town" / page).as_uri())
    tab.evaluate("document.fonts.ready")
    measure = """nodes => nodes.map(node => {
        const range = document.createRange();
        range.selectNodeContents(node);
        const box = range.getBoundingClientRect();
        return [box.left, box.right, box.top + 1, box.bottom - 1];
    })"""
    boxes = tab.eval_on_selector_all(words, measure)
    assert len(boxes) >= 12
    for a, b in combinations(boxes, 2):
        assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2]


def test_the_browser_prints_two_pages_and_no_secret(tab, output):
    tab.goto((output / "gm/town/aba.html").as_uri())
    pages = pypdfium2.PdfDocument(tab.pdf(prefer_css_page_size=True))
    assert len(pages) == 2
    assert not any("Naps" in page.get_textpage().get_text_range() for page in pages)


def test_serve_reloads_on_a_save_shows_an_error_and_recovers(tab, project):
    path = project.write("content/casts/x/a.yaml", "name: First\nsecrets: Naps.\n")
    with project.spawn("serve --port 0 --no-pdf") as server:
        try:
            address = next(
                m[0] for line in server.stderr if (m := re.search(r"http://[\d.:]+", line))
            )
            tab.goto(f"{address}/_gm/x/a.html")
            expect(tab.locator(".secrets")).to_contain_text("Naps.")
            assert tab.request.get(address, headers={"Host": "other.example"}).status == 403
            tab.goto(f"{address}/x/a.html")
            project.write(path, "name: Second\nagee: 3\n")
            expect(tab.get_by_role("alert")).to_contain_text("a.yaml:2:", timeout=30_000)
            expect(tab.locator("h1")).to_have_text("First")
            project.write(path, "name: Third\n")
            expect(tab.locator("h1")).to_have_text("Third", timeout=30_000)
            expect(tab.get_by_role("alert")).to_have_count(0)
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=30)[1]
