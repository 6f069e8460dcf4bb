"""A person's secrets: all of them for the GM, and those that have come to light."""

import re
from collections.abc import Iterator

from generator.audience.covers import cover_in_words
from generator.audience.links import LinkResolver
from generator.audience.seen import Learnt, Secret, SeenTie
from generator.audience.texts import TextConverter, has_marks
from generator.base.keys import Level
from generator.markup.safe_html import Html, paragraph
from generator.people.models.person import KeptSecret, Person
from generator.people.society.ties import TieEnd
from generator.project.casts.reading import Member
from generator.rules.astrology.calendar import Date, parse_date
from generator.rules.astrology.tables import Calendar

_PLAIN_LINK = re.compile(r"(?<= )\[\[[a-z0-9/-]+\]\]")
"""It leads to the same place for the GM and for the character's own player."""
_PLAIN_SENTENCE = re.compile(r"[^\W\d_][\w ,;'’“”?!.()–—-]*")
"""Most secrets are one of these, which has no link and reads the same to everyone."""


def _secret(texts: TextConverter, member: Member, secret: KeptSecret) -> Secret:
    text = secret.text
    is_revealed = bool(secret.revealed)
    if _PLAIN_SENTENCE.fullmatch(text):
        html = paragraph(text)
        return Secret(html, html, is_revealed)
    html = texts.html(member, "secrets", text, texts.own_links(member))
    if not has_marks(_PLAIN_LINK.sub("", text)):
        return Secret(html, html, is_revealed)
    own = LinkResolver(
        texts.directory, member.relpath, member.cast, sees_hidden=True, private=False
    )
    return Secret(html, texts.html(member, "secrets", text, own), is_revealed)


def _cover(texts: TextConverter, member: Member, wording: str) -> Html:
    words = cover_in_words(member.person) if isinstance(member.person, Person) else ""
    words = texts.words(words, texts.own_links(member), member.relpath, member.line_of("cover"))
    return paragraph(f"{wording} {words}.")


def secrets_of(texts: TextConverter, member: Member) -> list[Secret]:
    """All of them. A cover comes last, so that the others keep the numbers in the file."""
    secrets = [_secret(texts, member, secret) for secret in member.person.secrets]
    if isinstance(member.person, Person) and member.person.is_under_cover:
        cover = _cover(texts, member, "Passes as")
        secrets.append(Secret(cover, cover))
    return secrets


def learnt_of(
    texts: TextConverter, member: Member, level: Level, ties: list[tuple[TieEnd, SeenTie]]
) -> Iterator[Learnt]:
    def date(revealed: str | bool) -> Date | None:
        calendar = texts.directory.project.tables[Calendar]
        return parse_date(revealed, calendar) if isinstance(revealed, str) else None

    person = member.person
    if person.revealed and member.visibility != "hidden":
        yield Learnt("met", Html(), date(person.revealed))
    if level < Level.KNOWN:
        return
    cover = person.cover if isinstance(person, Person) else None
    # With no claims and no date, "revealed" only says that there is no cover now.
    if cover and cover.revealed and (cover.claims or cover.revealed is not True):
        yield Learnt("cover", _cover(texts, member, "Passed as"), date(cover.revealed))
    for secret in person.secrets:
        if secret.revealed:
            html = texts.html(member, "secrets", secret.text, texts.own_links(member))
            yield Learnt("secret", html, date(secret.revealed))
    for link, tie in ties:
        if link.revealed and not link.is_kept:
            yield Learnt("tie", Html((tie.text,)), date(link.revealed), tie.other)
