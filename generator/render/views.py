"""What an audience may see of a person. Anything else is dropped here, before any template."""

import hashlib
import statistics
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from generator.base.tables import Tables
from generator.base.text import capital, fold, label
from generator.drawings.seal import Emblem, seal
from generator.markup.convert import Source
from generator.people.names import pronounce
from generator.people.party import best_at, in_role
from generator.people.person import Measure, Person, Summary
from generator.people.ties import links
from generator.people.world import Clans, Homelands
from generator.project.casts.reading import Cast, Member
from generator.project.pictures import Picture
from generator.render.directory import Directory
from generator.render.filters import rank_name
from generator.render.sky import ChartView, by_sign, grouped, view_chart
from generator.render.systems import SYSTEM_VIEWS
from generator.rules.astrology.horoscope import Horoscope
from generator.rules.society import Gods

PLAIN_ACCENT = "#5a4a3a"
MOST_BEST = 3


def digest(*parts: object) -> str:
    """Views are plain data, so their text stands for their content."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


class Listing(NamedTuple):
    """A card in a gallery. For a brief person it is all that the public see."""

    cast: str
    id: str
    name: str
    say: str
    line: str
    look: str
    seal: str
    accent: str
    portrait: Picture | None
    facts: dict[str, str]
    """What a gallery filters by."""
    skills: list[str]
    mark: str = ""
    """For the GM: how far the public's view of them is cut down."""


def portrait_name(listing: Listing) -> str:
    picture = listing.portrait
    return f"portrait-{picture.digest[:12]}{picture.suffix}" if picture else ""


class TieLine(NamedTuple):
    to: str
    name: str
    text: str
    standing: str


@dataclass(frozen=True)
class Sheet:
    """A person without their secrets. What is worked out from the rest is done on first use."""

    listing: Listing
    person: Person = field(repr=False)
    tables: Tables = field(repr=False)
    facts: str
    """The person as text, to tell when the sheet has changed."""
    ties: list[TieLine]
    notes: str
    footer: str
    is_player: bool
    best: list[str]

    @cached_property
    def key(self) -> str:
        return digest(self)

    @cached_property
    def background(self) -> list[str]:
        person, god = self.person, self.tables[Gods].get(self.person.deity)
        clan = self.tables[Clans].get(person.clan)
        who = {"woman": "Aridáni woman" if person.aridani else "Woman", "man": "Man"}
        age = "" if person.age is None else f"aged {person.age}"
        standing = (
            f"{rank_name(person.rank)} clan" if person.rank != "nakome" else "Nakomé: no clan"
        )
        lineage = f", {label(person.lineage).lower()} lineage" if person.lineage else ""
        parts = [
            capital(", ".join(filter(None, [who.get(person.gender or ""), age]))),
            standing + (f" of {clan.about}" if clan else "") + lineage,
            f"Born in {person.homeland}" * (person.is_foreign and person.rank != "nakome"),
            f"Worships {god.name} ({god.side}: {god.sphere})" if god else "",
        ]
        return list(filter(None, parts))

    @cached_property
    def _horoscope(self) -> Horoscope:
        return self.person.horoscope(self.tables)

    @cached_property
    def chart(self) -> ChartView:
        return view_chart(self._horoscope, self.tables)

    @cached_property
    def leanings(self) -> list[list[str]]:
        """Aptitudes, then aversions."""
        net = self.person.aptitudes(self._horoscope, self.tables)
        return [grouped(side, "%") for side in by_sign(net.items())]

    @property
    def numbers(self) -> dict[str, Any]:
        return SYSTEM_VIEWS[self.person.system].numbers(self.person, self.tables)

    @cached_property
    def summary(self) -> Summary:
        return self.person.summary(self.tables)

    @cached_property
    def measures(self) -> list[Measure]:
        return self.person.measures(self.tables)

    @property
    def highlights(self) -> list[Measure]:
        return [measure for measure in self.measures if measure.useful] or self.measures

    def omens(self, modifiers: dict[str, float]) -> dict[str, float]:
        """Those of a day's modifiers that touch this person's own abilities."""
        own = {measure.name for measure in self.measures}
        return {name: modifier for name, modifier in modifiers.items() if name in own}


class Dossier(NamedTuple):
    """For the GM alone."""

    sheet: Sheet
    secrets: list[str]


def _emblem(person: Person, tables: Tables) -> tuple[Emblem | None, str]:
    gods = tables[Gods]
    if (god := gods.get(person.deity)) is None:
        return None, PLAIN_ACCENT
    lords = [row.name for row in gods.rows if row.side == god.side and not row.cohort_of]
    lord = god.cohort_of if god.cohort_of in lords else god.name
    place = lords.index(lord) if lord in lords else 0
    return Emblem(place, god.side == "Change", bool(god.cohort_of)), god.accent


def job_title(person: Person, tables: Tables) -> str:
    work = person.work(tables)
    feminine = work.feminine if work and person.gender == "woman" else ""
    return capital(feminine or person.occupation or "")


def _one_line(person: Person, tables: Tables, *, brief: bool) -> str:
    job, homeland = job_title(person, tables), tables[Homelands].get(person.homeland)
    if person.clan:
        line = f"{job} of the {person.clan} clan"
    elif brief or person.rank != "nakome":
        line = job
    elif not person.is_foreign:
        line = f"Clanless {job.lower()}"
    else:
        line = f"{homeland.people} {job.lower()}" if homeland else f"{job} from {person.homeland}"
    line = line.strip()
    if person.city and not brief:
        line = f"{line}, in {person.city}" if line else f"In {person.city}"
    return capital(line)


def view_listing(cast: Cast, member: Member, tables: Tables, *, brief: bool = False) -> Listing:
    person = member.person
    emblem, accent = (None, PLAIN_ACCENT) if brief else _emblem(person, tables)
    facts = {"system": person.game, "clan": person.clan, "occupation": person.occupation}
    if not brief:
        facts |= {"rank": rank_name(person.rank), "deity": person.deity, "city": person.city}
    return Listing(
        cast.id,
        member.id,
        person.name,
        person.say or pronounce(person.name),
        _one_line(person, tables, brief=brief),
        person.look,
        seal(person.clan, emblem),
        accent,
        member.portrait,
        {key: value for key, value in facts.items() if value},
        [] if brief else sorted(m.name for m in person.measures(tables) if m.learnt),
    )


class CastViews:
    """One cast, as its sheets tell it and as the GM knows it."""

    def __init__(self, cast: Cast, public: Directory, private: Directory) -> None:
        self.cast, self._public, self._private = cast, public, private
        self._tables = public.project.tables
        self._links = links(cast.people)
        self.listings = {
            id_: view_listing(cast, m, self._tables) for id_, m in cast.members.items()
        }
        self.footer = " · ".join(filter(None, [cast.title, cast.file.event, cast.file.slot]))

    @cached_property
    def _measures(self) -> dict[str, list[Measure]]:
        return {id_: person.measures(self._tables) for id_, person in self.cast.people.items()}

    def _best(self, member: Member, everything: bool) -> list[str]:
        if self.cast.file.kind != "party":
            return []
        rivals = [m for m in self.cast.members.values() if everything or m.visibility != "hidden"]
        person, tables = member.person, self._tables
        measures = {rival.id: self._measures[rival.id] for rival in rivals}
        best = best_at(measures)[member.id]
        best.sort(key=lambda measure: not in_role(person, measure, tables))
        # Being the only one to dabble in something is no boast, if there is anything better.
        middling = statistics.median([measure.value for measure in measures[member.id]] or [0])
        strong = [m for m in best if m.value >= middling or in_role(person, m, tables)]
        return [measure.name for measure in strong[:MOST_BEST] or best[:1]]

    def _ties(self, member: Member, everything: bool) -> list[TieLine]:
        ties = []
        for link in self._links[member.id]:
            other, standing = self.cast.members[link.to], ""
            if other.visibility == "hidden" and not everything:
                continue
            tells_rank = everything or other.visibility == "full" or member.visibility != "full"
            if self.cast.file.kind == "party" and tells_rank:
                mine, theirs = member.person.precedence, other.person.precedence
                standing = "above you" if theirs > mine else "below you"
                standing = "your equal" if theirs == mine else standing
            ties.append(TieLine(link.to, other.person.name, link.text, standing))
        return sorted(ties, key=lambda tie: fold(tie.name))

    def _sheet(self, id_: str, everything: bool) -> Sheet:
        member = self.cast.members[id_]
        # The stored ties name hidden people, and raw notes hold comments.
        private: dict[str, Any] = {
            "secrets": [],
            "ties": [],
            "notes": "",
            "portrait": "",
            "visibility": None,
        }
        person = member.person.model_copy(update=private)
        directory = self._private if everything else self._public
        notes = Source(member.person.notes, member.shown, member.notes_line)
        return Sheet(
            self.listings[id_],
            person,
            self._tables,
            digest(person.model_dump_json()),
            self._ties(member, everything),
            directory.html(notes, self.cast.id) if notes.text else "",
            self.footer,
            self.cast.file.kind != "npcs",
            self._best(member, everything),
        )

    def sheet(self, id_: str) -> Sheet:
        """As handed to a player, and as the public see it: it tells of no one who is hidden."""
        return self._sheet(id_, everything=self.cast.members[id_].visibility == "hidden")

    def dossier(self, id_: str) -> Dossier:
        return Dossier(self._sheet(id_, everything=True), self.cast.members[id_].person.secrets)

    def public_listing(self, id_: str) -> Listing | None:
        member = self.cast.members[id_]
        if member.visibility == "brief":
            return view_listing(self.cast, member, self._tables, brief=True)
        return self.listings[id_] if member.visibility == "full" else None
