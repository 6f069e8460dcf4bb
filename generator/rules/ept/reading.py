"""How a character goes about reading a text, in their own script or another."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.base.text import fold
from generator.rules.ept.character import LETTERS, TSOLYANI, Ept
from generator.rules.ept.tables import LITERACIES, Languages, LiteracyId, Scripts

Way = Literal["own", "classic", "alike", "unspoken", "none"]
"""As a script that they know, as the classic form of one, or by its likeness to one. A like script
is "unspoken", and no help, when they do not speak its language."""


class KnownScript(NamedTuple):
    """One script that a character knows."""

    script: str
    grade: LiteracyId
    skill: str


class ReadingMethod(NamedTuple):
    way: Way
    by: KnownScript | None = None

    @property
    def grade(self) -> LiteracyId:
        """Their literacy in the text's own script."""
        return self.by.grade if self.by and self.way == "own" else "illiterate"


def _from_skills(reader: Ept, verb: str) -> Iterator[tuple[str, str]]:
    """Each language in a skill's detail, such as "speaks Pecháni and Livyáni", with that skill."""
    for pick in reader.stats.skills:
        row = reader.tables[Languages].get(pick.name)
        if row and row.verb == verb:
            names = re.split(r",| and ", pick.detail.removeprefix(verb))
            yield from ((name.strip(), pick.name) for name in names if name.strip())


def _letters(reader: Ept) -> dict[str, KnownScript]:
    """The scripts that they can read, by folded name. Ancient ones are at their best grade."""
    known = [
        KnownScript(script, grade, LETTERS[grade == "literate"])
        for script, grade in reader.literacies().items()
    ]
    known += [KnownScript(s, reader.literacy, skill) for s, skill in _from_skills(reader, "reads")]
    known.sort(key=lambda letters: LITERACIES.index(letters.grade))
    return {fold(one.script): one for one in known if one.grade != "illiterate"}


def _spoken(reader: Ept, languages: Sequence[str]) -> set[str]:
    names = [reader.language, *languages, *(name for name, _ in _from_skills(reader, "speaks"))]
    if reader.rank != "nakome" or "Speak Tsolyáni" in reader.skill_names():
        names.append(TSOLYANI)
    return set(map(fold, names))


def way_to_read(reader: Ept, script: str, languages: Sequence[str] = ()) -> ReadingMethod:
    """How they can read a script. `languages` are those that their file lists."""
    wanted = fold(script)
    known = _letters(reader)
    if wanted in known:
        return ReadingMethod("own", known[wanted])
    table = reader.tables[Scripts]
    fluent = {name: one for name, one in known.items() if one.grade == "literate"}
    for old, living in table.classic.items():
        if fold(old) == wanted and fold(living) in fluent:
            return ReadingMethod("classic", fluent[fold(living)])
    groups = ([*map(fold, group)] for group in table.alike)
    akin = (name for group in groups if wanted in group for name in group)
    if like := next((fluent[name] for name in akin if name in fluent), None):
        return ReadingMethod("alike" if wanted in _spoken(reader, languages) else "unspoken", like)
    return ReadingMethod("none")
