"""PlutoPrint, inside a worker process. Nothing else imports it."""

import io
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from urllib.parse import quote
from zlib import crc32

import plutoprint

from generator.pdf import fonts
from generator.pdf.files import ASSETS, BASE, OwnFiles
from generator.pdf.job import Job, Style
from generator.pdf.render import Layout, page_rules

# WeasyPrint's own, for a style sheet that sets none.
_MARGINS = plutoprint.PageMargins(*[75 * plutoprint.UNITS_PX] * 4)
_UNREADABLE = re.compile(r"Unable to load \w+ '(.*)': ")
# It fills a first column to the end of the document, and adds a page for whatever overhangs one.
_BEYOND_IT = """
.in-columns { columns: auto !important; margin: 0 12mm !important }
.overhanging { display: none !important }
"""
# Under a steady name, so that Fontconfig keeps one cache file for them and not one for each run.
_FONTCONFIG = """<fontconfig>
<include ignore_missing="yes">fonts.conf</include>
<remap-dir as-path="/tekumel-handouts" salt="{salt}">{folder}</remap-dir>
</fontconfig>"""


class _Fetcher(plutoprint.ResourceFetcher):
    files: OwnFiles

    def fetch_url(self, url: str) -> plutoprint.ResourceData:
        data, kind = self.files.fetch(url) or (b"", "")
        return plutoprint.ResourceData(data, kind, "utf-8")


@cache
def _install_built_in_fonts() -> bool:
    """PlutoPrint keeps an installed font from one document to the next, but loads an @font-face
    afresh for each, which makes a sheet take half as long again. This is tried only on Linux."""
    if sys.platform != "linux":
        return False
    folder = Path(tempfile.mkdtemp())
    (folder / "faces").mkdir()
    faces = fonts.cut_faces(fonts.BUILT_IN_FONTS.items(), None)
    for name, data in faces.items():
        (folder / name).write_bytes(data)
    salt = crc32(b"".join(faces.values()))
    settings = folder / "handouts.conf"
    settings.write_text(_FONTCONFIG.format(salt=salt, folder=escape(f"{folder}/faces")), "utf-8")
    os.environ["FONTCONFIG_FILE"] = str(settings)
    return True


@lru_cache(maxsize=4)
def _faces_to_load(faces: tuple[tuple[str, Path], ...], _version: str) -> dict[str, bytes]:
    if _install_built_in_fonts() and dict(faces) == fonts.BUILT_IN_FONTS:
        return {}
    return fonts.cut_faces(faces, None)


@contextmanager
def _listening(files: OwnFiles) -> Iterator[None]:
    """PlutoPrint tells only standard error of a picture or font that it cannot read."""
    with tempfile.TemporaryFile() as log:
        usual = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(usual, 2)
            os.close(usual)
        log.seek(0)
        for url in _UNREADABLE.findall(log.read().decode(errors="replace")):
            files.unreadable(url)


def prepare() -> None:
    """The first document pays for finding the fonts."""
    lay_out(Job("<p>a", Style("a4", (), tuple(fonts.BUILT_IN_FONTS.items()), (), "")))


def lay_out(job: Job) -> Layout:
    faces = _faces_to_load(job.style.fonts, job.style.version)
    rules = page_rules(job) + (fonts.FACE_RULES if faces else "")
    fetcher = _Fetcher()
    fetcher.files = files = OwnFiles(job.style, {**job.images, **faces, "page.css": rules.encode()})
    # Imported, each sheet finds its pictures beside it, and its mistakes end with it.
    sheets = [f"{BASE}page.css", *(ASSETS + quote(name) for name, _ in job.style.stylesheets)]
    style = "".join(f'@import "{url}";' for url in sheets) + _BEYOND_IT
    book = plutoprint.Book(margins=_MARGINS)
    book.custom_resource_fetcher = fetcher
    with _listening(files):
        book.load_html(job.html.replace("\0", ""), user_style=style, base_url=BASE)
        pages = book.get_page_count()

    def draw() -> bytes:
        # It stamps the time unless it is given a date, and leaves out one that is empty.
        book.set_metadata(plutoprint.PDF_METADATA_CREATION_DATE, "")
        if job.title:
            book.set_metadata(plutoprint.PDF_METADATA_TITLE, job.title.replace("\0", ""))
        with _listening(files):
            book.write_to_pdf_stream(pdf := io.BytesIO())
        return pdf.getvalue()

    return Layout(pages, draw, files.complaints)
