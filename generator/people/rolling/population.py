"""Who can exist: the backgrounds that a recipe leaves open, and why it may leave none."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from generator.base.errors import UserError
from generator.base.tables import Catalog, Tables
from generator.base.text import fold, label, series, slug, unknown
from generator.people.tables.foreigners import ForeignGods, every_god
from generator.people.tables.world import (
    Census,
    Cities,
    City,
    Clan,
    Clans,
    Occupation,
    Occupations,
    Trades,
)
from generator.rules.dice import Stream
from generator.rules.society import NOBLE_RANKS, RANKS, God, Gods, RankId


class Niche(NamedTuple):
    """One clan (or none) in one occupation, with the gods and cities still possible for it."""

    rank: RankId
    clan: Clan | None
    occupation: Occupation
    gods: tuple[str, ...]
    cities: tuple[str, ...]


Admits = Callable[[Occupation], bool]


class Limit(NamedTuple):
    """A demand on one side of a background: any of the values will do."""

    side: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        if self.side == "avoid":
            return f"nothing to do with {series(self.values, 'or')}"
        values = series(self.values, "or") if len(self.values) < 6 else "from the recipe's list"
        return f"{self.side} {values}"


def avoided_terms(words: Iterable[str], tables: Tables) -> list[str]:
    """Proper names for a recipe's `avoid`, which may be typed in the plural."""
    catalogs: list[type[Catalog[Any]]] = [Trades, Occupations, Clans, Gods, ForeignGods]
    known = [name for catalog in catalogs for name in tables[catalog].names()]
    by_fold = {fold(name): name for name in known}
    terms = []
    for word in words:
        spellings = (fold(word), fold(word).removesuffix("s"), fold(word).removesuffix("y"))
        if not (term := next(filter(None, map(by_fold.get, spellings)), None)):
            raise UserError(unknown("trade, occupation, clan or god to avoid", word, known))
        terms.append(term)
    return terms


class Population:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._gods = {god.name: god for god in every_god(tables)}
        self._narrowed: dict[tuple[Limit, ...], list[Niche]] = {(): self._everyone()}
        self._clans: dict[tuple[tuple[Limit, ...], Admits], list[tuple[list[Niche], float]]] = {}

    def _gods_among(self, names: Sequence[str]) -> tuple[str, ...]:
        gods = self._gods.values()
        return tuple(g.name for g in gods if not names or g.name in names or g.side in names)

    def _everyone(self) -> list[Niche]:
        cities = self.tables[Cities].rows
        inland, ports = tuple(c.name for c in cities), tuple(c.name for c in cities if c.water)
        niches = []
        for clan in (None, *self.tables[Clans].rows):
            rank = clan.rank if clan else "nakome"
            worshipped = self._gods_among(clan.gods if clan else ())
            if clan:
                worshipped = tuple(name for name in worshipped if self.tables[Gods].get(name))
            for work in self.tables[Occupations].rows:
                if rank in work.ranks and (not work.clan_trade_only or _follows(clan, work)):
                    gods = (
                        tuple(g for g in worshipped if g in work.gods) if work.gods else worshipped
                    )
                    niches.append(Niche(rank, clan, work, gods, ports if work.water else inland))
        return [niche for niche in niches if niche.gods and niche.cities]

    def _filter(self, limit: Limit) -> Callable[[Niche], Niche | None]:
        values = set(self._gods_among(limit.values) if limit.side == "god" else limit.values)
        if limit.side == "avoid":
            values |= {god.name for god in self._gods.values() if god.likened_to in values}

        def kept(names: tuple[str, ...], wanted: bool = True) -> tuple[str, ...]:
            return tuple(name for name in names if (name in values) == wanted)

        def of_the_house(niche: Niche) -> bool:
            return niche.rank not in NOBLE_RANKS or bool(niche.clan and niche.clan.name in values)

        # A word such as "slaver" names both an occupation and the trade of whole clans.
        barred = {*values, *map(slug, values)}

        def avoiding(niche: Niche) -> Niche | None:
            clan = (niche.clan.name, *niche.clan.trades) if niche.clan else ()
            if barred.isdisjoint((niche.occupation.name, *niche.occupation.trades, *clan)):
                return niche._replace(gods=kept(niche.gods, wanted=False))
            return None

        occupations = self.tables[Occupations].rows if limit.side == "occupation" else []
        works = {work.name for work in occupations if kept((work.name, *work.trades))}
        filters: dict[str, Callable[[Niche], Niche | None]] = {
            "rank": lambda n: n if n.rank in values else None,
            "clan": lambda n: n if n.clan and n.clan.name in values else None,
            "occupation": lambda n: n if n.occupation.name in works else None,
            "house": lambda n: n if of_the_house(n) else None,
            "god": lambda n: n._replace(gods=kept(n.gods)),
            "city": lambda n: n._replace(cities=kept(n.cities)),
            "avoid": avoiding,
        }
        return filters[limit.side]

    def within(self, limits: tuple[Limit, ...]) -> list[Niche]:
        if limits not in self._narrowed:
            left = map(self._filter(limits[-1]), self.within(limits[:-1]))
            self._narrowed[limits] = [n for n in left if n and n.gods and n.cities]
        return self._narrowed[limits]

    def require(self, limits: tuple[Limit, ...]) -> None:
        """Refuses limits that nobody meets, naming the fewest of them that clash."""
        if self.within(limits):
            return
        for limit in limits:
            fewer = tuple(other for other in limits if other != limit)
            if not self.within(fewer):
                limits = fewer
        raise UserError(f"nobody can have {series(map(str, limits))}{self._hint(limits)}")

    def _hint(self, limits: tuple[Limit, ...]) -> str:
        for limit in limits:
            if len(limit.values) == 1 and limit.side in ("clan", "occupation"):
                niches, name = self.within((limit,)), limit.values[0]
                held = {niche.rank for niche in niches}
                ranks = series((label(r).lower() for r in RANKS if r in held), "or")
                gods = list(dict.fromkeys(god for niche in niches for god in niche.gods))
                worship = f" and worships {series(gods, 'or')}" if 0 < len(gods) < 11 else ""
                shore = "; the work needs a port" if all(n.occupation.water for n in niches) else ""
                return f": {name} is of {ranks} rank{worship}{shore}" if niches else ""
        return ""

    def draw(
        self,
        limits: tuple[Limit, ...],
        weights: Mapping[str, Mapping[str, float]],
        admits: Admits,
        stream: Stream,
    ) -> list[Niche]:
        """The admissible occupations of one clan, drawn by the weights; empty if there is none."""

        def is_open(narrower: tuple[Limit, ...]) -> bool:
            return bool(self._by_clan(narrower, admits))

        ranks = {str(rank): weight for rank, weight in self.tables[Census].ranks.items()}
        for side, choices in {**weights, "rank": weights.get("rank", ranks)}.items():
            options = [((*limits, Limit(side, (name,))), w) for name, w in choices.items()]
            if not (options := [option for option in options if is_open(option[0])]):
                return []
            limits = stream.weighted(options)
        return stream.weighted(self._by_clan(limits, admits))

    def _by_clan(
        self, limits: tuple[Limit, ...], admits: Admits
    ) -> list[tuple[list[Niche], float]]:
        if (limits, admits) not in self._clans:
            by_clan: dict[str, list[Niche]] = {}
            for niche in self.within(limits):
                if admits(niche.occupation):
                    by_clan.setdefault(niche.clan.name if niche.clan else "", []).append(niche)
            self._clans[limits, admits] = [(own, _clan_weight(own)) for own in by_clan.values()]
        return self._clans[limits, admits]

    def pick_god(self, niche: Niche, stream: Stream) -> God:
        gods = (self._gods[name] for name in niche.gods)
        return stream.weighted((god, 1 if god.cohort_of else 2.5) for god in gods)

    def pick_city(self, niche: Niche, god: God, stream: Stream) -> City:
        seats = niche.clan.cities if niche.clan else ()
        cities = (self.tables[Cities][name] for name in niche.cities)
        return stream.weighted(
            (
                city,
                city.weight
                * (15 if city.name in seats else 1)
                * (3 if god.name in city.gods else 1),
            )
            for city in cities
        )


def _follows(clan: Clan | None, occupation: Occupation) -> bool:
    return clan is not None and any(trade in clan.trades for trade in occupation.trades)


def niche_weight(niche: Niche) -> float:
    """Most people work in their clan's own trade."""
    return niche.occupation.weight * (10 if _follows(niche.clan, niche.occupation) else 1)


def _clan_weight(niches: list[Niche]) -> float:
    clan = niches[0].clan
    in_trade = any(_follows(clan, niche.occupation) for niche in niches)
    return (clan.weight if clan else 1) * (10 if in_trade else 1)
