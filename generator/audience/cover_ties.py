"""The ties and wants that join a stand-in to other people: only those true of the cover."""

from collections.abc import Mapping

from generator.audience.covers import Guise, Neighbours
from generator.people.person import Person
from generator.people.prose import Phrasebook
from generator.people.prose_tables import Ties
from generator.people.provenance import code, named_in, sources, tie_text
from generator.people.society_tables import Intrigues, NamingWants
from generator.people.ties import Link, add_tie, as_rolled, holds, links
from generator.project.casts.reading import Cast
from generator.project.loading import Project
from generator.rules.dice import Stream


class CoverTies:
    def __init__(self, project: Project, guises: Mapping[str, Guise]) -> None:
        self._project, self._guises, self._tables = project, guises, project.tables
        self.ties = dict(project.ties)
        """Everyone's, by reference, less any that would give a cover the lie."""
        for ref in guises:
            for end in {ref, *(link.to for link in project.ties[ref])}:
                self.ties[end] = [link for link in project.ties[end] if self._fits(end, link)]

    def _seeming(self, ref: str) -> Person | None:
        member = self._guises[ref].member if ref in self._guises else self._project.members[ref]
        return member.person if isinstance(member.person, Person) else None

    def _changes(self, fact: str, *refs: str) -> bool:
        """Whether a cover changes this fact about any of them."""
        members = self._project.members
        covered = (ref for ref in refs if ref in self._guises)
        return any(
            getattr(self._seeming(ref), fact) != getattr(members[ref].person, fact)
            for ref in covered
        )

    def _fits(self, end: str, link: Link) -> bool:
        ends = (link.owner, link.to if link.owner == end else end)
        if link.revealed or link.is_kept or self._guises.keys().isdisjoint(ends):
            return True
        owner = self._project.members[link.owner].person
        one, other = map(self._seeming, ends)
        tie = next(tie for tie in owner.ties if link.text in (tie.text, tie.back))
        is_rolled = bool(sources(owner.drawn, tie_text(tie)))
        # Kin, and a place in a household, belong to the true name.
        if link.is_ and self._changes("name", *ends):
            return False
        kind = as_rolled(tie, owner, self._tables) if isinstance(owner, Person) else None
        if kind and one and other:
            return kind.holds(one, other, self._tables)
        if is_rolled:
            return not any(self._changes(fact, *ends) for fact in ("name", "clan", "occupation"))
        return not (link.is_ and self._changes("clan", *ends))

    def want_fits(self, ref: str) -> bool:
        """False for a rolled want that names someone, and is untrue of a cover at either end."""
        member = self._project.members[ref]
        want, tables = member.person.want, self._tables
        named = [to if "/" in to else f"{member.cast}/{to}" for to in named_in(want)]
        ends = [ref, *(one for one in named if one in self._project.members)]
        if len(ends) == 1 or self._guises.keys().isdisjoint(ends):
            return True
        codes, is_renamed = sources(member.person.drawn, want), self._changes("name", *ends)
        one, other = map(self._seeming, ends[:2])
        for line in tables[NamingWants].lines:
            if code(line.text) in codes and one and other:
                return holds(line, one, other, tables) and not (line.is_ and is_renamed)
        for intrigue in tables[Intrigues].rows:
            if any(code(part.want) in codes for part in intrigue.parts):
                return not (is_renamed and any(part.roles for part in intrigue.parts))
        return True

    def add_acquaintances(self, cast: Cast) -> None:
        """Every rolled person knows someone, so a stand-in among them must too."""
        refs = (member.ref for member in cast.members.values())
        lonely = [
            ref for ref in refs if ref in self._guises and all(t.is_kept for t in self.ties[ref])
        ]
        neighbours = Neighbours(cast, self._project.key) if lonely else None
        for ref in lonely:
            seeming = self._seeming(ref)
            if not (seeming and neighbours):
                continue
            known = {link.to for link in self._project.ties[ref]}
            near = [(r, p) for r, p in neighbours.nearest(seeming.name) if r not in known]
            near = [(r, p) for r, p in near if p.drawn and self._project.ties[r]]
            near.sort(key=lambda one: (one[1].city != seeming.city, len(self.ties[one[0]]) > 1))
            for to, other in near[:1]:
                person = seeming.model_copy(update={"ties": []})
                kinds = [kind for kind in self._tables[Ties].ties if not kind.is_]
                dice = Stream(self._project.key, "cover's tie", seeming.name)
                add_tie(person, to, other, kinds, Phrasebook(self._tables), dice)
                for end, added in links({ref: person.ties, to: []}).items():
                    self.ties[end] = [*self.ties[end], *added]
