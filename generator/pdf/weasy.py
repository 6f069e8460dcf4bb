"""HTML to PDF, inside a worker process. Nothing else imports WeasyPrint."""

import contextlib
import html
import io
import logging
import mimetypes
import zlib
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import pydyf

from generator.pdf import fonts
from generator.pdf.job import NO_PANGO, PAPER_SIZES, Job, NoPangoError, Printed, Style

try:
    # Without Pango, the import prints advice of its own and then fails.
    with contextlib.redirect_stdout(io.StringIO()):
        import weasyprint
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse
except OSError:
    weasyprint, URLFetcher = None, object

# The address is never called on: it gives relative names something to be relative to.
_BASE = "https://handouts.invalid/"
_FACES = {
    "regular": 'font-family: "Handout Text"',
    "bold": 'font-family: "Handout Text"; font-weight: bold',
    "italic": 'font-family: "Handout Text"; font-style: italic',
    "display": 'font-family: "Handout Display"',
}


class _OwnFilesOnly(URLFetcher):  # type: ignore[misc]
    """Serves the files that it is handed: never the network, never the disk at large."""

    def __init__(self, files: dict[str, bytes], style: Style) -> None:
        # The parent's set-up builds network handlers, which are slow and unwanted.
        self._fail_on_errors = False
        self._files, self._assets = files, {f"assets/{name}": p for name, p in style.assets}

    def fetch(self, url: str, headers: Any = None) -> Any:
        name = unquote(url.removeprefix(_BASE))
        if name not in self._files and name not in self._assets:
            raise ValueError("a PDF may use only files in templates/ and characters' pictures")
        data = self._files.get(name) or self._assets[name].read_bytes()
        kind = mimetypes.types_map.get("." + name.rpartition(".")[2], "application/octet-stream")
        return URLFetcherResponse(url, data, {"Content-Type": kind})


class _Complaints(logging.Handler):
    """WeasyPrint only logs what it leaves out; this gathers it for the user."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def __enter__(self) -> list[str]:
        logging.getLogger("weasyprint").addHandler(self)
        return self.messages

    def __exit__(self, *_: object) -> None:
        logging.getLogger("weasyprint").removeHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage().replace(_BASE, "")
        # Missing letters are reported by file and line before anything is printed.
        if "HarfBuzz" not in message and ".notdef" not in message:
            self.messages.append(message)


@lru_cache(maxsize=2)
def _font_configuration(faces: tuple[Any, ...], core: bool, version: str) -> Any:
    files = {face: fonts.cut(face, path, fonts.CORE if core else None) for face, path in faces}
    rules = "".join(f"@font-face {{{_FACES[face]}; src: url({face})}}" for face in files)
    configuration, fetcher = FontConfiguration(), _OwnFilesOnly(files, Style("", (), (), (), ""))
    weasyprint.CSS(string=rules, base_url=_BASE, url_fetcher=fetcher, font_config=configuration)
    return configuration


@lru_cache(maxsize=8)
def _stylesheet(style: Style, configuration: Any) -> tuple[Any, list[str]]:
    """All of a style's sheets in one, as every element is matched against each sheet in turn."""
    options = {
        "base_url": f"{_BASE}assets/",
        "url_fetcher": _OwnFilesOnly({}, style),
        "font_config": configuration,
    }
    whole = weasyprint.CSS(string=f"@page {{size: {PAPER_SIZES[style.paper]}}}", **options)
    options |= {"matcher": whole.matcher, "page_rules": whole.page_rules, "layers": whole.layers}
    complaints = []
    for name, text in style.stylesheets:
        with _Complaints() as found:
            weasyprint.CSS(string=text, **options)
        complaints += [f"templates/{name}: {complaint}" for complaint in found]
    return whole, complaints


_deflate_once = lru_cache(maxsize=16)(zlib.compress)


def _compress(_document: Any, pdf: Any) -> None:
    """In place of WeasyPrint's own, which squeezes the same fonts afresh for every sheet."""
    for stream in pdf.objects:
        if isinstance(stream, pydyf.Stream) and "Filter" not in stream.extra:
            data = stream.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            stream.stream = [(_deflate_once if "Length1" in stream.extra else zlib.compress)(data)]
            stream.extra["Filter"], stream.compress = "/FlateDecode", False


def render(job: Job) -> Printed:
    if weasyprint is None:
        raise NoPangoError(NO_PANGO)
    style = job.style
    core = all(letter.isspace() for letter in set(html.unescape(job.html)) - fonts.CORE)
    configuration = _font_configuration(style.fonts, core, style.version)
    stylesheet, css_complaints = _stylesheet(style, configuration)
    with _Complaints() as complaints:
        fetcher = _OwnFilesOnly(job.images, style)
        pdf = weasyprint.HTML(string=job.html, base_url=_BASE, url_fetcher=fetcher).write_pdf(
            stylesheets=[stylesheet],
            font_config=configuration,
            full_fonts=core,
            uncompressed_pdf=True,
            finisher=_compress,
        )
    return Printed(pdf, css_complaints + complaints)
