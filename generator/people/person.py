"""A person as stored in a character file. Each game system adds its numbers in a subclass."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from generator.base.keys import Key, Level
from generator.base.model import FORMAT, Format, Loose, Many, Model
from generator.base.privacy import stray_key
from generator.base.tables import Ref, Tables
from generator.people.foreigners import AnyGodName
from generator.people.kin import Relation, inverse, word_for
from generator.people.sections import SystemId
from generator.people.world import Cities, Clans, Gender, Homelands, Occupation, Occupations
from generator.rules.astrology.calendar import parse_date
from generator.rules.astrology.tables import Body, Calendar
from generator.rules.society import RANKS, Rank

HOME_COUNTRY = "Tsolyánu"
VisibilityId = Literal["full", "brief", "hidden"]
Visibility = Annotated[VisibilityId, Loose("visibility")]
CharacterKind = Annotated[Literal["person", "foe"], Loose("kind", monster="foe", npc="person")]
BRIEF, FULL = Level.BRIEF, Level.FULL


def _spelt_date(text: str, info: ValidationInfo) -> str:
    if not isinstance(info.context, Tables):
        return text
    return parse_date(text, info.context[Calendar]).spelt(info.context[Calendar])


def _public(text: str) -> str:
    # One stray indent puts a private key inside the public text above it.
    if key := stray_key(text):
        raise ValueError(
            f'this public text holds a "{key}:" line; move that to the start of its own line, '
            "unindented, or reword it"
        )
    return text


def _one_line(text: str) -> str:
    return " ".join(_public(text).split())


def _bare_degrees(value: Any) -> Any:
    return value.rstrip("°º ") if isinstance(value, str) else value


def _bare_thousands(value: Any) -> Any:
    is_grouped = isinstance(value, str) and re.fullmatch(r"\d{1,3}([, ]\d{3})+", value)
    return re.sub("[, ]", "", value) if is_grouped else value


def _paragraphs(value: Any) -> Any:
    is_list = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return "\n".join(f"- {item}" for item in value) if is_list else value


DateText = Annotated[str, AfterValidator(_spelt_date)]
Text = Annotated[str, AfterValidator(_one_line)]
Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Notes = Annotated[str, BeforeValidator(_paragraphs), AfterValidator(_public)]
Points = Annotated[int, Field(ge=0, le=10**9), BeforeValidator(_bare_thousands)]
Degrees = Annotated[
    int, Field(ge=0, le=360), BeforeValidator(_bare_degrees), AfterValidator(lambda d: d or 360)
]


class Tie(Model):
    """Stored once, in either person's file, and shown on both sheets."""

    to: str
    """An id in the same cast, or cast/id."""
    is_: Relation | None = None
    """What the other person is to this one."""
    text: Text = "is known to you."
    """Follows the other person's name on this sheet."""
    back: Text = "is known to you."
    """Follows this person's name on the other's sheet."""

    @classmethod
    def expand(cls, short: str) -> dict[str, str]:
        return {"to": short}

    @model_validator(mode="after")
    def _word_the_relation(self) -> "Tie":
        for key, relation in (("text", self.is_), ("back", inverse(self.is_))):
            if relation and key not in self.model_fields_set:
                setattr(self, key, f"is your {word_for(relation)}.")
        return self


_BACKGROUND = Key("background", FULL, "whole")
_STANDING = Key("background", BRIEF, "whole")
_PERSONALITY = Key("character", FULL, "personality")
_VISIBILITY = "full, brief (name, look, clan, job) or hidden; empty follows cast.yaml"
_TIES = "each line follows a name: theirs on this sheet (text), ours on theirs (back)"
_DRAWN = "marks the rolled lines, so that a reroll keeps yours"
_SECRETS = "private; never on a sheet or in output/site"


class Identity(Model):
    """What anything with a name has, whether or not it was born into a clan."""

    format: Annotated[Format, Key("who", exported=False)] = FORMAT
    system: Annotated[SystemId, Key("who", BRIEF)]
    kind: Annotated[CharacterKind, Key("who", BRIEF)] = "person"
    name: Annotated[Name, Key("who", BRIEF, "name")]
    say: Annotated[Name, Key("who", BRIEF, "name", exported=False)] = ""
    visibility: Annotated[Visibility | None, Key("who", hint=_VISIBILITY, always=True)] = None
    portrait: Annotated[
        str, Key("who", hint="a picture in this folder", always=True, exported=False)
    ] = ""

    role: Annotated[Name, Key("character", FULL)] = ""
    reason: Annotated[Text, _PERSONALITY] = ""
    look: Annotated[Text, Key("character", BRIEF, "personality")] = ""
    manner: Annotated[Text, _PERSONALITY] = ""
    want: Annotated[Text, _PERSONALITY] = ""
    kit: Annotated[Many[Text], Key("character", FULL, "whole")] = []

    # As typed, these two name hidden people and hold private comments. An audience gets them
    # beside the person, with their links and private parts settled.
    ties: Annotated[Many[Tie], Key("ties", hint=_TIES)] = []
    notes: Annotated[Notes, Key("ties", hint="public; Markdown", always=True)] = ""

    # Secrets follow a list in brackets, which their lines cannot join if `secrets:` is lost.
    drawn: Annotated[Many[str], Key(hint=_DRAWN, one_line=True, exported=False)] = []
    secrets: Annotated[Many[str], Key(reroll="personality", hint=_SECRETS, always=True)] = []


class Person(Identity):
    """Someone with a birth and a place in society."""

    gender: Annotated[Gender | None, _BACKGROUND] = None
    aridani: Annotated[bool, _BACKGROUND] = False
    age: Annotated[Annotated[int, Field(ge=0, le=9999)] | None, _BACKGROUND] = None
    rank: Annotated[Rank, _BACKGROUND] = "middle"
    clan: Annotated[Annotated[Name, Ref(Clans, open_ended=True)] | None, _STANDING] = None
    lineage: Annotated[
        Rank | None, Key("background", FULL, "whole", hint="its standing within the clan")
    ] = None
    homeland: Annotated[Annotated[Name, Ref(Homelands, open_ended=True)] | None, _BACKGROUND] = None
    city: Annotated[Annotated[Name, Ref(Cities, open_ended=True)] | None, _BACKGROUND] = None
    deity: Annotated[AnyGodName | None, _BACKGROUND] = None
    occupation: Annotated[Annotated[Name, Ref(Occupations, open_ended=True)] | None, _STANDING] = (
        None
    )

    languages: Annotated[Many[Name], Key("background", FULL, one_line=True)] = []
    player: Annotated[Name, Key("who", Level.PLAYER, hint="never in output/site")] = ""
    xp: Annotated[Points | None, Key("numbers", FULL)] = None

    birthday: Annotated[DateText, Key("birth", FULL, "chart")] = ""
    chart: Annotated[
        dict[Body, Degrees], Key("birth", FULL, "chart", hint="degrees", one_line=True)
    ] = {}

    @property
    def is_foreign(self) -> bool:
        return self.homeland not in (None, HOME_COUNTRY)

    @property
    def precedence(self) -> tuple[int, int, int]:
        """Clan first, then lineage, then age."""
        return RANKS.index(self.rank), RANKS.index(self.lineage or "middle"), self.age or 0


def work_of(person: Person, tables: Tables) -> Occupation | None:
    return tables[Occupations].get(person.occupation)
