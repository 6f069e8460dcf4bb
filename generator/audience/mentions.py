"""What mentions each person and page. Only text that the audience is shown is looked at."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy

from generator.audience.links import LinkResolver
from generator.audience.seen import Mention, SeenCast, SeenPage, SeenPerson
from generator.base.keys import Level
from generator.markup.safe_html import paragraph


def _words(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(_words, value))
    return value if isinstance(value, str) else ""


class Mentions:
    """Gathers mentions. A plain field keeps only names, so its links are noted as it is read."""

    def __init__(self, *, is_gm: bool) -> None:
        self._is_gm = is_gm
        self._followed: dict[tuple[str, Level], dict[str, list[str]]] = defaultdict(dict)

    def noting(self, links: LinkResolver, ref: str, level: Level, field: str) -> LinkResolver:
        """A copy of `links` that notes where the links of one field lead."""
        own = copy(links)
        own.followed = self._followed[ref, level][field] = []
        return own

    def _by_person(
        self, seen: SeenPerson, names: Mapping[str, str]
    ) -> Iterator[tuple[str, Mention]]:
        known = seen.known
        page = f"{known.ref}.html"
        name = known.person.name
        revealed = [learnt.html for learnt in seen.learnt if learnt.kind == "secret"]
        for secret in [secret.html for secret in seen.secrets] or revealed:
            for href in secret.links:
                yield href, Mention(page, name, "secret", secret)
        for field, hrefs in self._followed.get((known.ref, known.level), {}).items():
            for href in hrefs:
                words = _words(getattr(known.person, field))
                # "[[ancha|a certain lady]]" does not tell the public who she is.
                if href in names and (self._is_gm or names[href] in words):
                    yield href, Mention(page, name, field, paragraph(words))
        for href in seen.notes.links:
            yield href, Mention(page, name, "notes")

    def gather(self, casts: Iterable[SeenCast], pages: list[SeenPage]) -> dict[str, list[Mention]]:
        people = [person for cast in casts for person in cast.people.values()]
        # A brief listing says nothing more of anyone.
        told_of = (person.known for person in people if person.known.level > Level.BRIEF)
        names = {f"{known.ref}.html": known.person.name for known in told_of}
        names |= {f"{page.id}.html": page.title for page in pages}
        found = [
            (href, Mention(f"{page.id}.html", page.title))
            for page in pages
            for href in page.body.links
        ]
        for person in people:
            found += self._by_person(person, names)
        mentions: dict[str, list[Mention]] = {}
        for href, mention in dict.fromkeys(found):
            if href in names and href != mention.page:
                mentions.setdefault(href, []).append(mention)
        return mentions
