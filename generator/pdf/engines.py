"""The two engines by name, and what to tell a user when one is not there."""

import platform
import sys
from collections.abc import Mapping

from generator.pdf.job import Engine

NAMES: dict[Engine, str] = {"weasyprint": "WeasyPrint", "plutoprint": "PlutoPrint"}
MODULES: dict[Engine, str] = {
    "weasyprint": "generator.pdf.weasy",
    "plutoprint": "generator.pdf.pluto",
}
OTHER: dict[Engine, Engine] = {"weasyprint": "plutoprint", "plutoprint": "weasyprint"}

# The same as the markers in pyproject.toml.
PLUTOPRINT_WHEELS = {("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64")}
_PANGO = """It needs the Pango library. Install that and run this again:
  Debian, Ubuntu:  sudo apt install libpango-1.0-0 libpangoft2-1.0-0
  macOS:           brew install python pango, then install this program with Homebrew's Python
  Windows:         install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango"""


def can_be_had(engine: Engine) -> bool:
    """Whether the engine is built for this kind of computer."""
    return engine == "weasyprint" or (sys.platform, platform.machine()) in PLUTOPRINT_WHEELS


def advice(causes: Mapping[Engine, str]) -> str:
    """What to do about engines that did not load, given why each did not."""
    lines = []
    for engine, cause in causes.items():
        lines.append(f"{NAMES[engine]} cannot make PDFs here: {cause}")
        if not can_be_had(engine):
            lines.append("There is no build of it for this kind of computer.")
        elif engine == "weasyprint" and cause.startswith("OSError"):
            lines.append(_PANGO)
        else:
            lines.append("Install this program again to put that right.")
    if len(causes) == 1:
        lines.append("Or choose the engine auto, which prints with whichever one loads.")
    return "\n".join(lines)


def fallback_note(missing: Engine, cause: str) -> str:
    return (
        f"{NAMES[OTHER[missing]]} made all the PDFs, as {NAMES[missing]} did not load ({cause}); "
        f"--engine {missing} says how to put that right"
    )


def keeps_dying(engine: Engine, title: str) -> str:
    return (
        f"{title}: {NAMES[engine]} stopped each time that it tried to print this, "
        "perhaps for lack of memory; undo your last change to it or to templates/, "
        f"or try --engine {OTHER[engine]}"
    )


def never_finishes(engine: Engine, title: str) -> str:
    return (
        f"{title}: {NAMES[engine]} never finishes printing this; "
        f"undo your last change to it or to templates/, or try --engine {OTHER[engine]}"
    )
