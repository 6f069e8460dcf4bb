"""HTML to PDF, inside a worker process. Nothing else imports WeasyPrint."""

import contextlib
import gc
import html
import io
import logging
import mimetypes
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from generator.render import fonts
from generator.render.job import NO_PANGO, PAPER_SIZES, Job, NoPangoError, Printed, Style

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
_JOBS_BETWEEN_COLLECTIONS = 8
_jobs_done = 0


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


@lru_cache(maxsize=32)
def _stylesheet(name: str, text: str, style: Style, configuration: Any) -> tuple[Any, list[str]]:
    with _Complaints() as complaints:
        sheet = weasyprint.CSS(
            string=text,
            base_url=f"{_BASE}assets/",
            url_fetcher=_OwnFilesOnly({}, style),
            font_config=configuration,
        )
    return sheet, [f"templates/{name}: {complaint}" for complaint in complaints]


def render(job: Job) -> Printed:
    global _jobs_done
    if weasyprint is None:
        raise NoPangoError(NO_PANGO)
    style = job.style
    core = all(letter.isspace() for letter in set(html.unescape(job.html)) - fonts.CORE)
    configuration = _font_configuration(style.fonts, core, style.version)
    paper = ("print.css", f"@page {{size: {PAPER_SIZES[style.paper]}}}")
    shared = style._replace(paper="", stylesheets=())
    sheets = [_stylesheet(*sheet, shared, configuration) for sheet in (paper, *style.stylesheets)]
    with _Complaints() as complaints:
        fetcher = _OwnFilesOnly(job.images, style)
        pdf = weasyprint.HTML(string=job.html, base_url=_BASE, url_fetcher=fetcher).write_pdf(
            stylesheets=[sheet for sheet, _ in sheets],
            font_config=configuration,
            full_fonts=core,
            pdf_version="1.4",
        )
    # Workers run with the collector off: a layout makes many objects and frees none till it ends.
    _jobs_done += 1
    if _jobs_done % _JOBS_BETWEEN_COLLECTIONS == 0:
        gc.collect()
    return Printed(pdf, [*(c for _, found in sheets for c in found), *complaints])
