"""Which style sheets a PDF or the site loads, and in what order."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath

_IMPORT = re.compile(r"^[ \t]*@import\b.*\n", re.MULTILINE)
_RELATIVE_URL = re.compile(r"""url\(["']?(?![a-z]+:|[/#"'])""")


def system_styles(name: str, files: Collection[str]) -> list[str]:
    """What systems add to a style sheet: ept/ept-screen.css to print/screen.css, and so on.

    They load before it, so that a GM's own copy of it has the last word.
    """
    addition = re.compile(rf"([^/]+)/\1-{re.escape(PurePosixPath(name).name)}")
    return sorted(filter(addition.fullmatch, files)) if name.endswith(".css") else []


def print_styles(template: str, shared: tuple[str, ...], files: Collection[str]) -> list[str]:
    """The style sheets of print/<template>.html, in order. `shared` replaces the usual ones."""
    usual = ("sheet.css",) if template == "sheet" else ("sheet.css", "packet.css", "foes.css")
    names = []
    for name in (*(shared or usual), "print.css", f"print/{template}.css", "custom.css"):
        names += [*system_styles(name, files), name]
    return [name for name in dict.fromkeys(names) if name in files]


def join_styles(additions: dict[str, str], main: str) -> str:
    """One file for the site, from the text of a style sheet and of what systems add to it."""
    moved = [
        _RELATIVE_URL.sub(rf"\g<0>{PurePosixPath(name).parent}/", text)
        for name, text in additions.items()
    ]
    joined = "\n".join([*moved, main])
    # A browser ignores an @import that follows a rule.
    return "".join(_IMPORT.findall(joined)) + _IMPORT.sub("", joined)
