"""Printing one job, inside a worker: all that is the same under either engine."""

import re
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from generator.base.errors import UserError
from generator.pdf.css import mistakes
from generator.pdf.engines import MODULES
from generator.pdf.job import CannotLoadError, Engine, Job, Printed, content_hash
from generator.pdf.layout import PageLayout
from generator.pdf.long_words import with_long_words_marked

_BODY = re.compile(r"""<body\b(?:[^>"']|"[^"]*"|'[^']*')*""", re.IGNORECASE)
_CLASS = re.compile(r"""\sclass\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_LONGEST_CAUSE = 200


def with_class(html: str, name: str) -> str:
    """The HTML with one more class on its <body>."""
    body = _BODY.search(html)
    if not body:
        # A parser gives a late tag's attributes to the body that it has already made.
        return f'{html}<body class="{name}">'
    own = _CLASS.search(body[0])
    names = f"{''.join(own.groups(''))} {name}" if own else name
    return f'{html[: body.start()]}{_CLASS.sub("", body[0])} class="{names}"{html[body.end() :]}'


def _fitted(job: Job, lay_out: Callable[[Job], PageLayout]) -> PageLayout:
    """The first layout that fits the job's pages, or else the one that is to overrun them."""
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


def load_engine(engine: Engine) -> ModuleType:
    try:
        return import_module(MODULES[engine])
    except Exception as error:
        raise CannotLoadError(_cause(error)) from None


def print_job(engine: Engine, job: Job) -> Printed:
    lay_out = load_engine(engine).lay_out
    try:
        layout = _fitted(job._replace(html=with_long_words_marked(job.html)), lay_out)
        pdf = layout.draw()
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
