"""A player's choice of rank, clan, work, god and city, each among what the others leave open."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple, Protocol, get_args

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.base.text import fold, label, series
from generator.people.games.protocols import Training
from generator.people.models.person import HOME_COUNTRY
from generator.people.rolling.population import Niche, Population, niche_weight
from generator.people.tables.foreigners import ForeignGods, find_god, gods_open_to
from generator.people.tables.world import (
    Census,
    Cities,
    Clans,
    Gender,
    Homelands,
    Occupation,
    Occupations,
)
from generator.play.choices import Player
from generator.rules.choosing import Choice, Question, notes
from generator.rules.dice import Stream
from generator.rules.society import RANKS, Gods, RankId, rank_name

SIDES = ("rank", "clan", "homeland", "occupation", "deity", "city", "gender")
_PROMPTS = {"occupation": "Work", "deity": "God"}
_GENDERS: tuple[str, ...] = get_args(get_args(Gender)[0])
_SHARED_WITH_THE_GOD = ("homeland", "gender")
_UNLIKELY = 1e-6


class Guide(Protocol):
    """A game system's part in making one character. Its `commands/new.py` gives one."""

    def throw_attributes(self, stream: Stream) -> None: ...

    def narrow(self, niches: list[Niche]) -> list[Niche]:
        """Puts the system's own first questions, and keeps the backgrounds that they allow."""

    def appeal(self, rank: RankId, work: Occupation) -> float:
        """How well a background suits the attributes and the answers that were given."""

    def about_rank(self, rank: RankId) -> str: ...

    def about_work(self, work: Occupation) -> str: ...

    def train(self, training: Training, stream: Stream) -> None: ...


class Life(NamedTuple):
    """A niche, with the answers that it still allows on each side."""

    niche: Niche
    open: dict[str, tuple[str, ...]]


class Backgrounds:
    def __init__(self, population: Population, guide: Guide, player: Player) -> None:
        self.population, self.guide, self.player = population, guide, player
        self.tables: Tables = population.tables
        self.chosen: dict[str, str] = {}
        self._everyone = self._lives = [self._life(niche) for niche in population.within(())]

    def _life(self, niche: Niche) -> Life:
        lands = (HOME_COUNTRY,) if niche.clan else tuple(self.tables[Homelands].names())
        clans = (niche.clan.name,) if niche.clan else ()
        work = (niche.occupation.name,)
        sides = ((niche.rank,), clans, lands, work, niche.gods, niche.cities, _GENDERS)
        return Life(niche, dict(zip(SIDES, sides, strict=True)))

    def _agree(self, niche: Niche, god: str, side: str, value: str) -> bool:
        """A foreign god has only its own lands' people, and some temples ordain only women."""
        if side == "homeland":
            foreign = self.tables[ForeignGods].get(god)
            return not foreign or foreign.belongs_in(value)
        row = self.tables[Gods].get(god)
        return value == "woman" or not (niche.occupation.clergy and row and row.women_clergy)

    def _with(self, lives: Iterable[Life], side: str, value: str) -> list[Life]:
        kept = []
        for niche, sides in lives:
            if value not in sides[side]:
                continue
            left = sides | {side: (value,)}
            if not niche.clan or niche.occupation.clergy:
                agree = partial(self._agree, niche)
                gods = left["deity"] = tuple(
                    god
                    for god in left["deity"]
                    if all(any(agree(god, s, v) for v in left[s]) for s in _SHARED_WITH_THE_GOD)
                )
                for s in _SHARED_WITH_THE_GOD:
                    left[s] = tuple(v for v in left[s] if any(agree(god, s, v) for god in gods))
            if left["deity"]:
                kept.append(Life(niche, left))
        return kept

    def _choice(self, side: str, value: str) -> Choice[str]:
        tables = self.tables
        if rank := next((rank for rank in RANKS if side == "rank" and rank == value), None):
            clanless = "no clan: a foreigner or outcast" if rank == "nakome" else ""
            return Choice(value, rank_name(rank), notes(clanless, self.guide.about_rank(rank)))
        about = ""
        if side == "clan":
            about = tables[Clans][value].about
        elif side == "homeland":
            about = f"speaks {tables[Homelands][value].people}"
        elif side == "occupation":
            about = self.guide.about_work(tables[Occupations][value])
        elif side == "city":
            about = tables[Cities][value].about
        elif side == "deity" and (god := find_god(value, tables)):
            cohort = f"Cohort of {god.cohort_of}" if god.cohort_of else ""
            about = notes(f"{god.side}: {god.sphere}", cohort)
        return Choice(value, label(value) if side == "gender" else value, about)

    def _why_not(self, side: str, typed: str) -> str:
        """Names the earlier answers that shut this one out."""
        known = {fold(value): value for life in self._everyone for value in life.open[side]}
        if (value := known.get(fold(typed))) is None:
            return ""
        lives = self._with(self._everyone, side, value)
        clashes = {s: v for s, v in self.chosen.items() if not self._with(lives, s, v)}
        earlier = series(f"{s} {v}" for s, v in (clashes or self.chosen).items())
        rule = f"it does not go with {earlier}"
        for other in list(clashes)[:1]:
            allowed = dict.fromkeys(v for life in lives for v in life.open[other])
            rule += f", only with {series(allowed, 'or')}" if 0 < len(allowed) < 13 else ""
        return rule

    def _values(self, side: str) -> list[str]:
        values = list(dict.fromkeys(value for life in self._lives for value in life.open[side]))
        if side == "rank":
            return [rank for rank in RANKS if rank in values]
        if side == "occupation":
            works = self.tables[Occupations]
            return sorted(values, key=lambda name: (not works[name].adventurer, fold(name)))
        return sorted(values, key=fold) if side in ("clan", "city") else values

    def _suited(self, side: str, stream: Stream) -> str:
        tables, niche = self.tables, self._niche()
        if side == "deity":
            native = gods_open_to(self.chosen["homeland"], niche.gods, tables)
            return self.population.pick_god(niche._replace(gods=native or niche.gods), stream).name
        if side == "city":
            god = self.population.pick_god(niche, stream)
            return self.population.pick_city(niche, god, stream).name
        if side == "gender":
            return stream.pick(["woman", "man"])
        best: dict[str, float] = {}
        for niche, sides in self._lives:
            appeal = self.guide.appeal(niche.rank, niche.occupation) or _UNLIKELY
            appeal *= 1 if niche.occupation.adventurer else _UNLIKELY
            if side == "rank":
                appeal *= tables[Census].ranks[niche.rank]
            else:
                appeal *= niche_weight(niche) * (niche.clan.weight if niche.clan else 1)
            for value in sides[side]:
                share = tables[Homelands][value].weight if side == "homeland" else 1
                best[value] = max(best.get(value, 0), appeal * share)
        return stream.weighted(best.items())

    def _niche(self) -> Niche:
        niche, sides = self._lives[0]
        return niche._replace(gods=sides["deity"], cities=sides["city"])

    def _settle(self, side: str, stream: Stream) -> None:
        values, is_given = self._values(side), bool(self.player.unused(side))
        if not values and is_given:
            raise UsageError("a Nakomé has no clan; drop --clan, or choose another --rank")
        if not values:
            return
        if values == [HOME_COUNTRY] and not is_given:
            self.chosen[side] = HOME_COUNTRY
            return
        choices = [self._choice(side, value) for value in values]
        prompt = _PROMPTS.get(side, label(side))
        question = Question(side, prompt, choices, partial(self._why_not, side))
        suited = "" if is_given else self._suited(side, stream.branch(side))
        self.chosen[side] = self.player.choose(suited, lambda: question)
        self._lives = self._with(self._lives, side, self.chosen[side])

    def choose(self, stream: Stream) -> Niche:
        """What was given is settled first, so that no question offers what would clash with it."""
        given = [side for side in SIDES if self.player.unused(side)]
        for side in given:
            self._settle(side, stream)
        if "occupation" not in given:
            juniors = [life for life in self._lives if not life.niche.occupation.senior]
            self._lives = juniors or self._lives
        kept = set(map(id, self.guide.narrow([life.niche for life in self._lives])))
        self._lives = [life for life in self._lives if id(life.niche) in kept]
        for side in SIDES:
            if side not in given:
                self._settle(side, stream)
        return self._niche()
