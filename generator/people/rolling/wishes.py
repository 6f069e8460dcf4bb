"""What a recipe demands of a background, and the words for a demand that nobody can meet."""

from collections.abc import Mapping, Sequence

from generator.base.errors import UserError
from generator.base.text import series
from generator.people.games.registry import game
from generator.people.models.recipe import Recipe
from generator.people.rolling.population import Limit
from generator.people.tables.prose import Bond, Role
from generator.rules.society import RANKS

_LIMIT_FOR = {"deity": "god", "side": "god", "trade": "occupation"}


def weights_of(recipe: Recipe) -> dict[str, Mapping[str, float]]:
    weights: dict[str, Mapping[str, float]] = {
        "clan": recipe.clan,
        "occupation": recipe.occupation,
        "god": recipe.deity,
        "city": recipe.city,
        "rank": {str(rank): weight for rank, weight in recipe.rank.items()},
    }
    return {side: choices for side, choices in weights.items() if choices}


def limits_of(
    recipe: Recipe, bond: Bond | None, avoided: Sequence[str], shared: Mapping[str, str | None]
) -> tuple[Limit, ...]:
    """`shared` is what the cast must have in common, with its value once someone has set it."""
    limits = [Limit(side, tuple(choices)) for side, choices in weights_of(recipe).items()]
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
            limits.append(Limit(_LIMIT_FOR.get(what, what), (value,)))
    return tuple(dict.fromkeys(limits))


def refusal_of(
    recipe: Recipe, limits: Sequence[Limit], roles: Sequence[Role], *, can_train: bool
) -> UserError:
    widest_first = sorted(limits, key=lambda limit: -len(limit.values))
    narrowest = {limit.side: limit for limit in widest_first if len(limit.values) < 6}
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
