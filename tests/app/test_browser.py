"""The site in a real browser."""

import os
import re
import signal
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pypdfium2
import pytest
from app_helpers import Folder
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tools.machine import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("REQUIRE_BROWSER"),
    reason="the browser tests need Chromium on the PATH, or its path in CHROMIUM",
)
MARKDOWN = """\
By the ==gate==.[^1] %%Cook spies.%%

> [!info] Prices
> A bed is dear.

> [!secret]
> Cellar opens.

- [x] Pay

| Weapon | Damage | Cost | Weight | Reach | Availability | Remarks |
|---|:-:|--:|---|---|---|---|
| Sword | 1d6 | 10 | Middling | Short | Everywhere | Needs oiling every day |

```
a block
```

[^1]: The eastern one.
"""
NOTES = "notes: |\n" + "".join(f"  {line}\n" for line in MARKDOWN.splitlines())
CROWDED = (
    "chart: {tuleng: 1, uletl: 2, riruchel: 92, shichel: 20, ziruna: 50, gayel: 51, kashi: 140,"
    " ascendant: 300, mid-heaven: 301}\n"
)
FILES = {
    "town/zed": "name: Zed\ndeity: Hrü'ü\nrank: low\nskills: {singing: 3}\nties: aba\n" + CROWDED,
    "town/aba": "name: Ába\ndeity: Hnalla\nrank: high\nskills: {singing: 3, missile-use: 3}\n"
    "secrets: Naps **daily**.\nnotes: Kind. %%Snores.%%\n",
    "town/ada": "name: Ada\ndeity: Hnalla\nrank: low\nskills: {priestcraft: 3}\n" + NOTES,
    "town/shy": "name: Shy\nvisibility: brief\nclan: Sea Blue\nsystem: ept\nprofession: priest\n",
    "town/cast": "title: Locals\n",
    "fort/cast": "title: Locals\npaper: letter\n",
    "fort/bo": "name: Bo\nsystem: ept\nlevel: 4\nrank: very-high\ncity: Jakalla\n"
    "profession: priest\nspells: [Paralysis]\n",
    "fort/lukasz": "name: Łukasz Nessi\nskills: {magic: 3}\n",
    "fort/ssita": "name: Ssitá\nskills: {magic: 3}\n",
}
EVERYONE = ["Ába", "Ada", "Bo", "Łukasz Nessi", "Shy", "Ssitá", "Zed"]


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("browser"))
    for name, text in FILES.items():
        project.write(f"content/casts/{name}.yaml", text)
    Image.new("RGB", (60, 80), "tan").save(project / "content/casts/fort/ssita.png")
    project.write("content/site.yaml", "url: example.org/game\n")
    project.write("content/pages/inn.md", f"# The Inn\n{MARKDOWN}")
    for number in range(30):
        project.write(f"content/pages/Old places/place {number}.md", f"# Place {number}\nQuiet.")
    project.run("build --no-pdf")
    return project / "output"


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("party"))
    project.run("roll party -n 10 --system ept --seed 5 --cast ten --paper letter --no-pdf")
    return [
        chart.with_suffix(".html") for chart in sorted(project.root.glob("output/gm/ten/*.svg"))
    ]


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


def visit(tab, output, name, query=""):
    tab.goto((output / f"{name}.html").as_uri() + query)


def search(tab, words):
    tab.get_by_label("Search").fill(words)
    return shown(tab)


def printed(tab):
    pages = pypdfium2.PdfDocument(tab.pdf(prefer_css_page_size=True))
    return [page.get_textpage().get_text_range() for page in pages], round(pages[0].get_width())


def test_search_filters_sorting_and_links(tab, home):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(f"{home}/index.html")
    assert shown(tab) == EVERYONE
    tab.get_by_text("Filter and sort").click()
    tab.select_option("[name=rank]", "Low")
    expect(tab.locator("[name=deity] option")).to_have_text(["Any", "Hnálla (1)", "Hrü'ü (1)"])
    tab.select_option("[name=skill]", "Singing")
    expect(tab).to_have_url(f"{home}/index.html?rank=Low&skill=Singing")
    tab.reload()
    assert shown(tab) == ["Zed"]
    expect(tab.locator("output")).to_have_text("1 of 7 people · Rank: Low · Skill: Singing")
    tab.get_by_role("button", name="At random").click()
    expect(tab.locator("h1")).to_have_text("Zed")
    tab.locator(".tie a").click()
    tab.get_by_role("link", name="Next: Ada").click()
    tab.get_by_role("link", name="Temple of Hnálla").click()
    expect(tab.locator("output")).to_have_text("2 people")
    tab.goto(f"{home}/index.html?sort=rank")
    assert shown(tab) == ["Bo", "Ába", "Łukasz Nessi", "Ssitá", "Ada", "Zed", "Shy"]
    assert all(url.startswith(home) for url in requests)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("HRUU", ["Zed"]),
        ("ssi", ["Ssitá", "Łukasz Nessi"]),
        ("miss", ["Ába"]),
        ("hnalla,singing, ", ["Ába"]),
        ("lukasz", ["Łukasz Nessi"]),
        ("ŁUKASZ", ["Łukasz Nessi"]),
        ("priest", ["Bo", "Ada"]),
        ("paraly", ["Bo"]),
        ("naps", []),
    ],
)
def test_search_puts_names_first_and_matches_other_words_at_their_start(tab, output, words, found):
    visit(tab, output, "site/index")
    assert search(tab, words) == found


def test_only_the_gm_finds_secrets(tab, output):
    visit(tab, output, "gm/index")
    assert search(tab, "naps daily") == ["Ába"]
    assert not any("Naps" in p.read_text("utf-8") for p in output.glob("site/**/*.html"))


def test_professions_and_spells_are_in_filters_and_cards(tab, output):
    for query in ("?profession=priest", "?spell=Paralysis"):
        visit(tab, output, "site/index", query)
        assert shown(tab) == ["Bo"]
        expect(tab.locator(".people li")).to_contain_text("Priest, with Paralysis")
    visit(tab, output, "site/fort/bo")
    on_the_sheet = tab.locator(".spells th").evaluate_all(
        "all => all.map(th => th.querySelector('button').lastChild.data)"
    )
    assert len(on_the_sheet) > 1
    visit(tab, output, "site/fort/index")
    offered = tab.locator("[name=spell] option").all_text_contents()
    assert sorted(offered[1:]) == sorted(name.strip() for name in on_the_sheet)


def test_casts_with_one_title_stay_apart(tab, output):
    visit(tab, output, "site/index")
    tab.get_by_text("Filter and sort").click()
    tab.select_option("[name=cast]", label="Locals (fort) (3)")
    assert shown(tab) == ["Bo", "Łukasz Nessi", "Ssitá"]


@pytest.mark.parametrize(("page", "key"), [("index", "Clan"), ("town/index", "Spell")])
def test_a_filter_that_the_page_lacks_is_named_and_matches_nobody(tab, output, page, key):
    visit(tab, output, f"site/{page}", f"?{key.lower()}=<b>Gone")
    assert shown(tab) == []
    expect(tab.locator("output")).to_contain_text(f"{key}: <b>Gone")


def test_typing_seldom_changes_the_address(tab, output):
    tab.clock.install(time=0)
    tab.clock.pause_at(1)
    visit(tab, output, "site/index")
    tab.evaluate("() => { window.saved = []; history.replaceState = (...a) => saved.push(a[2]) }")
    tab.get_by_label("Search").press_sequentially("singing")
    tab.clock.run_for(1000)
    assert tab.evaluate("saved") == ["?q=singing"]


def test_a_long_list_is_drawn_whole_once_typing_stops(tab, project):
    project.run("roll npcs -n 100 --seed 1 --no-pdf")
    tab.clock.install(time=0)
    tab.clock.pause_at(1)
    visit(tab, project / "output", "site/index")
    everyone = shown(tab)
    assert search(tab, "zzz") == []
    assert len(search(tab, "")) < len(everyone) == 100
    tab.clock.run_for(1000)
    assert shown(tab) == everyone


def test_back_and_show_everyone_keep_the_readers_place(tab, home):
    tab.goto(f"{home}/index.html")
    tab.get_by_text("Filter and sort").click()
    tab.select_option("[name=sort]", "rank")
    tab.select_option("[name=rank]", "Low")
    tab.get_by_text("Filter and sort").click()
    search(tab, "zed")
    tab.locator(".people a").click()
    expect(tab.locator("h1")).to_have_text("Zed")
    tab.go_back()
    assert shown(tab) == ["Zed"]
    expect(tab.locator(".filters")).to_be_hidden()
    tab.get_by_role("button", name="Show everyone").press("Enter")
    expect(tab.get_by_label("Search")).to_be_focused()
    assert len(shown(tab)) == 7 and shown(tab)[0] == "Bo"


def test_the_site_works_by_keyboard_and_without_scripts(tab, browser, output):
    visit(tab, output, "site/index")
    tab.get_by_label("Search").focus()
    tab.keyboard.type("bo jak")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(tab.locator("h1")).to_have_text("Bo")
    with browser.new_page(java_script_enabled=False) as plain:
        visit(plain, output, "site/index")
        expect(plain.locator(".people a:visible")).to_have_count(7)
        expect(plain.locator("form")).to_be_hidden()
        visit(plain, output, "site/town/zed")
        expect(plain.locator("button:visible")).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1100])
def test_pages_fit_the_screen_and_axe_finds_nothing(tab, output, width, scheme):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(color_scheme=scheme)
    pages = ["gm/index", "gm/town/ada", "site/fort/bo", "gm/inn"]
    if (width, scheme) in [(360, "dark"), (1100, "light")]:
        pages += ["gm/town/aba", "site/town/shy", "gm/all_pages", "site/temple-hnalla"]
    else:
        pages += ["site/town/zed", "site/sky", "site/rules-ept"]
    for name in pages:
        visit(tab, output, name)
        tab.evaluate("document.querySelector('.finder details')?.setAttribute('open', '')")
        assert tab.evaluate("document.documentElement.scrollWidth") <= width, name
        results = Axe().run(tab)
        assert results.violations_count == 0, name + results.generate_report()


def test_a_phone_shows_the_fight_first_and_the_chart_large(tab, party):
    tab.set_viewport_size({"width": 360, "height": 640})
    for page in party:
        tab.goto(page.as_uri())
        box = tab.locator(".fight .big").bounding_box()
        assert box["y"] + box["height"] < 600
        size = tab.locator(".astrolabe .name").first.evaluate(
            "name => parseFloat(getComputedStyle(name).fontSize)"
        )
        assert size * tab.locator(".astrolabe").bounding_box()["width"] / 1024 > 11.5


def test_a_wide_table_scrolls_by_keyboard(tab, output):
    tab.set_viewport_size({"width": 360, "height": 640})
    for name in ("site/inn", "site/town/ada"):
        visit(tab, output, name)
        tab.locator(".wide").press("ArrowRight")
        tab.wait_for_function("document.querySelector('.wide').scrollLeft > 0")
        expect(tab.get_by_role("cell", name="1d6")).to_have_css("text-align", "center")


def test_pages_in_folders_are_two_clicks_away(tab, output):
    visit(tab, output, "gm/town/zed")
    assert "Place 29" not in tab.content()
    tab.get_by_role("link", name="All pages").click()
    tab.get_by_role("link", name="Place 29").click()
    tab.get_by_role("link", name="Old places").click()
    expect(tab.locator(":target")).to_have_text("Old places")
    assert not (output / "site/all_pages.html").exists()


def test_the_page_tells_every_alignment_once(tab, output):
    visit(tab, output, "site/town/zed")
    count = tab.locator(".astrolabe .numbers text").count()
    numbers = tab.locator(".reading p:not(.lesser) .number").all_text_contents()
    assert count > 4 and numbers == [str(number + 1) for number in range(count)]
    expect(tab.locator(".bodies tr", has_text="Káshi")).to_contain_text("Vimúhla140°")


@pytest.mark.parametrize(("name", "points"), [("town/aba", 595), ("fort/bo", 612)])
def test_the_browser_prints_two_pages_of_the_casts_paper_and_no_secret(tab, output, name, points):
    visit(tab, output, f"gm/{name}")
    pages, width = printed(tab)
    assert (len(pages), width) == (2, points)
    assert not re.search("Naps|Snores|The nine bodies", "".join(pages))


def test_a_party_of_ten_have_light_pages_that_print_on_two_sides(tab, party):
    assert len(party) == 10
    for page in party:
        tab.goto(page.as_uri())
        assert page.stat().st_size < 60_000
        assert len(printed(tab)[0]) == 2, page.name


def test_the_horoscope_prints_on_one_page(tab, output):
    visit(tab, output, "gm/town/zed")
    tab.evaluate("() => { window.print = () => {} }")
    tab.get_by_role("button", name="Print the horoscope").click()
    [page], _ = printed(tab)
    assert "The nine bodies" in page and "In a fight" not in page
    assert len(printed(tab)[0]) == 2


def test_only_the_hosted_site_gives_its_address(tab, output):
    def preview(name):
        visit(tab, output, name)
        assert tab.locator("[property='og:type']").count() == 1
        tags = tab.locator("[property='og:url'], [property='og:image']").all()
        return [tag.get_attribute("content") for tag in tags]

    site = "https://example.org/game/"
    assert preview("gm/index") == preview("gm/fort/ssita") == []
    assert preview("site/index") == [site, f"{site}assets/link-preview.png"]
    assert (output / "site/assets/link-preview.png").exists()
    address, image = preview("site/fort/ssita")
    assert address == f"{site}fort/ssita.html"
    assert Image.open(output / "site" / image.removeprefix(site)).size == (60, 80)


def test_serve_downloads_reloads_shows_mistakes_and_recovers(tab, project):
    path = project.write("content/casts/x/a.yaml", "name: First\nsecrets: Naps.\n")
    with project.spawn("serve --port 0") as server:
        try:
            address = next(
                m[0] for line in server.stderr if (m := re.search(r"http://[\d.:]+", line))
            )
            tab.goto(f"{address}/_gm")
            tab.get_by_role("link", name="First").click(timeout=60_000)
            expect(tab.locator(".secrets")).to_contain_text("Naps.")
            assert tab.request.get(address, headers={"Host": "other.example"}).status == 403
            tab.goto(f"{address}/x/a.html")
            for button, name in [("Sheet (PDF)", "a.pdf"), ("Chart (SVG)", "a.svg")]:
                with tab.expect_download() as download:
                    tab.get_by_role("link", name=button).click()
                assert download.value.suggested_filename == name
            project.write(path, "name: Second\nagee: 3\n")
            expect(tab.get_by_role("alert")).to_contain_text("a.yaml:2:", timeout=30_000)
            expect(tab.locator("h1")).to_have_text("First")
            expect(tab.get_by_role("alert")).to_be_in_viewport()
            assert tab.get_by_role("alert").bounding_box()["y"] > 300
            project.write(path, "name: Third\nnotes: Met [[Nobody]].\n")
            expect(tab.locator("h1")).to_have_text("Third", timeout=30_000)
            expect(tab.locator("details[role=status]")).to_contain_text("Nobody")
            expect(tab.get_by_role("alert")).to_have_count(0)
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=30)[1]
