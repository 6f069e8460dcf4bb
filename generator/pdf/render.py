"""Printing one job, inside a worker: all that is the same under either engine."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from generator.base.errors import Problem, UserError
from generator.pdf import long_words
from generator.pdf.css import mistakes
from generator.pdf.engines import MODULES
from generator.pdf.job import PAPER_SIZES, CannotLoadError, Engine, Job, Printed, content_hash
from generator.pdf.plain import in_plain_form

_BODY = re.compile(r"""<body\b(?:[^>"']|"[^"]*"|'[^']*')*""", re.IGNORECASE)
_CLASS = re.compile(r"""\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_LANGUAGE = re.compile(r"""<html\b[^>]*\slang=["']?([\w-]+)""", re.IGNORECASE)
_LONGEST_CAUSE = 200


class Layout(NamedTuple):
    """What an engine's `lay_out(job)` returns. Drawing is dear, so it waits until a layout fits."""

    pages: int
    draw: Callable[[], bytes]
    complaints: list[Problem]
    """Complete once the layout is drawn."""


def page_rules(job: Job) -> str:
    """These come before the style sheets, which say how the footer and the notice look."""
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


def with_class(html: str, name: str) -> str:
    body = _BODY.search(html)
    if not body:
        # A parser gives a late tag's attributes to the body that it has already made.
        return f'{html}<body class="{name}">'
    own = _CLASS.search(body[0])
    names = f"{''.join(own.groups(''))} {name}" if own else name
    return f'{html[: body.start()]}{_CLASS.sub("", body[0])} class="{names}"{html[body.end() :]}'


def _fitted(job: Job, lay_out: Callable[[Job], Layout]) -> Layout:
    normal = lay_out(job)
    if job.pages and normal.pages > job.pages:
        for name in job.tighter:
            job = job._replace(html=with_class(job.html, name))
            if (tighter := lay_out(job)).pages <= job.pages:
                return tighter
            if job.flows:
                normal = tighter
    return normal


def _cause(error: Exception) -> str:
    # cffi goes on to repeat itself at length.
    words = str(error).partition(".  Additionally")[0].split()
    return f"{type(error).__name__}: {' '.join(words)}"[:_LONGEST_CAUSE]


def print_job(engine: Engine, job: Job) -> Printed:
    try:
        lay_out = import_module(MODULES[engine]).lay_out
    except Exception as error:
        raise CannotLoadError(_cause(error)) from None
    try:
        layout = _fitted(job._replace(html=long_words.with_long_words_marked(job.html)), lay_out)
        language = _LANGUAGE.search(job.html)
        is_weasy = engine == "weasyprint"
        pdf = in_plain_form(
            layout.draw(),
            language[1] if language else "en",
            tagged=job.tagged and is_weasy,
            whole_fonts=is_weasy,
        )
    except (UserError, OSError):
        raise
    except Exception as error:
        message = f"could not be laid out ({_cause(error)}); undo your last change in templates/"
        raise UserError(f"{job.title or 'a page'} {message}") from None

    problems = [problem for sheet in job.style.stylesheets for problem in mistakes(*sheet)]
    named = {(problem.file, problem.line) for problem in problems}
    problems += [p for p in layout.complaints if (p.file, p.line) not in named]
    if job.path:
        job.path.write_bytes(pdf)
    return Printed(
        pdf=b"" if job.path else pdf,
        digest=content_hash(pdf),
        pages=layout.pages,
        engine=engine,
        overran=0 < job.pages < layout.pages and not job.flows,
        complaints=list(dict.fromkeys(map(str, problems))),
    )
