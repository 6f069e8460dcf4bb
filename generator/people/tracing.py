"""The marks of someone whose file has none, as the first release stored people."""

import re
from collections.abc import Iterator

from generator.base.tables import Tables
from generator.people.models.person import Person
from generator.people.models.provenance import mark, tie_source, tie_text
from generator.people.society.phrasebook import SLOT, possible_words
from generator.people.tables import prose as text


def _could_give(template: str, stored: str, person: Person, tables: Tables, *, whole: bool) -> bool:
    """Whether filling the line's slots could give exactly this text, or a part of it."""
    stored, parts = stored.lower(), SLOT.split(template.lower())
    if not all(part in stored for part in parts[::2]):
        return False
    pattern = re.escape(parts[0])
    for slot, fixed in zip(parts[1::2], parts[2::2], strict=True):
        words = (re.escape(word.lower()) for word in possible_words(slot, person, tables))
        pattern += f"(?:{'|'.join(words)}){re.escape(fixed)}"
    return (re.fullmatch if whole else re.search)(pattern, stored) is not None


def secret_lines(tables: Tables) -> list[text.Line]:
    bonds = tables[text.Bonds].rows
    return [*tables[text.Secrets].lines, *(secret for bond in bonds for secret in bond.secrets)]


def _traced(person: Person, tables: Tables) -> Iterator[str]:
    bonds = tables[text.Bonds].rows
    topics = [
        ([person.look], [*tables[text.Faces].lines, *tables[text.Dress].lines]),
        ([person.manner], tables[text.Manners].lines),
        ([person.want], [*tables[text.Wants].lines, *(g for b in bonds for g in b.goals)]),
        ([person.reason], [reason for bond in bonds for reason in bond.reasons]),
        (person.kit, tables[text.Belongings].lines),
        (person.secret_texts, [*secret_lines(tables), *tables[text.Retired].secrets]),
    ]
    for texts, lines in topics:
        for stored in filter(None, texts):
            for line in lines:
                # A look is two lines, one after the other.
                if _could_give(line.text, stored, person, tables, whole=stored != person.look):
                    yield mark(line.text, stored)
    for tie in person.ties:
        for kind in text.every_tie(tables):
            for source in (tie_source(kind.text, kind.back), tie_source(kind.back, kind.text)):
                if _could_give(source, tie_source(tie.text, tie.back), person, tables, whole=True):
                    yield mark(source, tie_text(tie))


def marks_of(person: Person, tables: Tables) -> list[str]:
    return person.drawn or list(_traced(person, tables))
