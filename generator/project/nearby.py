"""Loading only as much of a project as it takes to show a few of its people.

Whatever bears on someone's card or sheet is in a file that names them, or in one that they or
those files name. A search of the raw text finds those files, and may find too many. Where it
cannot be sure to find enough, the whole project is loaded.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache

from anyascii import anyascii

from generator.base.errors import Collector, UserError
from generator.base.memo import Memo
from generator.base.tables import Tables
from generator.base.text import fold, slug
from generator.people.games.registry import system_id
from generator.people.models.person import Entity, Person
from generator.people.models.provenance import code
from generator.people.society.plots import part_source
from generator.people.tables.society import Intrigues
from generator.project.casts.folders import CastFolder, raw_texts
from generator.project.casts.reading import Cast, CastReader, Member
from generator.project.loading import Project, load_project
from generator.project.paths import Paths
from generator.project.privacy.copy_names import original_of
from generator.project.privacy.record import read_record, stand_in_clue
from generator.project.ties import target_of

MOST_IN_FOCUS = 100
_WIKI_LINK = re.compile(r"(?<!!)\[\[([^\[\]|#\\]+)[^\[\]]*\]\]")
_OTHER_LINK = re.compile(r"\[\[|\][(\[:]|\\\[")
_GROUP_PAGES = ("clan", "temple", "city")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_TO_SLUG = bytes(byte if bytes([byte]).isalnum() else ord("-") for byte in range(256)).lower()
_SYSTEM_LINE = re.compile(r"^system *:([^#\n]*)", re.IGNORECASE | re.MULTILINE)
_plain_letter = cache(anyascii)


class _NeedsEveryone(Exception):
    pass


def _slugged(text: str) -> bytes:
    """Much as `slug` would give it, but quickly enough for thousands of files."""
    plain = _NOT_ASCII.sub(lambda letter: _plain_letter(letter[0]), f" {text} ")
    return plain.encode().translate(_TO_SLUG, b"'`")


class _Search:
    """Finds, for one member at a time, the references of others who must be loaded with them."""

    def __init__(self, folders: Mapping[str, CastFolder], reader: CastReader, paths: Paths) -> None:
        self._folders = folders
        self._reader = reader
        self._paths = paths
        self.texts = {ref: _slugged(text) for ref, text in raw_texts(folders.values())}

    def _holding(self, name: str) -> list[str]:
        word = b"-%b-" % max(slug(name).split("-"), key=len).encode()
        return [ref for ref, text in self.texts.items() if word in text]

    def companions(self, member: Member) -> Iterator[str]:
        """Those who are tied to them from either end, or share an intrigue with them."""
        yield from self._holding(member.id)
        for tie in member.person.ties:
            yield target_of(tie.to, member.cast, self.texts) or member.ref
        rows = self._reader.tables[Intrigues].rows
        parts = {code(part_source(part)) for row in rows for part in row.parts}
        for source, _, shared in (mark.partition("-") for mark in member.person.drawn):
            if source in parts:
                yield from self._holding(shared)

    def linked(self, member: Member) -> Iterator[str]:
        """All whom the links in their file might mean."""
        if _OTHER_LINK.search(_WIKI_LINK.sub("", member.text)):
            raise _NeedsEveryone
        for typed in _WIKI_LINK.findall(member.text):
            if typed in member.named_by_dice:
                yield typed if "/" in typed else f"{member.cast}/{typed}"
                continue
            name = slug(re.sub(r"\.\w+\s*$", "", typed.rpartition("/")[2]))
            if name in ("", "index", *self._folders) or name.partition("-")[0] in _GROUP_PAGES:
                raise _NeedsEveryone
            for ref, text in self.texts.items():
                if name in ref or fold(name).encode() in text.replace(b"-", b""):
                    yield ref

    def background(self, member: Member) -> Iterator[str]:
        """Others who affect how they appear: their originals, party or cover's neighbours."""
        yield from self._holding(member.person.name)
        yield f"{member.cast}/{original_of(member.path.stem)}"
        is_in_party = self._reader.cast_file(member.cast).kind == "party"
        if is_in_party or self._blends_into_its_cast(member.person):
            yield from (f"{member.cast}/{id_}" for id_ in self._folders[member.cast].people)

    def _blends_into_its_cast(self, person: Entity) -> bool:
        if not isinstance(person, Person) or not person.is_under_cover:
            return False
        is_settled = stand_in_clue(person) in read_record(self._paths).companies
        return person.xp is not None or not is_settled


def _titles(project: Project) -> Iterator[str]:
    """The texts outside people's files that may be printed with them."""
    yield project.settings.title
    yield from (page.title for page in project.pages)
    for file in (cast.file for cast in project.casts if cast.members):
        yield from (file.title, file.event, file.slot, file.summary)


def load_nearby(
    refs: Collection[str],
    paths: Paths,
    tables: Tables,
    errors: Collector,
    folders: dict[str, CastFolder],
) -> Project:
    """A project whose `focus` is these people. Any mistakes are left in the collector."""
    if len(refs) > MOST_IN_FOCUS:
        return load_project(paths, tables, errors)
    memo = Memo()
    wanted = set(refs)
    if refs:
        reader = CastReader(folders, paths, tables, memo)
        search = _Search(folders, reader, paths)
        try:
            for step in (search.companions, search.linked, search.background):
                for cast, _, id_ in [ref.partition("/") for ref in wanted & search.texts.keys()]:
                    with suppress(UserError):  # It is named when the project is loaded.
                        wanted.update(step(reader.member(cast, id_)))
        except _NeedsEveryone:
            return load_project(paths, tables, errors, memo)
    project = load_project(paths, tables, errors, memo, wanted, folders)
    if refs and any(map(_OTHER_LINK.search, _titles(project))):
        return load_project(paths, tables, errors, memo)
    return replace(project, focus=set(refs))


def systems_played(casts: Iterable[Cast]) -> set[str]:
    """By a glance at one line of everyone's file."""
    systems = set()
    for cast in casts:
        for _, text in raw_texts([cast.folder]):
            line = _SYSTEM_LINE.search(text)
            with suppress(ValueError):
                systems.add(system_id((line and line[1].strip(" \"'")) or cast.file.system))
    return systems
