"""What a recipe, a bond or a place in a circle demands of someone who is to be rolled."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.base.errors import UserError
from generator.base.text import series
from generator.people.games.registry import game
from generator.people.models.recipe import Recipe
from generator.people.tables.prose import Bond, Role
from generator.people.tables.world import Gender
from generator.rules.society import RANKS, RankId

FactWeights = dict[str, Mapping[str, float]]
"""For some facts of a background, such as the clan, the weight of each value."""
_FACT_FOR = {"deity": "god", "side": "god", "trade": "occupation"}
_MOST_LISTED = 5


class Limit(NamedTuple):
    """A demand on one fact of a background, such as the clan. Any of the values will do."""

    fact: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        if self.fact == "avoid":
            return f"nothing to do with {series(self.values, 'or')}"
        if len(self.values) > _MOST_LISTED:
            return f"{self.fact} from the recipe's list"
        return f"{self.fact} {series(self.values, 'or')}"


class Requirements(NamedTuple):
    """What is settled about one person, beyond the recipe, before the dice are thrown."""

    limits: tuple[Limit, ...] = ()
    overrides: tuple[str, ...] = ()
    """The facts on which the recipe has no say."""
    occupations: tuple[str, ...] = ()
    age: int | None = None
    gender: Gender | None = None
    lineage: RankId | None = None
    aridani: bool = False


ANYONE = Requirements()


def weights_of(recipe: Recipe) -> FactWeights:
    weights: FactWeights = {
        "clan": recipe.clan,
        "occupation": recipe.occupation,
        "god": recipe.deity,
        "city": recipe.city,
        "rank": {str(rank): weight for rank, weight in recipe.rank.items()},
    }
    return {fact: choices for fact, choices in weights.items() if choices}


def limits_of(
    recipe: Recipe, bond: Bond | None, avoided: Sequence[str], shared: Mapping[str, str | None]
) -> tuple[Limit, ...]:
    """The limits on a whole cast. `shared` is what its members must have in common."""
    limits = [Limit(fact, tuple(choices)) for fact, choices in weights_of(recipe).items()]
    if bond and (bond.foreign or not (recipe.rank or recipe.clan)):
        limits.append(Limit("rank", tuple(bond.ranks)))
    if bond and bond.occupations and not recipe.occupation:
        limits.append(Limit("occupation", tuple(bond.occupations)))
    if avoided:
        limits.append(Limit("avoid", tuple(avoided)))
    if "clan" in shared:
        limits.append(Limit("rank", RANKS[1:]))
    for what, value in shared.items():
        if what != "homeland" and value:
            limits.append(Limit(_FACT_FOR.get(what, what), (value,)))
    return tuple(dict.fromkeys(limits))


def refusal_of(
    recipe: Recipe, limits: Sequence[Limit], roles: Sequence[Role], *, can_train: bool
) -> UserError:
    """The error for a background that exists, but for which the dice gave no legal numbers."""
    widest_first = sorted(limits, key=lambda limit: -len(limit.values))
    narrowest = {limit.fact: limit for limit in widest_first if len(limit.values) <= _MOST_LISTED}
    wishes = [str(limit) for limit in limits if limit in narrowest.values()]
    if recipe.profession:
        wishes.append(f"profession {series(recipe.profession, 'or')}")
    wishes += [f"level {recipe.level}" if recipe.level else f"{recipe.experience} experience"]
    wishes += [f"the role {role.name}" for role in roles]
    if can_train:
        why = "the skills that this needs are out of reach; allow more experience or other ranks"
    else:
        why = "no such occupation is open to that profession"
    return UserError(f"nobody in {game(recipe.system).title} can have {series(wishes)}: {why}")
