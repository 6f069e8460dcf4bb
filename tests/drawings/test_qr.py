"""QR codes, read from pictures of the PDFs."""

import pypdfium2
import pytest
import zxingcpp
from app_helpers import Folder

SITE = "https://example.org/our%20game/"
DOTS_A_MILLIMETRE = 6
DOTS_A_POINT = DOTS_A_MILLIMETRE * 25.4 / 72
FILES = {
    "cast": "kind: party\nprint: [sheets, table]\npaper: letter\n",
    # One with no alignments has the largest chart, which leaves the least room.
    "ada": "name: Ada\nsystem: ept\nchart: {tuleng: 0, uletl: 20, riruchel: 40, shichel: 60,"
    " ziruna: 75, gayel: 197, kashi: 218, ascendant: 283, mid-heaven: 346}\n",
    "shy": "name: Shy\nvisibility: brief\n",
    "spy": "name: Spy\nvisibility: hidden\n",
    "met": "name: Met\nvisibility: known\n",
    "sly": "name: Sly\ncover: {name: Potter}\n",
}


def scan(path):
    pages = pypdfium2.PdfDocument(path.read_bytes())
    pictures = (page.render(DOTS_A_POINT, grayscale=True) for page in pages)
    return [
        code
        for picture in pictures
        for code in zxingcpp.read_barcodes(picture.to_pil(), zxingcpp.BarcodeFormat.QRCode)
    ]


def addresses(path):
    return [code.text for code in scan(path)]


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    project = Folder(tmp_path_factory.mktemp("qr"))
    project.write("content/site.yaml", "url: example.org/our game\n")
    for name, text in FILES.items():
        project.write(f"content/casts/band/{name}.yaml", text)
    project.run("build")
    return project


@pytest.mark.parametrize(
    "name", ["site/band/ada.pdf", "print/band/sheets.pdf", "print/band/table.pdf"]
)
def test_only_someone_with_a_full_public_page_has_a_code(hosted, name):
    (code,) = scan(hosted / f"output/{name}")
    assert code.text == f"{SITE}band/ada.html"
    assert (hosted / "output/site" / code.text.removeprefix(SITE)).is_file()
    assert abs(code.position.top_right.x - code.position.top_left.x) >= 15 * DOTS_A_MILLIMETRE


def test_a_cover_is_not_given_away_by_a_missing_code(hosted):
    assert addresses(hosted / "output/site/band/potter.pdf") == [f"{SITE}band/potter.html"]


def test_a_code_stands_clear_of_a_casters_reading(project):
    project.write("content/site.yaml", "url: example.org\n")
    project.write(
        "content/casts/town/bo.yaml", "name: Bo\nsystem: ept\nprofession: priest\nlevel: 8\n"
    )
    project.run("build")
    sheet = project / "output/site/town/bo.pdf"
    (code,), back = scan(sheet), pypdfium2.PdfDocument(sheet.read_bytes())[1]
    first, last, scale = code.position.top_left, code.position.bottom_right, DOTS_A_POINT
    bottom, top = (back.get_height() - corner.y / scale for corner in (last, first))
    text = back.get_textpage()
    assert "Spells" in text.get_text_range()
    assert text.get_text_bounded(first.x / scale, bottom, last.x / scale, top) == ""


def test_a_code_follows_the_address_and_the_persons_visibility(project):
    ada, sheet = "content/casts/town/ada.yaml", project / "output/gm/town/ada.pdf"
    project.write(ada, FILES["ada"])
    project.run("build")
    assert addresses(sheet) == []
    longest = f"https://example.org/{'long/' * 34}"
    project.write("content/site.yaml", f"url: {longest}\n")
    project.run("build")
    assert addresses(sheet) == [f"{longest}town/ada.html"]
    assert len(pypdfium2.PdfDocument(sheet.read_bytes())) == 2
    project.set(ada, "visibility", "hidden")
    project.run("build")
    assert addresses(sheet) == []
