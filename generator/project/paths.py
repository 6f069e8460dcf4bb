"""Where files come from: the project's own first, then the built-in ones of the same path."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.base.errors import Problem, UserError
from generator.people.games.registry import added_folders

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries content/ and templates/ inside the package; a checkout has them beside it.
BUILT_IN = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
TEMPLATES = "templates"
TABLE_FOLDERS = ("content/rules", "content/world")
FRAME_FOLDER = "content/adventures"
RECORD_COPIES = ("privacy.json", ".privacy.json")
"""In content/: the record of what is private, and a spare."""
ROLLED_NUMBERS = "rolled-numbers.json"
"""In a cast's folder: the numbers that were rolled for hand-written people."""
YAML_SUFFIXES = (".yaml", ".yml")
_LITTER_ENDINGS = ("~", ".bak", ".swp", ".swo", ".tmp", ".orig", "thumbs.db", "desktop.ini")


def is_litter(name: str) -> bool:
    """Whether it is an editor's backup, or a file that an operating system leaves about."""
    return name.startswith((".", "#", "~")) or name.lower().endswith(_LITTER_ENDINGS)


def readable(name: str) -> str:
    """A file's name as text: the same in any locale, and with composed accents on a Mac too."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def _is_walked(folder: Path, skip: Path | None) -> bool:
    is_loop = folder.is_symlink() and folder.parent.resolve().is_relative_to(folder.resolve())
    return not (is_litter(folder.name) or folder == skip or is_loop)


def files_under(folder: Path, skip: Path | None = None) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        above = Path(parent)
        folders[:] = sorted(name for name in folders if _is_walked(above / name, skip))
        yield from (above / name for name in sorted(names) if not is_litter(name))


@dataclass(frozen=True)
class Paths:
    root: Path

    @property
    def output(self) -> Path:
        return self.root / "output"

    @property
    def content(self) -> Path:
        return self.root / "content"

    @property
    def built_record(self) -> Path:
        """The record of what is private as it was at the last build, whatever content/ has now."""
        return self.output / RECORD_COPIES[1]

    @property
    def casts(self) -> Path:
        return self.content / "casts"

    @property
    def folders(self) -> list[Path]:
        return list(dict.fromkeys([self.root, BUILT_IN, *map(Path, added_folders())]))

    def is_own(self, path: Path) -> bool:
        """Whether a file of content/ is the project's, and not built in."""
        return path.is_relative_to(self.content)

    def relpath(self, path: Path) -> str:
        """A path as messages give it."""
        # The deeper folder goes first, as either may lie inside the other.
        for folder in sorted((self.root, BUILT_IN), key=lambda folder: -len(folder.parts)):
            with suppress(ValueError):
                inside = path.relative_to(folder).as_posix()
                return inside if folder == self.root else f"(built-in) {inside}"
        return path.as_posix()

    def in_force(self, folder: str, suffixes: tuple[str, ...]) -> dict[str, Path]:
        """The files in force in a folder, by lower-case stem."""
        found: dict[str, Path] = {}
        for layer in reversed(self.folders):
            found |= self.files_in(layer / folder, suffixes)
        return dict(sorted(found.items()))

    def files_in(self, folder: Path, suffixes: tuple[str, ...]) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in sorted(folder.iterdir()) if folder.is_dir() else ():
            if path.suffix.lower() in suffixes and not is_litter(path.name):
                if twin := found.get(path.stem.lower()):
                    message = f"has the same name as {twin.name}; rename or remove one"
                    raise UserError(Problem(message, self.relpath(path), 1))
                found[path.stem.lower()] = path
        return found

    def yaml_file(self, stem: str) -> Path:
        """The file in force for a path such as content/world/gods."""
        folder, _, name = stem.rpartition("/")
        return self.in_force(folder, YAML_SUFFIXES)[name]
