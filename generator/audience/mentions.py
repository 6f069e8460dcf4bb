"""What mentions each person and page. Only text that the audience is shown is looked at."""

from functools import partial

from generator.audience.seen import Mention, SeenPage, SeenPerson
from generator.base.keys import Level
from generator.base.memo import Memo
from generator.markup.safe_html import paragraph


def _words(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(_words, value))
    return value if isinstance(value, str) else ""


def _made_by(seen: SeenPerson) -> list[tuple[str, Mention, str | None]]:
    """Each page that someone links to, the mention, and its words if they are of a plain field."""
    known = seen.known
    by_them = partial(Mention, f"{known.ref}.html", known.person.name)
    revealed = [learnt.html for learnt in seen.learnt if learnt.kind == "secret"]
    found: list[tuple[str, Mention, str | None]] = []
    for secret in [secret.html for secret in seen.secrets] or revealed:
        found += [(href, by_them("secret", secret), None) for href in secret.links]
    for field, href in known.links:
        words = _words(getattr(known.person, field))
        found.append((href, by_them(field, paragraph(words)), words))
    return found + [(href, by_them("notes"), None) for href in seen.notes.links]


def find_mentions(
    people: list[SeenPerson], pages: list[SeenPage], memo: Memo, *, is_gm: bool
) -> dict[str, list[Mention]]:
    """By the page of whoever or whatever is mentioned."""
    # A brief listing says nothing more of anyone.
    names = {f"{p.known.ref}.html": p.known.person.name for p in people if p.level > Level.BRIEF}
    names |= {f"{page.id}.html": page.title for page in pages}
    found = [(href, Mention(f"{p.id}.html", p.title)) for p in pages for href in p.body.links]
    for person in people:
        for href, mention, words in memo.get(("mentions", person), _made_by, person):
            # "[[ancha|a certain lady]]" does not tell the public who she is.
            if words is None or is_gm or names.get(href, "") in words:
                found.append((href, mention))
    mentions: dict[str, list[Mention]] = {}
    for href, mention in dict.fromkeys(found):
        if href in names and href != mention.page:
            mentions.setdefault(href, []).append(mention)
    return mentions
