"""Finding letters in a project that its font cannot print."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from generator.base.errors import Problem
from generator.pdf.fonts import CORE
from generator.project.loading import Project
from generator.project.paths import TABLE_FOLDERS, YAML_SUFFIXES
from generator.project.yaml.reading import clean_text, read_text

_UNUSUAL = re.compile(f"[^\n{re.escape(''.join(sorted(CORE)))}]")
_REMEDY = (
    "PDFs show a box unless this computer has a font for it; "
    "respell it, or supply templates/fonts/regular.ttf"
)


def _texts(project: Project) -> Iterator[tuple[Path, str]]:
    """Each file that may hold an unusual letter, with the text of it that gets printed."""
    paths = project.paths
    yield paths.yaml_file("content/site"), project.settings.title
    for folder in TABLE_FOLDERS:
        for path in paths.files_in(paths.root / folder, YAML_SUFFIXES).values():
            yield path, clean_text(path.read_text("utf-8", "ignore"))
    for cast in project.casts:
        if cast.folder.cast_file:
            yield cast.folder.cast_file, cast.file.model_dump_json()
        for member in cast.members.values():
            # The file's text is quicker to look through, but also holds its comments.
            if _UNUSUAL.search(member.text) or "\\" in member.text:
                yield member.path, member.person.model_dump_json()


def unprintable(project: Project, fonts: Mapping[str, Path]) -> Iterator[Problem]:
    """A warning for each file that has letters which the regular font lacks."""

    @cache
    def in_font() -> set[str]:
        import uharfbuzz  # Slow to import, and seldom wanted.

        return set(map(chr, uharfbuzz.Face(fonts["regular"].read_bytes()).unicodes))

    for path, data in _texts(project):
        unusual = sorted(set(data) - CORE)
        missing = [letter for letter in unusual if not letter.isspace() and letter not in in_font()]
        if missing:
            relpath = project.paths.relpath(path)
            text = read_text(path, relpath)
            line = text.count("\n", 0, max(0, text.find(missing[0]))) + 1
            named = ", ".join(f'"{letter}" (U+{ord(letter):04X})' for letter in missing[:5])
            yield Problem(f"the sheet's font has no {named}; {_REMEDY}", relpath, line)
