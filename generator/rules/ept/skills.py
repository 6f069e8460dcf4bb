"""Which skills a character may take and would like, and what taking one does."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.base.errors import UsageError
from generator.base.text import fold, series
from generator.rules.choosing import THE_DICE, Chooser, Costs
from generator.rules.dice import Stream
from generator.rules.ept.character import Ept, Offer, find_offer, offers_on
from generator.rules.ept.stats import EptStats, Pick
from generator.rules.ept.tables import (
    LITERACIES,
    Languages,
    Masters,
    SkillNotes,
    SkillOption,
    StatId,
)
from generator.rules.society import RANKS, RankId


@dataclass
class Preferences:
    """What a character would choose, where the rules leave a choice."""

    needs: Sequence[Sequence[str]] = ()
    """Groups of skills; one of each is taken as soon as it can be."""
    suitable: Sequence[str] = ()
    shunned: Sequence[str] = ()
    costs: Costs = field(default_factory=dict)
    favourite_stat: StatId | None = None
    spells: Sequence[str] = ()
    """The bonus spells that their temple favours."""
    left_to_others: Sequence[str] = ()
    """Skills that mark out another seat in a party."""
    chooser: Chooser = THE_DICE
    """Who has the last word."""
    weights: dict[tuple[str, int, str], float] = field(default_factory=dict, init=False)
    """Of the offers weighed so far, as each comes round at every pick."""


class Eligibility:
    """Judges offers against a character as they stand now."""

    def __init__(self, character: Ept) -> None:
        self.character = character
        self.held = character.skill_names()
        self.literacies = character.literacies()
        self.ceiling = character.max_skill_level
        self.rows = {character.offer(pick)[:2] for pick in character.stats.skills}

    def obstacle(self, offer: Offer, language: str = "") -> str | None:
        """Why the skill cannot be taken now, if it cannot."""
        option = offer.option
        if offer.level > self.ceiling:
            return f"it is level {offer.level}, over the maximum skill level of {self.ceiling}"
        if option.literacy and not option.stats:
            grade = self.literacies.get(language or self.character.language, "illiterate")
            if LITERACIES.index(grade) >= LITERACIES.index(option.literacy):
                return f"they are already {grade} in that script"
        elif option.name in self.held:
            return "it is already held"
        if offer.one_only and offer[:2] in self.rows:
            return "it is an alternative to a skill already held"
        return self.unmet_condition(option)

    def unmet_condition(self, option: SkillOption) -> str | None:
        """The first of the list's own conditions that the character does not meet."""
        if not option.has_conditions:
            return None
        stats = self.character.stats
        if option.needs_warrior and stats.profession != "warrior":
            return "it is for warriors only"
        if option.needs_literacy and set(self.literacies.values()) == {"illiterate"}:
            return "it needs Semi-Literate or better"
        if stats.attributes["comeliness"] < option.needs_comeliness:
            return f"it needs Comeliness {option.needs_comeliness}"
        if not self.held.issuperset(option.needs_skills):
            return f"it needs {' and '.join(option.needs_skills)}"
        if option.needs_foreign_quarter and not stats.foreign_quarter:
            return "it needs a year in the Foreign Quarter"
        if option.needs_trade and option.needs_trade not in self.character.clan_trades:
            return "their clan is not in that trade"
        return None

    def open_offers(self) -> list[Offer]:
        character = self.character
        lists = (character.rank, character.stats.profession)
        offers = (offer for list_id in lists for offer in offers_on(list_id, character.tables))
        return [o for o in offers if o.level <= self.ceiling and not self.obstacle(o)]


def _earned(stats: EptStats, stat: StatId) -> int:
    changes = sum(pick.changes.get(stat, 0) for pick in stats.skills)
    return stats.first_rolled[stat] + stats.level_gains.get(stat, 0) + changes


def _clamp(value: int) -> int:
    return max(1, min(100, value))


def shift_stats(stats: EptStats, changes: Mapping[StatId, int]) -> None:
    """Applies changes that are about to be recorded.

    Only the sum of all changes is held within 1 to 100, so their order does not matter. The
    shift is added to the present value, which keeps any edit made by hand.
    """
    for stat, change in changes.items():
        stats.first_rolled.setdefault(stat, stats.attributes[stat])
        before = _earned(stats, stat)
        shift = _clamp(before + change) - _clamp(before)
        stats.attributes[stat] = _clamp(stats.attributes[stat] + shift)


def take(
    character: Ept, offer: Offer, dice: Stream, language: str = "", chooser: Chooser = THE_DICE
) -> Pick:
    option = offer.option
    stats = character.stats
    inheritances = getattr(character.tables[SkillNotes], option.inherits or "", None)
    pick = Pick(
        name=option.name,
        list=offer.list,
        changes={
            s: chooser.throw(f"Change to {s}", change, dice) for s, change in option.stats.items()
        },
        cash=option.cash.roll(dice) if option.cash else 0,
        debt=option.debt.roll(dice) if option.debt else 0,
        debts_of_honour=option.debts_of_honour.roll(dice) if option.debts_of_honour else 0,
        detail=dice.pick(inheritances) if inheritances else "",
        language=language if option.literacy else "",
    )
    shift_stats(stats, pick.changes)
    stats.skills.append(pick)
    stats.kaitars += pick.cash
    return pick


def name_languages(character: Ept, stream: Stream) -> None:
    """Says which languages each skill gives, where that is not yet settled."""
    for pick in character.stats.skills:
        if not pick.detail and (row := character.tables[Languages].get(pick.name)):
            foreign = stream.shuffled(name for name in row.choices if name != character.language)
            pick.detail = f"{row.verb} {series(foreign[: row.count])}"


def pay(stats: EptStats, price: int) -> None:
    """Takes a price from the purse. What that cannot cover is owed."""
    stats.owes += max(0, price - stats.kaitars)
    stats.kaitars = max(0, stats.kaitars - price)


def join_clan(character: Ept, rank: RankId, trades: Sequence[str] = ()) -> None:
    """Moves a Nakomé to a clan's list. Old skills stay, and no money or literacy comes."""
    if character.rank != "nakome" or rank == "nakome":
        raise UsageError("only a Nakomé can join a clan, and no clan is of Nakomé rank")
    character.stats.born_rank = character.rank
    character.rank = rank
    character.clan_trades = trades


def learn_from_master(
    character: Ept,
    name: str,
    dice: Stream,
    fee: int | None = None,
    language: str = "",
    costs: Costs | None = None,
) -> int:
    """Teaches a trade from the pupil's own list or a humbler one, and returns the fee paid.

    `costs` are the horoscope's percentages, which scale the usual fee but not one that is given.
    """
    tables = character.tables
    notes = tables[SkillNotes]
    open_ranks = RANKS[: RANKS.index(character.rank) + 1]
    name = notes[name].name
    if not find_offer(name, RANKS, tables):
        raise UsageError(f"{name} is a professional skill; clan masters teach the class lists")
    if fold(name) not in map(fold, tables[Masters].teach):
        raise UsageError(
            f"{name} comes by birth or fortune, or with a way of life; masters teach only "
            "trades, letters and languages (handouts customize ept-masters)"
        )
    listed = list(filter(None, (find_offer(name, (rank,), tables) for rank in open_ranks[::-1])))
    if not listed:
        raise UsageError(f"{name} cannot be taught: it is only on the lists of higher ranks")
    eligibility = Eligibility(character)
    offer = next((o for o in listed if not eligibility.obstacle(o, language)), listed[0])
    # A humbler list may bring a trade within reach, but is no way round the nearest one's terms.
    unmet = eligibility.unmet_condition(listed[0].option)
    if obstacle := unmet or eligibility.obstacle(offer, language):
        raise UsageError(f"{name} cannot be taught: {obstacle}")
    if fee is None:
        usual = offer.level * notes.lesson_fee[character.rank]
        fee = math.ceil(usual * (costs or {}).get(name, 100) / 100)
    pay(character.stats, fee)
    # A list's money was made in the trade, and a pupil has yet to work at it.
    lesson = offer._replace(option=offer.option.model_copy(update={"cash": None}))
    take(character, lesson, dice, language).taught = True
    return fee
