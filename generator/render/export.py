"""Characters as data, for other programs."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from generator.base.tables import Tables
from generator.markup.convert import plain_text
from generator.markup.source import Source
from generator.people.ties import links
from generator.project.casts.reading import Cast
from generator.render.directory import Directory

_BRIEF = ("system", "name", "clan", "occupation", "look")
_FULL = (
    "rank", "lineage", "deity", "city", "homeland", "gender", "aridani", "age", "role", "reason",
    "manner", "want", "kit", "birthday", "chart",
)  # fmt: skip
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def records(cast: Cast, directory: Directory, tables: Tables) -> Iterator[dict[str, Any]]:
    ties, public = links(cast.people), directory.public
    shown = {i: m for i, m in cast.members.items() if not public or m.visibility != "hidden"}
    for id_, member in shown.items():
        person = member.person
        record = {"id": id_, "cast": cast.id} | {key: getattr(person, key) for key in _BRIEF}
        if not public or member.visibility == "full":
            horoscope, notes = person.horoscope(tables), person.notes
            if public and notes:
                notes = plain_text(directory.html(Source(notes, member.shown, 1), cast.id))
            record |= {key: getattr(person, key) for key in _FULL} | person.exported(tables)
            record |= {
                "alignments": [
                    {"kind": a.kind, "bodies": [*a.bodies]} for a in horoscope.alignments
                ],
                "aptitudes": person.aptitudes(horoscope, tables),
                "ties": [tie._asdict() for tie in ties[id_] if tie.to in shown],
                "notes": notes,
            }
        if not public:
            record |= {"visibility": member.visibility, "secrets": person.secrets}
        yield record


def _text(value: Any, separator: str = "; ") -> str:
    if isinstance(value, dict):
        return " ".join(_text(item, " ") for item in value.values())
    if isinstance(value, list):
        return separator.join(_text(item) for item in value)
    return "" if value is None else str(value)


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, int | float):
        return value
    text = _text(value)
    return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) else text


def as_csv(people: list[dict[str, Any]]) -> bytes:
    """A column for each attribute, skill and planet. Excel needs the BOM to read the accents."""
    rows = []
    for person in people:
        row: dict[str, Any] = {}
        for key, value in person.items():
            if isinstance(value, dict) and key != "aptitudes":
                row |= {f"{key}.{name}": number for name, number in value.items()}
            elif isinstance(value, dict):
                row[key] = "; ".join(f"{name} {percent:+g}%" for name, percent in value.items())
            else:
                row[key] = value
        rows.append({key: _cell(value) for key, value in row.items()})
    keys = list(dict.fromkeys(["id", "cast", *_BRIEF, *(key for row in rows for key in row)]))
    groups = list(dict.fromkeys(key.partition(".")[0] for key in keys))
    keys.sort(key=lambda key: groups.index(key.partition(".")[0]))
    writer = csv.DictWriter(text := io.StringIO(), keys)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")
