"""Jobs for the printer's own tests, and functions that its workers can import."""

import io
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

from generator.pdf.fonts import BUILT_IN_FONTS
from generator.pdf.job import Job, Style

ENGINES = ("weasyprint", "plutoprint")
PATIENCE = 120
"""Seconds after which something counts as hung."""
CSS = """@page {margin: 15mm} body {margin: 0; font: 10pt/5mm "Handout Text"} p {margin: 0}
h1 {font: 20pt "Handout Display"} .next {break-before: page}"""


def job(body, css="", *, paper="a4", assets=(), fonts=None, **fields):
    sheets = (("sheet.css", CSS), ("custom.css", css))
    style = Style(paper, sheets, tuple((BUILT_IN_FONTS | (fonts or {})).items()), tuple(assets), "")
    return Job(f'<!doctype html><html lang="en"><body class="own">{body}', style, **fields)


def words(count):
    return " ".join(f"w{number}x" for number in range(count))


def lines(count):
    return "".join(f"<p>w{number}x</p>" for number in range(count))


def page_texts(pdf):
    import pypdfium2

    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def numbers_in(pdf):
    return sorted(map(int, re.findall(r"w(\d+)x", " ".join(page_texts(pdf)))))


def pictures(pdf):
    import pypdfium2

    return [page.render().to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def png(colour):
    from PIL import Image

    Image.new("RGB", (40, 40), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def start(script, folder, env=None, **options):
    """A program that uses the printer. Like `handouts`, it imports nothing from its folder."""
    here = Path(__file__).parent
    head = f"import sys; sys.path[:0] = {[str(here.parent), str(here)]}\n"
    head += "from pdf_helpers import *\nfrom generator.pdf.printer import Printer\n"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", head + script],
        cwd=folder,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def output(script, folder, env=None):
    out, err = start(script, folder, env).communicate(timeout=PATIENCE)
    assert err == ""
    return out


class Deadly(str):
    """Text that ends the worker that unpacks it, for as long as there are files in a folder."""

    def __reduce__(self):
        return _take_a_life, (str(self), self.lives)


def _take_a_life(text, lives):
    for life in lives.iterdir():
        life.unlink()
        os._exit(1)
    return text


def for_ever(pipe):
    Path(pipe).write_text("busy")
    threading.Event().wait()


def freeze_once(mark):
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGSTOP)


def sleep_once(mark):
    if not mark.exists():
        mark.write_text(str(os.getpid()))
        threading.Event().wait()


def spin_until(mark):
    while not mark.exists():
        pass


class _Call:
    def __init__(self, function, *args):
        self.call = function, args

    def __reduce__(self):
        return self.call


def calling(function, *args, **fields):
    """A job that has its worker call a function, and then print what that returns."""
    return job("", **fields)._replace(html=_Call(_as_text, function, args))


def _as_text(function, args):
    return str(function(*args))


def answer(future):
    """What the function of a `calling` job returned, as text."""
    return page_texts(future.result(PATIENCE).pdf)[0]


def loaded(*names):
    return [name for name in names if name in sys.modules]
