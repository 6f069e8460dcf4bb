"""The `handouts` command: a module for each subcommand, and the only code that prints."""

import gc
import io
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from generator import __version__
from generator.api.options import check_plain
from generator.base.errors import UserError
from generator.base.handouts import HANDOUTS
from generator.base.text import series

# Only the module of the command in hand is imported, so the summaries live here.
COMMANDS = {
    "roll": "Roll a cast, save it in content/casts, and build.",
    "new": "Make a player's own character, choice by choice.",
    "build": "Bring output/ up to date.",
    "serve": "Preview on this computer, rebuilding on every save.",
    "print": f"Make one PDF: {series(HANDOUTS, 'or')}.",
    "export": "Write the characters as JSON or CSV.",
    "show": "Show someone's card, with their secrets.",
    "keep": "Save someone from the reserve in the GM's pocket.",
    "reroll": "Roll one person again, whole or in part.",
    "reveal": "Tell the players more: a person, a secret, a cover or a tie.",
    "advance": "Give a character or a cast months (Skein) or levels (EPT).",
    "sky": "Show a day's chart and its omens, or one person's stars.",
    "customize": "List the built-in tables and templates, or copy one out to edit.",
    "clean": "Remove what builds wrote, and nothing else.",
}


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"tekumel-handouts {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def _group(
    summary: str, load: Callable[[str], Callable[..., None]], commands: dict[str, str], chosen: str
) -> typer.Typer:
    app = typer.Typer(
        help=summary,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_options)  # With none, a group of one would become that one command.
    # The other commands are wanted only for a listing, or to suggest one.
    for name, short in [(chosen, commands[chosen])] if chosen in commands else commands.items():
        run = load(name) if name == chosen else lambda: None
        app.command(name, short_help=short, help=f"{short}\n\n{run.__doc__ or ''}")(run)
    return app


def run(arguments: list[str]) -> int:
    first, second, *_ = (*arguments, "", "")
    summary = "Printable handouts for Tékumel, from the current folder."
    app = _group(summary, lambda name: import_module(f"{__name__}.{name}").command, COMMANDS, first)
    if first not in COMMANDS:
        play = import_module(f"{__name__}.play")
        chosen = second if first == "play" else ""
        summary = "Rules at the table. These change no file."
        app.add_typer(_group(summary, play.command_for, play.summaries(), chosen), name="play")
    try:
        check_plain(*arguments)
        app(arguments, prog_name="handouts")
    except SystemExit as stop:
        return int(stop.code or 0)
    except UserError as error:
        typer.echo(str(error), err=True)
        return error.exit_code
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        remedy = "put that right"
        if isinstance(error, PermissionError):
            # Windows will not replace or delete a file that another program has open.
            remedy = "close it if another program has it open, or let us write it,"
        typer.echo(f"{place}{error.strerror or error}; {remedy} and run this again", err=True)
        return 1
    return 0


def start() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Or pydantic searches every installed package for plug-ins: a tenth of a quick command.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # A command makes many objects and frees few, so frequent collections are wasted.
    gc.set_threshold(50_000, 20, 100)
    code = run(sys.argv[1:])
    gc.freeze()
    return code
