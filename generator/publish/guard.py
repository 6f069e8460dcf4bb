"""The last check before anything moves into output/site.

It trusts nothing that decides who sees what. It takes the private text from the files as they
were read, and looks for it in the public text as it was made. Text that is found may be there by
right, as when a GM has copied a secret into the notes. So the same files are made again from a
project that lacks the private text, and only what goes with it was a leak.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from generator.base.errors import Problem
from generator.base.memory import Memory, digest
from generator.markup.private import private_passages, without_private
from generator.people.person import Person, outwardly
from generator.project.casts.reading import Member
from generator.project.casts.slips import PUT_IT_BACK
from generator.project.loading import Project

SHORTEST_SEED = 8
"""A shorter one can be guessed, and would be found in every drawing's numbers."""
_FOES_OWN = ("tactics", "morale")
_TEXTS = (".html", ".svg", ".css", ".js", ".json", ".txt", ".xml", ".pdf")
_KEPT = b"abcdefghijklmnopqrstuvwxyz0123456789" + bytes(range(128, 256))
_TO_WORDS = bytes(byte if byte in _KEPT else 32 for byte in bytes(range(256)).lower())
_SHAPES, _FONTS = re.compile(rb"<path [^>]*"), re.compile(rb"data:font/[^)]*")
_FORMATTED = re.compile(r"""\S*['"&<>*_\[\]`~=%|\\#]\S*""")
_LINK = re.compile(r"\[\[[^\[\]|\n<>&'\"*_\\]{1,60}")


class Needle(NamedTuple):
    words: bytes
    what: str
    where: Callable[[], Problem]


def _words(data: bytes) -> list[bytes]:
    return data.translate(_TO_WORDS).split()


def _without_drawings(markup: bytes) -> bytes:
    """They are most of a page, and hold no words."""
    return _SHAPES.sub(b"", _FONTS.sub(b"", markup))


def _phrase(text: str) -> bytes:
    """The longest stretch that neither escaping nor Markdown would change."""
    stretches = [*_FORMATTED.split(text), text if not _FORMATTED.sub("", text).strip() else ""]
    return max((b" ".join(_words(stretch.encode())) for stretch in stretches), key=len)


def _at(shown: str, line: int) -> Callable[[], Problem]:
    return lambda: Problem("", shown, line)


def _comments(text: str, shown: str, first_line: int) -> Iterator[Needle]:
    for line, passage in private_passages(text):
        yield Needle(_phrase(passage), "this private passage", _at(shown, first_line + line))


def _false_name(member: Member) -> str:
    person = member.person
    name = outwardly(person).name if isinstance(person, Person) else person.name
    return name if name != person.name else ""


def _needles_of(member: Member) -> list[Needle]:
    needles = [
        Needle(_phrase(secret.text), "this secret", partial(member.problem, "", "secrets", place))
        for place, secret in enumerate(member.person.secrets)
        if not secret.revealed
    ]
    for place, tie in enumerate(member.person.ties):
        where = partial(member.problem, "", "ties", place)
        worded = tie.model_fields_set & {"text", "back"} if tie.is_kept else ()
        needles += [Needle(_phrase(getattr(tie, end)), "this secret tie", where) for end in worded]
    if _false_name(member):
        where = partial(member.problem, "", "name")
        needles.append(Needle(_phrase(member.person.name), "this true name", where))
    for key in _FOES_OWN if member.person.kind == "foe" else ():
        where = partial(member.problem, "", key)
        needles.append(Needle(_phrase(getattr(member.person, key)), "this private line", where))
    if member.person.notes:
        needles += _comments(member.person.notes, member.shown, member.line_of("notes"))
    return needles


def _needles(project: Project, memory: Memory) -> Iterator[Needle]:
    for member in project.members.values():
        yield from memory.get(("needles", member.text, member.shown), partial(_needles_of, member))
    for page in project.pages:
        yield from _comments(page.text, page.shown, 1)
    for cast in project.casts:
        if len(cast.file.seed) >= SHORTEST_SEED and (path := cast.folder.cast_file):
            lines = enumerate(path.read_text("utf-8").split("\n"), 1)
            line = next((number for number, text in lines if cast.file.seed in text), 1)
            yield Needle(_phrase(cast.file.seed), "this seed", _at(project.paths.shown(path), line))


def _scrubbed(project: Project) -> Project:
    casts = []
    for cast in project.casts:
        members = {}
        for id_, member in cast.members.items():
            blanks = {
                "secrets": [secret for secret in member.person.secrets if secret.revealed],
                "notes": without_private(member.person.notes),
                "name": _false_name(member) or member.person.name,
            }
            blanks |= dict.fromkeys(_FOES_OWN if member.person.kind == "foe" else (), "")
            members[id_] = replace(member, person=member.person.model_copy(update=blanks))
        casts.append(replace(cast, members=members, file=cast.file.model_copy(update={"seed": ""})))
    return replace(
        project,
        casts=casts,
        members={member.ref: member for cast in casts for member in cast.members.values()},
        ties={ref: [t for t in ties if not t.is_kept] for ref, ties in project.ties.items()},
        pages=[replace(page, text=without_private(page.text)) for page in project.pages],
    )


class Guard:
    def __init__(self, project: Project, memory: Memory) -> None:
        self._project = project
        self._by_word: dict[bytes, list[tuple[set[bytes], Needle]]] = {}
        self._vocabulary: set[bytes] = set()
        for needle in _needles(project, memory):
            if words := set(needle.words.split()):
                self._vocabulary |= words
                longest = max(words, key=lambda word: (len(word), word))
                self._by_word.setdefault(longest, []).append((words, needle))
        self._sightings: dict[str, dict[Needle, int]] = {}
        self._raw_links: dict[str, bytes] = {}

    def _found_in(self, data: bytes) -> dict[Needle, int]:
        words = _words(data)
        present = self._vocabulary.intersection(words)
        suspects = [
            needle
            for word in present
            for wanted, needle in self._by_word.get(word, ())
            if wanted <= present
        ]
        text = b" %b " % b" ".join(words) if suspects else b""
        counts = ((needle, text.count(b" %b " % needle.words)) for needle in suspects)
        return {needle: count for needle, count in counts if count}

    def inspect(self, path: str, data: bytes) -> None:
        """For a PDF, the data is the HTML that it is printed from."""
        if path.startswith("site/") and path.endswith(_TEXTS):
            data = _without_drawings(data)
            if found := self._found_in(data):
                self._sightings[path] = found
            if b"[[" in data:
                self._raw_links[path] = data

    def _links_left_raw(self) -> Iterator[Problem]:
        project = self._project
        sources = [member.path for member in project.members.values()]
        sources += [*(page.path for page in project.pages), project.paths.yaml_file("content/site")]
        sources += [cast.folder.cast_file for cast in project.casts if cast.folder.cast_file]
        for source in sources:
            lines = source.read_text("utf-8", "replace").split("\n")
            for number, line in enumerate(lines, 1):
                for link in _LINK.findall(line):
                    paths = (
                        path for path, data in self._raw_links.items() if link.encode() in data
                    )
                    if path := next(paths, None):
                        where = Problem("", project.paths.shown(source), number)
                        yield _leak("this link, as typed,", where, path)

    def leaks(
        self, remake: Callable[[Project, Iterable[str]], Mapping[str, bytes]]
    ) -> list[Problem]:
        """`remake` gives the text of some public files, as another project would have them."""
        leaks = list(self._links_left_raw()) if self._raw_links else []
        if self._sightings:
            by_right = remake(_scrubbed(self._project), self._sightings)
            reported = set()
            for path, found in self._sightings.items():
                expected = self._found_in(_without_drawings(by_right.get(path, b"")))
                for needle, count in found.items():
                    if count > expected.get(needle, 0) and needle not in reported:
                        reported.add(needle)
                        leaks.append(_leak(needle.what, needle.where(), path))
        return leaks


def _leak(what: str, where: Problem, path: str) -> Problem:
    return where._replace(
        message=f"{what} would be published in output/{path}, so nothing was; undo your last "
        "change in templates/, or report this as a fault"
    )


def secret_lines(project: Project) -> dict[str, list[str]]:
    """A mark for each line under a hand-written `secrets:`, to know it by in the next build."""
    found = {}
    for member in project.members.values():
        # A rolled file's layout keeps its secrets from joining the lines above.
        if not member.person.drawn:
            _, lines = member.lines.get("secrets", (0, []))
            if marks := [digest(line)[:10] for line in lines[1:] if _is_text(line)]:
                found[member.shown] = marks
    return found


def _is_text(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def strayed_secrets(project: Project, before: Mapping[str, list[str]]) -> Iterator[Problem]:
    """Lines that were secrets at the last build, and have only lost the key above them."""
    for member in project.members.values():
        if member.shown in before and "secrets" not in member.lines:
            for number, line in enumerate(member.text.split("\n"), 1):
                if digest(line)[:10] in before[member.shown]:
                    message = f"these lines were secrets, and have lost their key; {PUT_IT_BACK}"
                    yield Problem(message, member.shown, number)
                    break
