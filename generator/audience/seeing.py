"""The one function that decides who sees what."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from generator.audience.cover_ties import CoverTies
from generator.audience.covers import companies_of, stand_ins_of
from generator.audience.directory import Directory
from generator.audience.pages import PageLinks, casts_of
from generator.audience.party import boasts, standing
from generator.audience.props import at_prop
from generator.audience.secrets import learnt_of, secrets_of
from generator.audience.seen import (
    GROUPS,
    Known,
    Seen,
    SeenCast,
    SeenPage,
    SeenPerson,
    SeenTie,
)
from generator.audience.texts import MARKS, Texts
from generator.base.handouts import Audience
from generator.base.keys import Level, cut_down, texts_in
from generator.base.memo import Memo, digest
from generator.base.text import fold, slug
from generator.markup.convert import plain_text, to_html
from generator.markup.source import Source
from generator.people.games.protocols import measures_of
from generator.people.models.foe import Character, Foe
from generator.people.models.person import PUBLIC_LEVELS, Person, outwardly
from generator.people.models.provenance import sources
from generator.people.society.ties import Link
from generator.project.casts.reading import Cast, Member
from generator.project.loading import Project
from generator.project.pages import Page
from generator.project.yaml.reading import read_yaml

UNTITLED_CAST = "Others met"
"""The heading of a hidden cast, on the pages of those of its people who are revealed."""
_KEPT_APART = ("notes", "secrets", "ties", "portrait", "visibility", "drawn", "cover")
"""Even the GM gets these beside the person, so that no sheet is ever given them as typed."""


def see(project: Project, audience: Audience, memo: Memo | None = None) -> Seen:
    """The public see what each person's visibility and cover allow, and the GM sees everything.

    The player's view holds everyone as their own player sees them: in full but for the secrets,
    and knowing of others only what the public do, unless they are hidden themselves.
    Its only pages are the props, as they are handed over.
    """
    return _AudienceView(project, audience, memo or Memo()).at_everything()


class _AudienceView:
    def __init__(self, project: Project, audience: Audience, memo: Memo) -> None:
        self.project, self.audience, self.memo = project, audience, memo
        self.is_gm = audience == "gm"
        self.directory = Directory(project, {} if self.is_gm else stand_ins_of(project, memo))
        self._covered = CoverTies(project, self.directory.stand_ins)
        if audience == "public":
            self._covered.add_acquaintances()
        self._texts = Texts(self.directory, audience, memo)
        self._known: dict[tuple[str, Level, bool], Known] = {}
        self._parties = {cast.id: cast for cast in project.casts if cast.file.kind == "party"}

    def _level(self, member: Member) -> Level | None:
        if self.audience == "public":
            return PUBLIC_LEVELS[member.visibility]
        return Level.GM if self.is_gm else Level.PLAYER

    def _level_to(self, viewer: Member, other: Member) -> Level | None:
        """How much of another person shows on someone's sheet."""
        if self.is_gm:
            return Level.GM
        if self.audience == "player" and viewer.visibility in ("hidden", other.visibility):
            return Level.FULL
        return PUBLIC_LEVELS[other.visibility]

    def _person(self, member: Member, level: Level) -> tuple[Character, str]:
        """Cut down to a level, with a key that tells when what is left has changed."""

        def cut() -> tuple[Character, str, list[str]]:
            person = cut_down(member.person, level, _KEPT_APART)
            # Without empty keys, whose names would be taken for marks.
            facts = f"{person.system} {person.kind} {person.model_dump_json(exclude_defaults=True)}"
            fields = person if MARKS.search(facts) else ()
            return person, digest(facts), [name for name, v in fields if MARKS.search(str(v))]

        person, key, marked = self.memo.get(("cut down", member.key, level), cut)
        if not marked:
            return person, key
        links = partial(
            self._texts.mentions.noting, self._texts.own_links(member), member.ref, level
        )
        fields = {
            name: self._texts.settled(
                getattr(person, name), links(name), member.relpath, member.line_of(name)
            )
            for name in marked
        }
        return person.model_copy(update=fields), digest(key, fields)

    def _seat(self, member: Member) -> int | None:
        if (party := self._parties.get(member.cast)) and isinstance(member.person, Person):
            # The order of true names would hint at what a cover hides.
            order = sorted(
                (party.members[id_].visibility == "hidden", fold(outwardly(person).name), id_)
                for id_, person in party.people.items()
            )
            return [id_ for *_, id_ in order].index(member.id)
        return None

    def _discreet(self, member: Member, person: Character) -> Character:
        """Less any of the person's lines that would give a cover away."""
        stand_in = self.directory.stand_ins.get(member.ref)
        spare = stand_in.spare if stand_in else {}
        swapped = {}
        if person.want and not self._covered.want_fits(member.ref):
            unnamed = partial(self._covered.unnamed, member.ref, person.want)
            swapped["want"] = spare.get("want", unnamed)()
        for name in spare:
            rolled = bool(sources(member.person.drawn, str(getattr(member.person, name))))
            text = " ".join(texts_in(getattr(person, name)))
            line = member.line_of(name if getattr(member.person, name) else "cover")
            if self._texts.betrays(member.ref, text, member.relpath, line, rolled=rolled):
                swapped[name] = spare[name]()
        return person.model_copy(update=swapped)

    def _is_themselves(self, member: Member, *, own: bool) -> bool:
        """A player's own sheet tells the truth."""
        return member.ref not in self.directory.stand_ins or (own and self.audience == "player")

    def known(self, member: Member, level: Level, *, own: bool = False) -> Known:
        is_true = self._is_themselves(member, own=own)
        if (member.ref, level, is_true) not in self._known:
            outward = member if is_true else self.directory.as_seen(member.ref)
            person, facts = self._person(outward, level)
            is_own_sheet = is_true and member.ref in self.directory.stand_ins
            if not is_true or not (is_own_sheet or self._covered.want_fits(member.ref)):
                person = self._discreet(member, person)
                facts = digest(person.model_dump_json())
            seat, mark = self._seat(member), member.visibility if self.is_gm else ""
            portrait = member.portrait
            key = digest(
                outward.ref, level >= Level.FULL, facts, portrait and portrait.digest, seat
            )
            known = Known(outward.cast, outward.id, level, person, portrait, seat, mark, key)
            self._known[member.ref, level, is_true] = known
        return self._known[member.ref, level, is_true]

    def _tie(self, member: Member, link: Link) -> SeenTie | None:
        other, owner = self.project.members[link.to], self.project.members[link.owner]
        level = self._level_to(member, other)
        if not level or (link.is_kept and not self.is_gm):
            return None
        links = self._texts.links(
            owner.relpath, owner.cast, is_hidden=member.visibility == "hidden"
        )
        line = owner.line_of("ties")
        text, rolled = (
            self._texts.words(link.text, links, owner.relpath, line),
            bool(owner.person.drawn),
        )
        ends = [other.ref] if self._is_themselves(member, own=True) else [member.ref, other.ref]
        if any(self._texts.betrays(end, text, owner.relpath, line, rolled=rolled) for end in ends):
            return None
        known, rank = self.known(other, level), ""
        if member.cast in self._parties and other.cast == member.cast and level >= Level.FULL:
            rank = standing(self.known(member, level, own=True).person, known.person)
        return SeenTie(known, text, rank, link.is_, link.is_kept)

    def _best(self, member: Member, *, own: bool = True) -> list[str]:
        if (party := self._parties.get(member.cast)) is None or isinstance(member.person, Foe):
            return []
        tables = self.project.tables
        as_seen = {
            id_: m
            if self._is_themselves(m, own=own and m is member)
            else self.directory.as_seen(m.ref)
            for id_, m in party.members.items()
            if self._level_to(member, m)
        }
        as_seen = {i: m for i, m in as_seen.items() if m.person.status != "dead" or i == member.id}
        measures = {
            id_: self.memo.get(("measures", m.key), partial(measures_of, m.person, tables))
            for id_, m in as_seen.items()
            if isinstance(m.person, Person)
        }
        person = as_seen[member.id].person
        return boasts(member.id, person, measures, tables) if isinstance(person, Person) else []

    def _notes(self, member: Member) -> Markup:
        if not member.person.notes:
            return Markup()
        notes = self._texts.html(
            member, "notes", member.person.notes, self._texts.own_links(member)
        )
        if self._is_themselves(member, own=True):
            return notes
        words, line = f"{plain_text(notes)} {notes.unescape()}", member.line_of("notes")
        tells = self._texts.betrays(member.ref, words, member.relpath, line, rolled=False)
        return Markup() if tells else notes

    def _address(self, member: Member) -> str:
        """A stand-in has one like anyone else, but the true sheet must not lead to it."""
        is_covered = isinstance(member.person, Person) and member.person.is_under_cover
        if member.visibility != "full" or (is_covered and self.audience != "public"):
            return ""
        return self.project.settings.page_address(f"{self.directory.as_seen(member.ref).ref}.html")

    def _at_person(self, member: Member, level: Level) -> SeenPerson:
        known, found = self.known(member, level, own=True), []
        if level >= Level.KNOWN:
            is_own_sheet = self.audience == "player" and member.ref in self.directory.stand_ins
            links = (self.project.ties if is_own_sheet else self._covered.ties)[member.ref]
            pairs = ((link, self._tie(member, link)) for link in links)
            found = [(link, tie) for link, tie in pairs if tie]
        learnt = (
            () if self.audience == "player" else tuple(learnt_of(self._texts, member, level, found))
        )
        if level < Level.KNOWN:
            return SeenPerson(known, [], Markup(), [], [], known.key, learnt=learnt)
        ties, notes = [tie for _, tie in found], self._notes(member)
        best = self._best(member) if level >= Level.FULL else []
        secrets, typed = (
            (secrets_of(self._texts, member), member.person) if self.is_gm else ([], None)
        )
        told = [(tie.other.key, *tie[1:]) for tie in ties]
        address = self._address(member)
        key = digest(known.key, told, notes, best, address)
        outward = self._outward(member, level)
        return SeenPerson(known, ties, notes, secrets, best, key, typed, learnt, address, outward)

    def _outward(self, member: Member, level: Level) -> SeenPerson | None:
        if self.audience != "player" or member.ref not in self.directory.stand_ins:
            return None
        known, best = self.known(member, level), self._best(member, own=False)
        return SeenPerson(known, [], Markup(), [], best, digest(known.key, best))

    def _cast_words(self, cast: Cast, key: str, text: str) -> str:
        if not MARKS.search(text):
            return text
        path = cast.folder.cast_file
        relpath = self.project.paths.relpath(path or cast.folder.path)
        line = read_yaml(path, relpath).line_of(key) if path else 0
        return self._texts.words(text, self._texts.links(relpath, cast.id), relpath, line)

    def _is_untitled(self, cast: Cast) -> bool:
        return self.audience == "public" and cast.file.visibility == "hidden"

    def _at_cast(self, cast: Cast, levels: dict[str, Level]) -> SeenCast:
        members = (member for member in cast.members.values() if member.ref in levels)
        everyone = [self._at_person(member, levels[member.ref]) for member in members]
        if self.audience == "public":
            # The order of true names would hint at what a cover hides.
            everyone.sort(key=lambda one: (fold(one.known.person.name), one.known.id))
        people = {person.known.id: person for person in everyone}
        title = self.directory.titles[f"{cast.id}/index.html"]
        keys = () if self._is_untitled(cast) else ("event", "slot")
        where = [self._cast_words(cast, key, getattr(cast.file, key)) for key in keys]
        # A party's summary names its city and god, which a brief listing keeps back.
        is_open = all(person.known.level >= Level.FULL for person in people.values())
        # Revealing one person from a hidden cast must not publish the GM's account of them all.
        is_open = is_open and (self.audience != "public" or cast.file.visibility == "full")
        summary = self._cast_words(cast, "summary", cast.file.summary) if is_open else ""
        footer = " · ".join(filter(None, [title, *where]))
        return SeenCast(cast.id, title, footer, summary, cast.file.kind != "npcs", people)

    def _at_page(self, id_: str, page: Page) -> SeenPage:
        links = PageLinks(self.directory, page, self.audience)
        body, problems = to_html(Source(page.text, page.relpath, 1), links)
        people, prop = tuple(dict.fromkeys(links.people)), None
        casts = () if self.audience == "public" else casts_of(page, self.project, problems)
        if self.audience == "player":
            known = partial(self.known, level=Level.FULL)
            prop = at_prop(page, casts, self.directory, known, problems)
        self._texts.problems += problems
        title = prop.kind.title() if prop else self.directory.titles[f"{id_}.html"]
        folder, is_prop = page.name.rpartition("/")[0], bool(page.papers.prop)
        seen = SeenPage(id_, title, folder, body, page.hidden, casts, people, is_prop, prop)
        return seen._replace(is_adventure=page.papers.is_adventure)

    def _name_everything(self, casts: list[Cast], pages: dict[str, Page]) -> None:
        """Titles and names come first, since a link reads as the title of what it leads to."""
        titles = self.directory.titles
        for cast in casts:
            title = UNTITLED_CAST if self._is_untitled(cast) else cast.title
            titles[f"{cast.id}/index.html"] = self._cast_words(cast, "title", title) or cast.id
            for member in cast.members.values():
                if MARKS.search(name := self.directory.as_seen(member.ref).person.name):
                    links, line = self._texts.own_links(member), member.line_of("name")
                    titles[member.ref] = ""  # A name that links to itself must end somewhere.
                    titles[member.ref] = self._texts.words(name, links, member.relpath, line)
        for id_, page in pages.items():
            title = self._texts.words(
                page.title, self._texts.links(page.relpath), page.relpath, page.title_line
            )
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
        settings = project.paths.relpath(project.paths.yaml_file("content/site"))
        seen = Seen(
            self.audience,
            self._texts.words(project.settings.title, self._texts.links(settings), settings, 0),
            {cast.id: self._at_cast(cast, levels) for cast in casts},
            [self._at_page(*page) for page in pages.items()],
            directory.groups,
            directory.pictures,
            self._texts.problems,
            {},
            replace(
                project.record,
                links=directory.guarded_links,
                companies=companies_of(project, directory.stand_ins),
            ),
        )
        return seen._replace(mentions=self._texts.mentions.gather(seen.casts.values(), seen.pages))


def _in_order(name: str) -> tuple[str, str]:
    return slug(name), name
