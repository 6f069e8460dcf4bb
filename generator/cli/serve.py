"""handouts serve"""

import errno
import threading
from concurrent.futures import BrokenExecutor
from typing import Annotated

import watchfiles
from typer import Option

from generator.base.errors import UserError
from generator.build import Options
from generator.cli.building import exclusive, printing, run_build
from generator.cli.terminal import NoPdf, PaperOption, here, paper_of, say
from generator.pdf.job import NoEngineError
from generator.pdf.printer import Printer
from generator.project.paths import TEMPLATES, Paths
from generator.publish.preview import GM_PATH, Preview


def _rebuild(paths: Paths, options: Options, printer: Printer, preview: Preview) -> Options:
    """Shows any error, and returns the options to go on with."""
    errors = ""
    try:
        with exclusive(paths):
            run_build(paths, options, printer)
        say("Up to date")
    except NoEngineError as error:
        say(str(error))
        options = options._replace(pdfs=False)
    except (UserError, OSError, BrokenExecutor) as error:
        if isinstance(error, BrokenExecutor):
            printer.close()
        say(errors := str(error))
    preview.announce(errors)
    return options


def command(
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    paper: PaperOption = None,
    no_pdf: NoPdf = False,
) -> None:
    paths, options = here(), Options(paper_of(paper), not no_pdf)
    watched = [paths.root / "content", paths.root / TEMPLATES]
    for folder in watched:
        folder.mkdir(exist_ok=True)
    try:
        preview = Preview(paths.output, port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise UserError(f"port {port} is in use; stop the other server, or give --port") from None
    with preview, printing(warm=options.pdfs) as printer:
        # The first wake-up is a time-out, by when the watch has begun: no save can be missed.
        saves = watchfiles.watch(
            *watched, step=30, debounce=400, rust_timeout=200, yield_on_timeout=True
        )
        next(saves)
        options = _rebuild(paths, options, printer, preview)
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{preview.server_port}"
        say(f"The public site: {address}/", f"With secrets:    {address}{GM_PATH}", "Ctrl-C stops")
        for changes in saves:
            if changes:
                options = _rebuild(paths, options, printer, preview)
