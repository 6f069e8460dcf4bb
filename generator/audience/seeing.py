"""The one function that decides who sees what."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from generator.audience.covers import cover_in_words, guises_in
from generator.audience.links import Directory, Links
from generator.audience.mentions import Mentions
from generator.audience.pages import PageLinks, casts_of
from generator.audience.party import boasts, standing
from generator.audience.props import at_prop
from generator.audience.seen import (
    GROUPS,
    Known,
    Learnt,
    Secret,
    Seen,
    SeenCast,
    SeenPage,
    SeenPerson,
    SeenTie,
)
from generator.base.errors import Fatal, Problem
from generator.base.handouts import Audience
from generator.base.keys import Level, cut_down
from generator.base.memory import Memory, digest
from generator.base.text import fold, slug
from generator.markup.convert import plain_text, to_html, to_text
from generator.markup.private import private_slips
from generator.markup.source import Source
from generator.people.foes import Character, Foe
from generator.people.person import KeptSecret, Person
from generator.people.provenance import sources
from generator.people.system import measures_of
from generator.people.ties import Link
from generator.project.casts.reading import Cast, Member
from generator.project.loading import Project
from generator.project.pages import Page
from generator.project.yaml.reading import read_yaml
from generator.rules.astrology.calendar import Date, parse_date
from generator.rules.astrology.tables import Calendar

_PUBLIC_LEVELS = {"full": Level.FULL, "known": Level.KNOWN, "brief": Level.BRIEF, "hidden": None}
_MARKS = re.compile(r"\[\[|\]\(|%%|<!|-->")
_PLAIN_SENTENCE = re.compile(r"[^\W\d_][\w ,;'’“”?!.()–—-]*")
_KEPT_APART = ("notes", "secrets", "ties", "portrait", "visibility", "drawn", "cover")
"""Even the GM gets these beside the person, so that no sheet is ever given them as typed."""


def see(project: Project, audience: Audience, memory: Memory | None = None) -> Seen:
    """The public see what each person's visibility and cover allow, and the GM sees everything.

    The player's view holds everyone as their own player sees them: in full but for the secrets,
    and knowing of others only what the public do, unless they are hidden themselves.
    Its only pages are the props, as they are handed over.
    """
    return _Looking(project, audience, memory or Memory()).at_everything()


class _Looking:
    def __init__(self, project: Project, audience: Audience, memory: Memory) -> None:
        self.project, self.audience, self.memory = project, audience, memory
        self.is_gm = audience == "gm"
        self.directory = Directory(project, {} if self.is_gm else guises_in(project, memory))
        self.problems: list[Problem] = []
        self._mentions = Mentions(is_gm=self.is_gm)
        self._known: dict[tuple[str, Level, bool], Known] = {}
        self._parties = {cast.id: cast for cast in project.casts if cast.file.kind == "party"}

    def _level(self, member: Member) -> Level | None:
        if self.audience == "public":
            return _PUBLIC_LEVELS[member.visibility]
        return Level.GM if self.is_gm else Level.PLAYER

    def _level_to(self, viewer: Member, other: Member) -> Level | None:
        """How much of another person shows on someone's sheet."""
        if self.is_gm:
            return Level.GM
        if self.audience == "player" and viewer.visibility in ("hidden", other.visibility):
            return Level.FULL
        return _PUBLIC_LEVELS[other.visibility]

    def _links(self, shown: str, cast: str = "", *, is_hidden: bool = False) -> Links:
        """`is_hidden` is for text that only the GM or a hidden person's player will read."""
        sees_hidden = self.is_gm or is_hidden
        return Links(self.directory, shown, cast, sees_hidden=sees_hidden, private=self.is_gm)

    def _words(self, text: str, links: Links, shown: str, line: int) -> str:
        if not _MARKS.search(text):
            return text
        source = Source(text, shown, line)
        words, problems = to_text(source, links)
        self.problems += problems
        if self.audience == "public":
            self.problems += [Fatal(*slip) for slip in private_slips(source)]
        return words

    def _settled(self, value: Any, links: Links, shown: str, line: int) -> Any:
        """Any field's value, with the links and comments in all of its text settled."""
        if isinstance(value, str):
            return self._words(value, links, shown, line)
        if isinstance(value, list):
            return [self._settled(item, links, shown, line) for item in value]
        if hasattr(value, "model_copy"):
            inner = {key: self._settled(item, links, shown, line) for key, item in value}
            return value.model_copy(update=inner)
        return value

    def _own_links(self, member: Member) -> Links:
        return self._links(member.shown, member.cast, is_hidden=member.visibility == "hidden")

    def _person(self, member: Member, level: Level) -> tuple[Character, str]:
        """Cut down to a level, with a key that tells when what is left has changed."""

        def cut() -> tuple[Character, str, bool]:
            person = cut_down(member.person, level, _KEPT_APART)
            shown = person.model_dump_json()
            return person, digest(shown), _MARKS.search(shown) is not None

        person, key, has_marks = self.memory.get(("cut down", member.key, level), cut)
        if not has_marks:
            return person, key
        links = partial(self._mentions.noting, self._own_links(member), member.ref, level)
        fields = {
            name: self._settled(value, links(name), member.shown, member.line_of(name))
            for name, value in person
        }
        return person.model_copy(update=fields), digest(key, fields)

    def _seat(self, member: Member) -> int | None:
        if (party := self._parties.get(member.cast)) and isinstance(member.person, Person):
            order = sorted(party.people, key=lambda id_: party.members[id_].visibility == "hidden")
            return order.index(member.id)
        return None

    def _betrays(self, ref: str, text: str, shown: str, line: int, *, rolled: bool) -> bool:
        """Whether text that stands beside a cover holds a word that the cover replaces."""
        guise = self.directory.guises.get(ref)
        word = guise.betrayed_by(text) if guise else ""
        if word and not rolled and self.audience == "public":
            message = (
                f'"{word}" would give a cover away, so the public are not shown this text; '
                "reword it, or put that part between %% marks"
            )
            self.problems.append(Problem(message, shown, line))
        return bool(word)

    def _discreet(self, member: Member, person: Character) -> Character:
        """A stand-in, less any of the true person's own lines that tell who they are."""
        blanks = {}
        for key in ("role", "reason", "look", "manner", "want"):
            rolled = bool(sources(member.person.drawn, getattr(member.person, key)))
            line = member.line_of(key)
            if self._betrays(member.ref, getattr(person, key), member.shown, line, rolled=rolled):
                blanks[key] = ""
        return person.model_copy(update=blanks)

    def _is_themselves(self, member: Member, *, own: bool) -> bool:
        """A player's own sheet tells the truth."""
        return member.ref not in self.directory.guises or (own and self.audience == "player")

    def known(self, member: Member, level: Level, *, own: bool = False) -> Known:
        is_true = self._is_themselves(member, own=own)
        if (member.ref, level, is_true) not in self._known:
            shown = member if is_true else self.directory.as_seen(member.ref)
            person, facts = self._person(shown, level)
            if not is_true:
                person = self._discreet(member, person)
                facts = digest(person.model_dump_json())
            seat, mark = self._seat(member), member.visibility if self.is_gm else ""
            portrait = member.portrait
            key = digest(shown.ref, level >= Level.FULL, facts, portrait and portrait.digest, seat)
            known = Known(shown.cast, shown.id, level, person, portrait, seat, mark, key)
            self._known[member.ref, level, is_true] = known
        return self._known[member.ref, level, is_true]

    def _tie(self, member: Member, link: Link) -> SeenTie | None:
        other, owner = self.project.members[link.to], self.project.members[link.owner]
        level = self._level_to(member, other)
        if not level or (link.is_kept and not self.is_gm):
            return None
        links = self._links(owner.shown, owner.cast, is_hidden=member.visibility == "hidden")
        line = owner.line_of("ties")
        text, rolled = self._words(link.text, links, owner.shown, line), bool(owner.person.drawn)
        ends = [other.ref] if self._is_themselves(member, own=True) else [member.ref, other.ref]
        if any(self._betrays(end, text, owner.shown, line, rolled=rolled) for end in ends):
            return None
        known, rank = self.known(other, level), ""
        if member.cast in self._parties and other.cast == member.cast and level >= Level.FULL:
            rank = standing(self.known(member, level, own=True).person, known.person)
        return SeenTie(known, text, rank, link.is_, link.is_kept)

    def _html(self, member: Member, key: str, text: str, links: Links) -> Markup:
        first, lines = member.lines.get(key, (1, []))
        # Text that starts on the line below its key, as it does after a "|".
        opening = text.strip().partition("\n")[0][:20]
        line = first + next((n for n, typed in enumerate(lines) if opening in typed), 0)
        source = Source(text, member.shown, line)
        html, problems = to_html(source, links, top_heading=3)
        self.problems += problems
        if self.audience == "public":
            self.problems += [Fatal(*slip) for slip in private_slips(source)]
        return html

    def _secret(self, member: Member, secret: KeptSecret) -> Secret:
        text, is_revealed = secret.text, bool(secret.revealed)
        if _PLAIN_SENTENCE.fullmatch(text):
            html = Markup("<p>{}</p>").format(text)
            return Secret(html, html, is_revealed)
        before = len(self.problems)
        own = Links(self.directory, member.shown, member.cast, sees_hidden=True, private=False)
        told = self._html(member, "secrets", text, own)
        html = self._html(member, "secrets", text, self._own_links(member))
        self._forgive(before)
        return Secret(html, told, is_revealed)

    def _cover(self, member: Member, wording: str) -> Markup:
        words = cover_in_words(member.person) if isinstance(member.person, Person) else ""
        words = self._words(words, self._own_links(member), member.shown, member.line_of("cover"))
        return Markup("<p>{} {}.</p>").format(wording, words)

    def _secrets(self, member: Member) -> list[Secret]:
        """A cover comes last, so that the others keep the numbers that the file gives them."""
        secrets = [self._secret(member, secret) for secret in member.person.secrets]
        if isinstance(member.person, Person) and member.person.is_under_cover:
            cover = self._cover(member, "Passes as")
            secrets.append(Secret(cover, cover))
        return secrets

    def _learnt(
        self, member: Member, level: Level, ties: list[tuple[Link, SeenTie]]
    ) -> Iterator[Learnt]:
        def date(revealed: str | bool) -> Date | None:
            calendar = self.project.tables[Calendar]
            return parse_date(revealed, calendar) if isinstance(revealed, str) else None

        person = member.person
        if person.revealed and member.visibility != "hidden":
            yield Learnt("met", Markup(), date(person.revealed))
        if level < Level.KNOWN:
            return
        if isinstance(person, Person) and person.cover and person.cover.revealed:
            yield Learnt("cover", self._cover(member, "Passed as"), date(person.cover.revealed))
        for secret in person.secrets:
            if secret.revealed:
                html = self._html(member, "secrets", secret.text, self._own_links(member))
                yield Learnt("secret", html, date(secret.revealed))
        for link, tie in ties:
            if link.revealed and not link.is_kept:
                yield Learnt("tie", escape(tie.text), date(link.revealed), tie.other)

    def _forgive(self, since: int) -> None:
        """A missing picture in what only the GM reads need not stop a build."""
        self.problems[since:] = [Problem(*problem) for problem in self.problems[since:]]

    def _best(self, member: Member) -> list[str]:
        if (party := self._parties.get(member.cast)) is None or isinstance(member.person, Foe):
            return []
        tables = self.project.tables
        as_seen = {
            id_: m if self._is_themselves(m, own=m is member) else self.directory.as_seen(m.ref)
            for id_, m in party.members.items()
            if self._level_to(member, m)
        }
        measures = {
            id_: self.memory.get(("measures", m.key), partial(measures_of, m.person, tables))
            for id_, m in as_seen.items()
            if isinstance(m.person, Person)
        }
        own = as_seen[member.id].person
        return boasts(member.id, own, measures, tables) if isinstance(own, Person) else []

    def _notes(self, member: Member) -> Markup:
        if not member.person.notes:
            return Markup()
        notes = self._html(member, "notes", member.person.notes, self._own_links(member))
        if self._is_themselves(member, own=True):
            return notes
        words, line = f"{plain_text(notes)} {notes.unescape()}", member.line_of("notes")
        tells = self._betrays(member.ref, words, member.shown, line, rolled=False)
        return Markup() if tells else notes

    def _address(self, member: Member) -> str:
        """A cover's page is not its wearer's own, and may be at another address."""
        is_covered = isinstance(member.person, Person) and member.person.is_under_cover
        if member.visibility != "full" or is_covered:
            return ""
        return self.project.settings.page_address(f"{member.ref}.html")

    def _at_person(self, member: Member, level: Level) -> SeenPerson:
        known, found = self.known(member, level, own=True), []
        if level >= Level.KNOWN:
            pairs = ((link, self._tie(member, link)) for link in self.project.ties[member.ref])
            found = [(link, tie) for link, tie in pairs if tie]
        learnt = () if self.audience == "player" else tuple(self._learnt(member, level, found))
        if level < Level.KNOWN:
            return SeenPerson(known, [], Markup(), [], [], known.key, learnt=learnt)
        ties, notes = [tie for _, tie in found], self._notes(member)
        best = self._best(member) if level >= Level.FULL else []
        secrets, typed = (self._secrets(member), member.person) if self.is_gm else ([], None)
        told = [(tie.other.key, *tie[1:]) for tie in ties]
        address = self._address(member)
        key = digest(known.key, told, notes, best, address)
        return SeenPerson(known, ties, notes, secrets, best, key, typed, learnt, address)

    def _cast_words(self, cast: Cast, key: str, text: str) -> str:
        if not _MARKS.search(text):
            return text
        path = cast.folder.cast_file
        shown = self.project.paths.shown(path or cast.folder.path)
        line = read_yaml(path, shown).line_of(key) if path else 0
        return self._words(text, self._links(shown, cast.id), shown, line)

    def _at_cast(self, cast: Cast, levels: dict[str, Level]) -> SeenCast:
        members = (member for member in cast.members.values() if member.ref in levels)
        everyone = [self._at_person(member, levels[member.ref]) for member in members]
        if self.audience == "public":
            # The order of true names would hint at what a cover hides.
            everyone.sort(key=lambda one: (fold(one.known.person.name), one.known.id))
        people = {person.known.id: person for person in everyone}
        title = self.directory.titles[f"{cast.id}/index.html"]
        where = [self._cast_words(cast, key, getattr(cast.file, key)) for key in ("event", "slot")]
        # A party's summary names its city and god, which a brief listing keeps back.
        is_open = all(person.known.level >= Level.FULL for person in people.values())
        # Revealing one person from a hidden cast must not publish the GM's account of them all.
        is_open = is_open and (self.audience != "public" or cast.file.visibility == "full")
        summary = self._cast_words(cast, "summary", cast.file.summary) if is_open else ""
        footer = " · ".join(filter(None, [title, *where]))
        return SeenCast(cast.id, title, footer, summary, cast.file.kind != "npcs", people)

    def _at_page(self, id_: str, page: Page) -> SeenPage:
        before, links = len(self.problems), PageLinks(self.directory, page, self.audience)
        body, problems = to_html(Source(page.text, page.shown, 1), links)
        people, prop = tuple(dict.fromkeys(links.people)), None
        casts = () if self.audience == "public" else casts_of(page, self.project, problems)
        if self.audience == "player":
            known = partial(self.known, level=Level.FULL)
            prop = at_prop(page, casts, self.directory, known, problems)
        self.problems += problems
        if page.is_private_note:
            self._forgive(before)
        title = prop.kind.title() if prop else self.directory.titles[f"{id_}.html"]
        folder, is_prop = page.name.rpartition("/")[0], bool(page.papers.prop)
        return SeenPage(id_, title, folder, body, page.hidden, casts, people, is_prop, prop)

    def _name_everything(self, casts: list[Cast], pages: dict[str, Page]) -> None:
        """Titles and names come first, since a link reads as the title of what it leads to."""
        titles = self.directory.titles
        for cast in casts:
            titles[f"{cast.id}/index.html"] = self._cast_words(cast, "title", cast.title) or cast.id
            for member in cast.members.values():
                if _MARKS.search(name := self.directory.as_seen(member.ref).person.name):
                    links, line = self._own_links(member), member.line_of("name")
                    titles[member.ref] = ""  # A name that links to itself must end somewhere.
                    titles[member.ref] = self._words(name, links, member.shown, line)
        for id_, page in pages.items():
            title = self._words(page.title, self._links(page.shown), page.shown, page.title_line)
            titles[f"{id_}.html"] = title or page.path.stem

    def at_everything(self) -> Seen:
        project, directory = self.project, self.directory
        levels = {ref: level for ref, m in project.members.items() if (level := self._level(m))}
        casts = [c for c in project.casts if any(m.ref in levels for m in c.members.values())]
        pages = {i: page for i, page in directory.pages.items() if self.is_gm or not page.hidden}
        self._name_everything(casts, pages)
        if self.audience == "player":
            pages = {id_: page for id_, page in directory.pages.items() if page.papers.prop}
        people = [self.known(project.members[ref], level).person for ref, level in levels.items()]
        groups = [
            (kind, name)
            for kind, field in GROUPS.items()
            for name in sorted({getattr(p, field, "") or "" for p in people} - {""}, key=_in_order)
        ]
        directory.add_groups(groups, private=self.is_gm)
        settings = project.paths.shown(project.paths.yaml_file("content/site"))
        seen = Seen(
            self.audience,
            self._words(project.settings.title, self._links(settings), settings, 0),
            {cast.id: self._at_cast(cast, levels) for cast in casts},
            [self._at_page(*page) for page in pages.items()],
            directory.groups,
            directory.pictures,
            self.problems,
            {},
        )
        return seen._replace(mentions=self._mentions.gather(seen.casts.values(), seen.pages))


def _in_order(name: str) -> tuple[str, str]:
    return slug(name), name
