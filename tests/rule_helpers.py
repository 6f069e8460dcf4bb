"""Loaded dice, rolled casts and judges of legality, for the tests of the rules and of people."""

import re
from typing import NamedTuple

from generator.base.text import slug
from generator.people.games.protocols import system_of
from generator.people.models.recipe import Recipe
from generator.people.rolling.candidates import World
from generator.people.rolling.party import choose_bond, roll_party
from generator.people.rolling.roller import CastRoller
from generator.people.society.ties import as_rolled, links
from generator.people.tables.world import Clans
from generator.project.paths import BUILT_IN
from generator.project.yaml.reading import read_yaml
from generator.rules.dice import Stream
from generator.rules.ept.character import Ept
from generator.rules.ept.stats import EptStats
from generator.rules.skein.character import Skein, SkeinStats

SYSTEMS = ("skein", "ept")
RANKS = ("nakome", "very-low", "low", "middle", "high", "very-high")
SELVES = ("body", "mind", "passion", "dream", "spirit")
STATS = ("strength", "intelligence", "constitution", "psychic", "dexterity", "comeliness", "guile")
PARTY_RECIPES = ("clan-cousins", "temple-expedition", "legion-comrades", "fresh-off-the-boat")
_DEFAULT_EXPERIENCE = {"npcs": "mixed", "pcs": "novice", "party": "seasoned"}


class Loaded(Stream):
    """Dice that show these faces in turn, and fail the test if a rule throws any more."""

    def __init__(self, *faces):
        super().__init__("loaded")
        self.left = list(faces)

    def die(self, sides):
        assert self.left, f"an unexpected d{sides} was thrown"
        assert 1 <= self.left[0] <= sides, f"a d{sides} cannot show {self.left[0]}"
        return self.left.pop(0)


def skein(tables, *, losses=None, **fields):
    """A Skein character with 10 in every attribute that is not given."""
    attributes = {key: fields.pop(key, 10) for key in SELVES}
    return Skein(SkeinStats(attributes=attributes, **fields), tables, losses or {})


def ept(tables, rank="middle", *, trades=(), language="Tsolyáni", **fields):
    """A Petal Throne character with 50 in every stat that is not given."""
    attributes = {key: fields.pop(key, 50) for key in STATS}
    stats = EptStats(attributes=attributes, first_rolled=dict(attributes), **fields)
    return Ept(stats, tables, rank, trades, language)


def make_recipe(tables, shipped=None, **fields):
    if shipped:
        document = read_yaml(BUILT_IN / "content" / "recipes" / f"{shipped}.yaml", shipped)
        fields = document.validate(Recipe, tables).model_dump(exclude_unset=True) | fields
    recipe = Recipe.model_validate({"kind": "npcs", **fields}, context=tables)
    recipe.experience = recipe.experience or _DEFAULT_EXPERIENCE[recipe.kind]
    return recipe


def id_of(name):
    return slug(name.split()[0])


def roll_cast(tables, recipe, count, seed=1, cast=None):
    """The whole cast, once `count` people have joined it."""
    cast = cast or {}
    if recipe.kind == "party":
        recipe.bond = recipe.bond or choose_bond(recipe, Stream(seed, "bond"), tables)
        return cast | roll_party(recipe, World(tables), cast, count, Stream(seed), lambda: id_of)
    roller = CastRoller(recipe, World(tables), cast)
    for index in range(len(cast), len(cast) + count):
        roller.add(Stream(seed, "person", index), id_of)
    return roller.cast


def links_of(cast):
    found = links({id_: person.ties for id_, person in cast.items()})
    return {id_: [link[:2] for link in own] for id_, own in found.items()}


def still_holds(tie, owner, other, tables):
    return as_rolled(tie, owner, tables).holds(owner, other, tables)


def roll_people(tables, count, seed=1, shipped=None, **fields):
    return list(roll_cast(tables, make_recipe(tables, shipped, **fields), count, seed).values())


# The class lists, typed from the article apart from the table that they check. Rows are in
# order; "/" parts alternatives and "," parts independent options. In brackets come stat dice,
# money and, after "if", a condition.
_LABOURER = "Labourer(+con +str -int -com)"
_FARMER, _FISHER = "Farmer(+con -gui)", "Fisherman(+str -gui)"
_APPRENTICE, _SUBSERVIENCE = "Apprentice(+gui -con)", "Subservience(+gui)"
_SUPERVISOR, _STYLE = "Supervisor(-con +int +gui)", "Style(+com +gui -con)"
_WELL_BORN = "Educated(+int -con) / Squire(+con -gui) / Noble(+str -int)"
_AT_COURT = "Etiquette(+gui), Wealth(income:5d100), Heirloom, Seduction(if:comely)"
_CLASS_ROWS = {
    "nakome": [
        _LABOURER,
        "Speak Tsolyáni",
        f"Hunter(+dex -gui) / {_FISHER}",
        "Streetwise(if:quarter) / Mountaineer / Survival",
        "Potter, Weaver, Net-Maker, Carpenter, Sail-Maker, Butcher",
        "Semi-Literate",
        "Merchant(if:letters), Ship-Builder(if:letters), Slaver(if:letters cash:15×1d100), "
        "Gladiator(if:warrior), Fletcher, Animal Trainer, Bird Trainer",
        "Contacts, Barbaric Cunning",
        "Fully Literate",
    ],
    "very-low": [
        _LABOURER,
        f"{_FARMER} / {_FISHER}",
        "Brawling, Wrestling, Slinger",
        "Logger, Cart-Driver, Bricklayer, Miner, Tanner, Net-Maker, Mat-Weaver, Sweeper",
        "Semi-Literate, Legionnaire(if:warrior)",
        _SUBSERVIENCE,
        "Guard(if:warrior)",
        "Foreman",
        "Fully Literate",
    ],
    "low": [
        _LABOURER,
        f"{_FARMER} / {_FISHER} / {_APPRENTICE}",
        "Cart-Driver, Peddlar, Baker, Barber, Bootmaker, Bricklayer, Carpenter, Cook, Dyer, Mason, "
        "Paper-Maker, Potter, Sail-Maker, Tailor, Weaver, Brewer, Wine-Maker, Wheelwright, Sailor",
        "Semi-Literate",
        "Crossbowman(if:warrior), Bowman(if:warrior), Legionnaire(if:warrior), "
        "Guard(if:warrior), Fletcher",
        f"{_SUBSERVIENCE}, Foreman",
        "Sergeant(if:warrior)",
        "Fully Literate",
        "Negotiator",
    ],
    "middle": [
        f"{_FARMER} / {_APPRENTICE} / Clerk(+int -str)",
        "Barber, Bootmaker, Dyer, Glass-Blower, Grocer, Mason, Paper-Maker, Perfumer, Tailor, "
        "Brewer, Wine-Maker, Wheelwright, Major-Domo",
        _SUBSERVIENCE,
        "Fully Literate",
        "Armourer, Fletcher, Gold/Silversmith, Jeweller, Scribe, Accountant, Ship-Builder, Sailor, "
        "Animal Trainer, Bird Trainer, Legionnaire(if:warrior)",
        f"Sergeant(if:warrior), Staff Officer, {_SUPERVISOR}",
        "Merchant(cash:15×1d100), Alchemist, Artist, Physician, Lawyer, Navigator, Ship-Captain",
        "Etiquette(+gui), Wealth(income:2d100), Money-Lender(if:moneylender cash:100×1d100), "
        "Slaver(if:slaver cash:100×1d100+1000)",
        "Scholar, Collector, Author",
    ],
    "high": [
        _WELL_BORN,
        "Fully Literate",
        f"{_STYLE}, Artist, Scribe, Accountant, Merchant, Ship-Captain",
        f"Sergeant(if:warrior), Staff Officer, {_SUPERVISOR}, Duellist, Imperious",
        "Alchemist, Astronomer, Astrologer, Scholar, Engineer, Architect, Siegecraft(if:warrior), "
        "Interpreter, Jeweller, Arruché(if:warrior)",
        _AT_COURT,
        "Politics, Diplomat(if:polished)",
        "Commander(if:warrior), Contacts",
        "Strategist(if:warrior)",
        "Title Holder, Fief Holder",
    ],
    "very-high": [
        _WELL_BORN,
        f"{_STYLE}, Fop(++com -int)",
        f"Staff Officer, {_SUPERVISOR}, Duellist, Imperious, Interpreter",
        "Arruché(if:warrior), Scholar",
        f"{_AT_COURT}, Wastrel(++com debt:5000×1d10), Rake(++com honour:1d6)",
        "Great Wealth(income:5d100)",
        "Politics, Diplomat(if:polished)",
        "Patron of the Arts, Commander(if:warrior), Contacts",
        "Strategist(if:warrior)",
        "Title Holder, Fief Holder",
    ],
}
_PROFESSION_ROWS = {
    "warrior": "Spearman, Mace/Flail User, Axeman, Swordsman, Slinger, Bola-Slinger, Crossbowman, "
    "Bowman, Broadsword and Dagger, Sapper, Catapult-Artilleryman, Strategist",
    "priest": "Two Modern Languages, Two Ancient Languages, Produce Light, Detect Evil/Good, "
    "Cure Light Wounds, ESP, Telepathy, Protection from Evil/Good, Cure Serious Wounds, "
    "Control Person, Remove Curse, Revivify",
    "sorcerer": "Control of Self, Illusion, Clairaudience, Clairvoyance, Telekinesis, Astrologer, "
    "Medium, Nature Control, Control Person, Necromancy, Control Underworld Creatures, "
    "The Grey Hand",
}
PRIMARY = {"warrior": "strength", "priest": "intelligence", "sorcerer": "psychic"}


class Printed(NamedTuple):
    row: int
    alternative: bool
    terms: frozenset[str]


def _printed(rows):
    found = {}
    for row, text in enumerate(rows, 1):
        for option in re.split(", | / ", text):
            name, _, terms = option.rstrip(")").partition("(")
            found[name] = Printed(row, " / " in text, frozenset(terms.split()))
    return found


CLASS_LISTS = {rank: _printed(rows) for rank, rows in _CLASS_ROWS.items()}
_LISTS = CLASS_LISTS | {key: _printed(text.split(", ")) for key, text in _PROFESSION_ROWS.items()}


def assert_legal_ept(stats, rank, trades=()):
    """Judges by the article alone, using nothing of the code that made the character."""
    primary = stats.first_rolled[PRIMARY[stats.profession]]
    first_ceiling = 3 + (primary > 50) + (primary > 75) + (primary > 90)
    lettered, held, rows = rank in ("middle", "high", "very-high"), set(), set()
    comeliness = stats.first_rolled["comeliness"] + stats.level_gains.get("comeliness", 0)
    for place, pick in enumerate(stats.skills):
        # A master teaches from the pupil's own list or a humbler one.
        humbler = RANKS[: RANKS.index(rank)] if pick.taught else ()
        assert pick.list in (rank, stats.profession, *humbler)
        printed = _LISTS[pick.list][pick.name]
        # At least two skills come at first level and one at each level after it.
        latest_level = min(stats.level, max(1, place)) if place < 6 else stats.level
        assert printed.row <= first_ceiling + latest_level - 1, pick.name
        assert pick.name not in held
        assert not (printed.alternative and (pick.list, printed.row) in rows), pick.name
        conditions = {
            "warrior": stats.profession == "warrior",
            "letters": lettered,
            "quarter": stats.foreign_quarter,
            "comely": comeliness >= 50,
            "polished": {"Interpreter", "Etiquette"} <= held,
            "moneylender": "moneylender" in trades,
            "slaver": "slaver" in trades,
        }
        assert all(met for word, met in conditions.items() if f"if:{word}" in printed.terms), pick
        signs = {f"{'+' if points > 0 else '-'}{stat[:3]}" for stat, points in pick.changes.items()}
        assert signs == {t.replace("++", "+") for t in printed.terms if t[0] in "+-"}
        held |= {pick.name, *["Swordsman"] * (pick.name == "Duellist")}
        rows.add((pick.list, printed.row))
        lettered = lettered or pick.name in ("Semi-Literate", "Fully Literate")
        comeliness += pick.changes.get("comeliness", 0)
    assert 2 <= sum(not pick.taught for pick in stats.skills) <= 6 + 2 * (stats.level - 1)
    assert any(pick.list == rank for pick in stats.skills[:6])
    assert lettered or stats.profession == "warrior"
    for stat in STATS:
        changes = sum(pick.changes.get(stat, 0) for pick in stats.skills)
        earned = stats.first_rolled[stat] + stats.level_gains.get(stat, 0) + changes
        assert stats.attributes[stat] == max(1, min(100, earned))
    assert sum(stats.level_gains.values()) <= 10 * (stats.level - 1)
    assert len(stats.spell_names) == len(stats.spells) <= 2 * (stats.level - 1)
    assert not stats.spells or stats.profession != "warrior"


ABILITIES = {
    name: tuple(pair.split("+"))
    for name, pair in {
        "agility": "body+spirit", "brawling": "body+body", "etiquette": "spirit+mind",
        "magic": "mind+dream", "medicine": "mind+spirit", "missile-use": "mind+body",
        "priestcraft": "spirit+dream", "scholarship": "mind+mind", "seamanship": "body+mind",
        "singing": "spirit+dream", "spellcasting": "passion+mind", "thievery": "dream+mind",
        "tracking": "mind+body", "weapon-attack": "body+passion", "weapon-parry": "body+dream",
        "authority": "passion+mind", "charm": "passion+spirit", "perception": "dream+mind",
        "sex-appeal": "body+passion", "stealth": "dream+spirit", "streetwise": "mind+dream",
        "survival": "body+mind",
    }.items()
}  # fmt: skip


def assert_legal(person, tables):
    if person.system == "ept":
        clan = tables[Clans].get(person.clan)
        assert_legal_ept(person, person.rank, clan.trades if clan else ())
    else:
        bonus = {"noble": "spirit", "townsman": "mind", "peasant": "passion"}[person.social_class]
        assert all(2 <= value - (key == bonus) <= 20 for key, value in person.attributes.items())
        assert len(person.skills) == 9
        for name, score in (person.skills | person.talents).items():
            assert 0 < score <= sum(person.attributes[key] for key in ABILITIES[name])
        assert 1 <= person.wealth <= 20
    assert not system_of(person).abilities.rule_breaks(person, tables)
