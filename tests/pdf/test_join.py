"""Joined PDFs, read back by qpdf and by PDFium."""

import tracemalloc
from itertools import count

import pikepdf
import pypdfium2
import pytest
from pdf_helpers import ENGINES, job, page_texts, pictures, png

from generator.pdf.job import content_hash
from generator.pdf.join import Part, join

ADDRESS = "https://a.invalid/a(b)/1%200%20R"
RICH = f"""<h1>NAME</h1><a href="{ADDRESS}">out</a> <a href="#end">on</a>
<img src="a.png" alt="a ( 1 0 R"><p style="opacity: .5">pale</p>
<table><tr><th>a<td><td></table><p class=next id=end>end"""


@pytest.fixture
def part(printer, tmp_path):
    numbers = count()

    def make(body, engine, bookmark="", **fields):
        path = tmp_path / f"{next(numbers)}.pdf"
        images = {"a.png": png("red")}
        printer.submit(job(body, engine=engine, path=path, images=images, **fields)).result()
        return Part(path, bookmark)

    return make


@pytest.fixture
def joined(tmp_path):
    def make(parts, sides="double"):
        digest = join(iter(parts), "Hrü’ü (all)", target := tmp_path / "all.pdf", sides=sides)
        assert digest == content_hash(target.read_bytes())
        with pikepdf.open(target, attempt_recovery=False) as pdf:
            assert pdf.check_pdf_syntax() == []
            assert all(page.obj.Parent.objgen == pdf.Root.Pages.objgen for page in pdf.pages)
        return target

    return make


def test_parts_from_both_engines_look_and_link_as_they_did(part, joined, both_engines):
    parts = [part(RICH.replace("NAME", e), e, tagged=True) for e in ENGINES * 2]
    whole = joined(parts)
    assert pictures(whole) == [page for one in parts for page in pictures(one.path)]
    assert page_texts(whole) == [page for one in parts for page in page_texts(one.path)]
    with pikepdf.open(whole) as pdf:
        assert (pdf.docinfo.Title, pdf.Root.Lang, pdf.pdf_version) == ("Hrü’ü (all)", "en", "1.7")
        assert "/StructTreeRoot" not in pdf.Root
        for front in range(0, 8, 2):
            out, on = pdf.pages[front].Annots
            assert out.A.URI == ADDRESS
            assert on.Dest[0].objgen == pdf.pages[front + 1].obj.objgen
        assert len({link.objgen for page in pdf.pages[::2] for link in page.Annots}) == 8
    for one in parts:
        with pikepdf.open(one.path) as pdf:
            assert pdf.pdf_version <= "1.7"


@pytest.mark.parametrize(
    ("duplex", "texts", "starts"),
    [(True, ["a", "", "b", "c", "d", ""], [0, 4]), (False, ["a", "b", "c", "d"], [0, 3])],
)
def test_duplex_order_and_bookmarks(part, joined, engine, duplex, texts, starts):
    parts = [
        part("a", engine, "Móra (1) \\"),
        part("b<p class=next>c", engine),
        part("d", engine, "Жук", paper="letter", landscape=True),
    ]
    whole = joined(parts, "double" if duplex else "single")
    assert page_texts(whole) == texts
    pages = pypdfium2.PdfDocument(whole)
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in pages.get_toc()]
    assert marks == list(zip(["Móra (1) \\", "Жук"], starts, strict=True))
    assert pages[len(texts) - 1].get_size() == (792, 612)
    with pikepdf.open(whole) as pdf:
        sides = pdf.Root.ViewerPreferences.Duplex
        assert sides == ("/DuplexFlipLongEdge" if duplex else "/Simplex")


def test_what_parts_have_in_common_is_held_once(part, joined, engine):
    parts = [part(f'{word}<img src="a.png">', engine) for word in ("ab", "abba", "abab")]
    with pikepdf.open(joined(parts)) as pdf:
        streams = [one for one in pdf.objects if isinstance(one, pikepdf.Stream)]
        assert sum("/Length1" in stream for stream in streams) == 1
        assert sum(stream.get("/Subtype") == "/Image" for stream in streams) == 1


def test_the_same_parts_give_the_same_bytes(part, joined, engine):
    first, second = (joined([part(RICH, engine, "a")] * 2).read_bytes() for _ in range(2))
    assert first == second


def test_a_lone_part_stays_tagged(part, joined):
    def tags(path):
        def below(tag):
            kids = tag.K if isinstance(tag.K, pikepdf.Array) else [tag.K]
            for kid in kids:
                if isinstance(kid, pikepdf.Dictionary) and "/S" in kid:
                    assert kid.P.objgen == tag.objgen
                    page = pikepdf.Page(kid.Pg).index if "/Pg" in kid else None
                    yield str(kid.S), str(kid.get("/Alt")), page
                    yield from below(kid)

        with pikepdf.open(path) as pdf:
            assert pdf.Root.MarkInfo.Marked and pdf.Root.StructTreeRoot.ParentTree.Nums
            return list(below(pdf.Root.StructTreeRoot))

    lone = part(RICH, "weasyprint", "a", tagged=True)
    assert {("/H1", "None", 0), ("/Figure", "a ( 1 0 R", 0)} <= set(tags(lone.path))
    assert tags(joined([lone])) == tags(lone.path)


def test_the_whole_is_never_held_in_memory(part, engine, tmp_path):
    link = part(f'<a href="https://a.invalid/{"a" * 50_000}">a</a>', engine)
    tracemalloc.start()
    join([link] * 200, "a", tmp_path / "all.pdf", sides="double")
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (tmp_path / "all.pdf").stat().st_size > 10_000_000 > most
