"""Notes that were written in Obsidian, Google Docs or Homebrewery."""

import base64
import io
import random
import re
import subprocess

import pytest
from app_helpers import everything_in, pdf_pages, text_of
from markup_helpers import converted
from PIL import Image

INN = """# The Inn

Beer is cheap. ^price

- Soup
- Bread ^loaf

## Cellar

Damp, says [[town/vara|zzqlabel]]. %%zzqcomment%% See [below](#attic).

### Vault

Dry.

## Attic

Dusty.

## GM only

zzqsection ^aside
"""


def main_of(project, page):
    return re.search(r"(?s)<main.*</main>", project.read(f"output/{page}.html"))[0]


def published(project):
    return b" ".join(everything_in(project / "output/site")).decode(errors="replace")


@pytest.mark.parametrize(
    "text",
    [
        "2d6*10 coins and 3d6*100",
        "(1+2)*3 and (4+5)*(6+7)",
        "Body*2 and Mind*3, or 2*level and 3*level",
        "L*W*H, or a*b and c*d",
        "2 * 3 and 4 *5 and 6 *7",
        "2d6* 10 and 3d6* 100",
        "2**3 and 3**2",
        "d6_1 and d6_2, x==1 and y==2",
    ],
)
def test_arithmetic_prints_as_typed(text):
    for place in ("{}", "- {}", "## {}", "|a|\n|-|\n|{}|", "[[Arjan|{}]]", "*a* **{}**", "`{}`"):
        assert text in converted(place.format(text))[0].text, place


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("*roll 2d6*10 now*", "<em>roll 2d6*10 now</em>"),
        ("*Body*12 and **Mind**9", "<em>Body</em>12 and <strong>Mind</strong>9"),
        ("un*believ*able hi*Tlakán*", "un<em>believ</em>able hi<em>Tlakán</em>"),
        ("Scene 2 *0:15, 30 min*", "Scene 2 <em>0:15, 30 min</em>"),
        ("***a** b*", "<em><strong>a</strong> b</em>"),
        ("a<br>b<BR />c `<br>` <i>", "a<br>\nb<br>\nc <code>&lt;br&gt;</code> &lt;i&gt;"),
        ("{{x}} is 2 ^3", "{{x}} is 2 ^3"),
    ],
)
def test_inline_marks(text, expected):
    assert converted(text)[0] == f"<p>{expected}</p>"


def test_a_cell_can_hold_a_line_break():
    assert "<td>2 a night<br>\n9 a week</td>" in converted("|a|\n|-|\n|2 a night<br>9 a week|")[0]


def test_homebrewerys_blocks_are_boxes():
    text = "{{wide\n{{descriptive\n##### A\n*b* {{x}}\n}}\n}}\n\\column\n{{note c}}\n`\\page`"
    assert converted(text)[0].replace("\n", "") == (
        '<div><div class="callout"><h2 id="a">A</h2><p><em>b</em> {{x}}</p></div></div>'
        '<div class="column-break"></div><div class="callout"><p>c</p></div>'
        "<p><code>\\page</code></p>"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "[[/r 1d20+3]], [[2d6]] or [[/roll 2d6[fire] # a]]{burn}",
            "1d20+3, 2d6 or burn (2d6[fire])",
        ),
        (r"\[\[2d6 \+ 1\]\] R\&D \<b\>", "2d6 + 1 R&amp;D &lt;b&gt;"),
        ("a {{color:red b {{pen c}}}}\n{{pageNumber,auto}}\n{{footnote D | E}}\n:", "a b c"),
        ("`{{color:red b}}` {a: b}", "<code>{{color:red b}}</code> {a: b}"),
        ("[a](inn) {position:absolute,top:0}", '<a href="inn.html">a</a>'),
        ("**Armor** :: 4\nHits :: 18", "<strong>Armor</strong> 4<br>\nHits: 18  "),
    ],
)
def test_dice_and_styling_become_plain_words(text, expected):
    assert converted(text) == (f"<p>{expected}</p>", [])


@pytest.mark.parametrize(
    ("above", "title", "expected"),
    [("", "The Brew", "The Brew"), ("", "''", "Ale"), ("---\ntags: a\n---\n", "b", "Ale")],
)
def test_homebrewerys_opening_fences_are_front_matter(project, above, title, expected):
    fences = (
        f"```metadata\ntitle: {title}\ndescription: zzq\ntags: []\n```\n\n```css\n.zzq {{}}\n```"
    )
    project.write("content/pages/a.md", f"{above}{fences}\n\n# Ale\n[[gone]]\n")
    line = 12 + above.count("\n")
    assert f"pages/a.md:{line}:" in project.run("build --no-pdf").err
    assert f">{expected}</h1>" in main_of(project, "site/a")
    assert "zzq" not in published(project) + main_of(project, "gm/a")


def test_google_docs_headings_and_contents(project):
    lines = [r"# **Day 3 \- 2\*3\*4** {#day-3---2}", "[Day](#day-3---2) [Arrival 1](#zzq)"]
    project.write("content/pages/a.md", "\n\n".join([*lines, "## **Arrival** {#zzq}"]))
    assert "warning" not in project.run("build --no-pdf").err
    page = main_of(project, "site/a")
    assert "Day 3 - 2*3*4 Day Arrival 1 Arrival" in text_of(page)
    assert ('href="#arrival"' in page, 'id="arrival"' in page, "zzq" in page) == (True, True, False)


def test_paper_shows_what_is_ticked_and_a_pictures_width(project):
    project.write("content/pages/a.md", "- [ ] Ask\n- [x] Pay\n\n![[b.png|96]]")
    Image.new("RGB", (900, 300)).save(project / "content/pages/b.png")
    project.run("print page a")
    (pdf,) = (project / "output/print").rglob("*.pdf")
    assert pdf_pages(pdf)[0].count("×") == 1
    listed = subprocess.run(["pdfimages", "-list", pdf], capture_output=True, text=True, check=True)
    columns = listed.stdout.splitlines()[2].split()
    assert columns[3] == columns[12]  # 96 CSS pixels are an inch, so its width is its resolution.


def test_homebrewerys_page_break_starts_a_page(project):
    project.write("content/pages/a.md", "# A\nFirst\n\\page\nSecond\n")
    project.run("print page a")
    (pdf,) = (project / "output/print").rglob("*.pdf")
    assert [re.findall("First|Second", page) for page in pdf_pages(pdf)] == [["First"], ["Second"]]


def test_line_breaks_are_kept_once_the_setting_asks(project):
    project.write("content/pages/a.md", "**Body** 12\n**Mind** 9<br>\nEnd\n")
    project.write("content/casts/town/b.yaml", "name: B\nnotes: |\n  Body 12\n  Mind 9\n")
    for setting, breaks in (("false", 0), ("true", 1)):
        project.write("content/site.yaml", f"line-breaks: {setting}\n")
        project.run("build --no-pdf")
        assert main_of(project, "site/a").count("<br>") == 1 + breaks
        assert main_of(project, "site/town/b").count("Body 12<br>") == breaks


def test_embeds_show_what_each_audience_may_see_and_follow_changes(project):
    project.write("content/casts/town/vara.yaml", "name: Zzqvara\nvisibility: hidden\n")
    project.write("content/casts/town/b.yaml", "name: B\nnotes: '![[inn#Cellar]]'\n")
    project.write("content/pages/inn.md", INN)
    project.write("content/pages/GM/plot.md", "# Zzqplot\n\nzzqhidden\n")
    project.write("content/pages/part.md", "![[inn#Cellar]]\n\n![[inn#^loaf]]\n\n[[inn#^price]]")
    project.write("content/pages/whole.md", "![[inn]] ![[plot]] ![[inn#GM only]] ![[inn#^aside]]")
    project.run("build --no-pdf")

    part = main_of(project, "site/part")
    assert "Cellar Damp, says someone. See below . Vault Dry. Bread The Inn" in text_of(part)
    block = re.search(r'href="inn.html#(block-\w+)"', part)[1]
    assert f'<p id="{block}">Beer is cheap.</p>' in main_of(project, "site/inn")
    assert 'href="../inn.html#attic"' in main_of(project, "site/town/b")
    assert "Dusty." in main_of(project, "site/whole")
    assert "zzq" not in published(project).lower()
    whole = main_of(project, "gm/whole")
    assert (whole.count("zzqhidden"), whole.count("zzqsection")) == (1, 3)

    project.write("content/pages/inn.md", INN.replace("Damp", "Flooded"))
    project.run("build --no-pdf")
    assert all("Flooded" in main_of(project, f"site/{page}") for page in ("part", "town/b"))
    project.write("content/pages/inn.md", f"---\nvisibility: hidden\n---\n{INN}")
    project.run("build --no-pdf")
    assert not re.search("Damp|Flooded|Beer", published(project))


def test_embeds_that_loop_or_multiply_end(project):
    project.write("content/pages/a.md", "Alpha\n\n![[b]]\n\n![[a]]")
    project.write("content/pages/b.md", "Beta\n\n![[a]]")
    project.write("content/pages/p2.md", "Leaf")
    for number in range(2):
        project.write(f"content/pages/p{number}.md", "Leaf " + f"![[p{number + 1}]] " * 20)
    project.run("build --no-pdf")
    assert re.findall("Alpha|Beta", main_of(project, "site/a")) == ["Alpha", "Beta"]
    assert main_of(project, "site/p0").count("Leaf") == 201


def test_a_pasted_picture_is_shown_without_its_metadata(project):
    exif = Image.Exif()
    exif[0x010E] = "zzqplace"
    noise = Image.frombytes("RGB", (600, 500), random.Random(1).randbytes(900_000))
    noise.save(data := io.BytesIO(), "PNG", exif=exif)
    address = f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"
    assert len(address) > 1_000_000
    project.write("content/pages/a.md", f"![][image1]\n\n[image1]: <{address}>\n")
    assert "warning" not in project.run("build --no-pdf").err
    shown = project / "output/site" / re.search('src="(.*?)"', main_of(project, "site/a"))[1]
    assert (Image.open(shown).size, b"zzq" in shown.read_bytes()) == ((600, 500), False)


def test_a_picture_that_cannot_be_shown_is_a_short_warning(project):
    long = "A" * 9000
    lines = ["![a](gone.png)", f"![a](data:image/png;base64,{long})", f"[a](data:text/{long})"]
    project.write("content/pages/a.md", "\n".join([*lines, f"[a](about#{long})"]))
    said = project.run("build --no-pdf").err
    assert set(re.findall(r"pages/a\.md:(\d)", said)) == set("1234")
    assert max(map(len, said.splitlines())) < 250
    assert main_of(project, "site/a").count("(no picture)") == 2
