"""Family and service: what one person can be to another, and the words for it."""

from typing import Annotated, Literal

from generator.base.model import Loose

RelationId = Literal["spouse", "parent", "child", "sibling", "cousin", "master", "servant"]
Relation = Annotated[
    RelationId,
    Loose(
        "relation",
        wife="spouse", husband="spouse", mother="parent", father="parent", daughter="child",
        son="child", sister="sibling", brother="sibling", clancousin="cousin", lord="master",
        lady="master", retainer="servant",
    ),
]  # fmt: skip
BLOOD: tuple[RelationId, ...] = ("parent", "child", "sibling")
"""Those who bear one lineage's name."""
FAMILY: tuple[RelationId, ...] = ("spouse", *BLOOD)
KIN: tuple[RelationId, ...] = (*FAMILY, "cousin")
PARENTS_YEARS = range(17, 46)
"""By how much a parent may be the elder."""
_INVERSES: dict[RelationId, RelationId] = {
    "parent": "child",
    "child": "parent",
    "master": "servant",
    "servant": "master",
}
_WORDS = {
    "spouse": {"woman": "wife", "man": "husband"},
    "parent": {"woman": "mother", "man": "father"},
    "child": {"woman": "daughter", "man": "son"},
    "sibling": {"woman": "sister", "man": "brother"},
    "master": {"woman": "mistress", "man": "master"},
}


def inverse(relation: RelationId | None) -> RelationId | None:
    return _INVERSES.get(relation, relation) if relation else None


def word_for(relation: RelationId | None, gender: str | None = None) -> str:
    if relation == "cousin":
        return "clan-cousin"
    return _WORDS.get(relation or "", {}).get(gender or "", relation or "acquaintance")
