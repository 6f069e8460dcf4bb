"""Which spells a Skein caster knows, and how readily each comes to mind."""

from functools import partial
from typing import NamedTuple

from generator.base.text import fold
from generator.rules.choosing import THE_DICE, Choice, Chooser, Question, notes
from generator.rules.dice import Stream
from generator.rules.skein.character import Skein, SkeinSpell
from generator.rules.skein.magic import best_recall
from generator.rules.skein.rolls import chance
from generator.rules.skein.tables import Spell, Spells
from generator.rules.society import temples_of

FAIR_CHANCE = 40
MOST_OF_THE_TEMPLE = 3
MAGIC_FOR_A_SPELL = 3
FEWEST_SPELLS, MOST_SPELLS = 2, 5


class Recall(NamedTuple):
    chance: int
    """In percent, with no book, at the best modifier."""
    rounds: int
    modifier: int


class SkeinCastable(NamedTuple):
    name: str
    level: int
    effect: str
    is_house: bool
    recall: Recall | None
    """None without the Magic skill."""
    has_level: bool
    """False where neither a table nor the GM gives one, and 1 stands in for it."""


def recall_odds(caster: Skein, level: int) -> Recall | None:
    if not caster.knows("magic"):
        return None
    rounds, modifier = best_recall(caster, level, None, book=False)
    odds = chance(caster.rating("magic").score, "skill", modifier, level)
    return Recall(round(odds * 100), rounds, modifier)


def known_spells(caster: Skein) -> list[SkeinCastable]:
    """A caster's spells, each once, from the lowest level up."""
    found = {}
    for spell in caster.stats.spells:
        table = caster.tables[Spells]
        row = table.get(spell.name)
        level = spell.level or (row.level if row else 1)
        effect = spell.effect or (row.effect if row else "")
        is_house = bool(spell.effect or (row and (row.origin or table.origin) == "house"))
        has_level = bool(spell.level or row)
        odds = recall_odds(caster, level)
        castable = SkeinCastable(spell.name, level, effect, is_house, odds, has_level)
        found[fold(spell.name)] = castable
    return sorted(found.values(), key=lambda spell: spell.level)


def _which_spell(
    caster: Skein, taught: list[Spell], left: list[Spell], prompt: str
) -> Question[Spell]:
    def choice(row: Spell) -> Choice[Spell]:
        recall = recall_odds(caster, row.level)
        terms = f"level {row.level}, {recall.chance if recall else 0}% to recall"
        return Choice(row, row.name, notes(terms, row.effect))

    def why_not(typed: str) -> str:
        if (row := caster.tables[Spells].get(typed)) is None:
            return ""
        if row not in taught:
            return "their temple does not teach it"
        return f"it is already held, or they have under a {FAIR_CHANCE}% chance to recall it"

    in_order = sorted(left, key=lambda row: (row.level, row.name))
    return Question("spells", prompt, [*map(choice, in_order)], why_not)


def roll_spells(
    caster: Skein, god: str | None, stream: Stream, chooser: Chooser = THE_DICE
) -> list[SkeinSpell]:
    """Their temple's spells, then common ones, of those that they have a fair chance to recall."""
    if not (caster.knows("spellcasting") and caster.knows("magic")):
        return []
    temples = temples_of(god, caster.tables)
    rows = caster.tables[Spells].rows
    taught = [row for row in rows if not row.temples or temples.intersection(row.temples)]
    odds = {level: recall_odds(caster, level) for level in {row.level for row in taught}}
    fair = {level for level, recall in odds.items() if recall and recall.chance >= FAIR_CHANCE}
    within_reach = stream.shuffled(row for row in taught if row.level in fair or row.level == 1)
    count = caster.rating("magic").score // MAGIC_FOR_A_SPELL
    own = [row for row in within_reach if row.temples][:MOST_OF_THE_TEMPLE]
    common = [row for row in within_reach if not row.temples]
    drawn = [*own, *common][: max(FEWEST_SPELLS, min(MOST_SPELLS, count))]
    chosen: list[Spell] = []
    for number in range(1, len(drawn) + 1):
        held = {row.name for row in chosen}
        left = [row for row in within_reach if row.name not in held]
        question = partial(_which_spell, caster, taught, left, f"Spell {number} of {len(drawn)}")
        chosen.append(chooser.choose(next(r for r in drawn if r.name not in held), question))
    return [SkeinSpell(name=row.name) for row in sorted(chosen, key=lambda row: row.level)]
