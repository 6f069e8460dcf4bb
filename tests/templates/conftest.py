"""A real browser, and a small site for it to visit."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from app_helpers import Folder
from PIL import Image

from tools.machine import CHROMIUM, chromium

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
    if CHROMIUM is None and not os.environ.get("REQUIRE_BROWSER"):
        pytest.skip("the browser tests need Chromium on the PATH, or its path in CHROMIUM")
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
