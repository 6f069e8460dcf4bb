"""What the two engines' modules have in common. Each offers `prepare()` and `lay_out(job)`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from generator.base.errors import Problem
from generator.pdf import long_words
from generator.pdf.job import PAPER_SIZES, Job

_LANGUAGE = re.compile(r"""<html\b[^>]*\slang=["']?([\w-]+)""", re.IGNORECASE)


class PageLayout(NamedTuple):
    """A job laid out in pages. Drawing is dear, so it waits until a layout fits."""

    pages: int
    draw: Callable[[], bytes]
    """Gives the PDF, in the form that objects.py describes."""
    complaints: list[Problem]
    """Complete once the layout is drawn."""


def language_of(job: Job) -> str:
    found = _LANGUAGE.search(job.html)
    return found[1] if found else "en"


def page_rules(job: Job) -> str:
    """CSS for the paper, the footer and the notice. The style sheets follow it, and restyle it."""
    size = f"{PAPER_SIZES[job.style.paper]} {'landscape' if job.landscape else 'portrait'}"
    rules = f'@page {{size: {size}; font: 7pt "Handout Text"}}'
    if job.footer:
        rules += f"@page {{@bottom-right {{content: {_quoted(job.footer)}}}}}"
    if job.notice:
        rules += f"@page :first {{@bottom-left {{content: {_quoted(job.notice)}}}}}"
    return rules + long_words.RULES


def _quoted(text: str) -> str:
    letters = re.sub(r"[\0-\x1f]", " ", text)
    return '"' + letters.replace("\\", "\\\\").replace('"', '\\"') + '"'
