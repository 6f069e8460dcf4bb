"""EPT's rules, for the screen, the blank sheet and the rules page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.base.grid import Grid, folded, grid, span, spans
from generator.base.tables import Tables
from generator.base.text import capital, label, series, signed
from generator.rules.ept import checks
from generator.rules.ept.character import UNARMOURED
from generator.rules.ept.tables import (
    STATS,
    BonusSpells,
    ClassLists,
    Creation,
    GainBand,
    Items,
    Masters,
    NumberBand,
    Professions,
    SkillNotes,
    StatBand,
    StatBands,
    ToHit,
    ValueBand,
)
from generator.rules.society import rank_name
from generator.systems.ept.lists import ClassView, ProfessionView, class_lists, profession_lists

TABLED_LEVELS = range(1, 13)
SAVES = ("poison", "spells", "paralysis", "eyes")
_GROUPS = ("", "I", "II", "III")
_GOODS = {
    "Armour": ("armour", "shield"),
    "Gear": ("ammunition", "gear"),
    "Transport": ("transport",),
}


class EptReference(NamedTuple):
    stat_names: list[str]
    save_names: list[str]
    armour_classes: list[int]
    protection: list[str]
    easiest: int
    wild_failure: int
    max_skill_levels: list[str]
    starting_skills: list[str]
    second_skill_chance: int
    fees: list[str]
    chances: Grid
    modifiers: Grid
    to_hit: Grid
    saves: Grid
    gains: Grid
    bonus_spells: Grid
    levels: Grid
    weapons: Grid
    stats: list[Grid]
    goods: dict[str, list[str]]
    classes: list[ClassView]
    callings: list[ProfessionView]
    to_hit_table: ToHit
    calling_table: Professions
    class_table: ClassLists
    stat_table: StatBands
    spell_table: BonusSpells
    item_table: Items
    skill_table: SkillNotes
    master_table: Masters


def _spans(bands: Sequence[ValueBand]) -> list[str]:
    return spans([band.up_to for band in bands])


def _by_band(bands: Sequence[NumberBand]) -> list[str]:
    return [f"{band.value} for {at}" for band, at in zip(bands, _spans(bands), strict=True)]


def _chances(tables: Tables) -> Grid:
    failure = tables[BonusSpells].failure
    rows = [
        (n, checks.base_chance(n, True), checks.base_chance(n, False), failure[:n][-1])
        for n in TABLED_LEVELS
    ]
    return grid("Base chances", ["Level", "Skilled", "Unskilled", "Spell fails"], rows)


def _modifiers() -> Grid:
    values: dict[int, list[int]] = {}
    for value in range(1, 101):
        values.setdefault(checks.stat_modifier(value), []).append(value)
    rows = [(span(stats[0], stats[-1]), signed(modifier)) for modifier, stats in values.items()]
    return folded(grid("Stat modifiers", ["Stat", "Adds"], rows), 3)


def _saves(tables: Tables) -> Grid:
    rows = [
        [f"{calling.name} {levels}", *(getattr(band, kind) for kind in SAVES)]
        for calling in tables[Professions].rows
        for band, levels in zip(calling.saves, _spans(calling.saves), strict=True)
    ]
    return grid("Saves", ["Level", *map(label, SAVES)], rows, words=(0,))


def _gain(band: GainBand) -> str:
    gains = (
        band.random_stat and f"+{band.random_stat} on a random stat",
        band.chosen_stat and f"+{band.chosen_stat} on a chosen stat",
        band.chosen_stats and f"+{band.chosen_stats} to share out",
    )
    return series(gain for gain in gains if gain) or "Nothing"


def _also(band: StatBand) -> str:
    terms = [band.note]
    if band.spells:
        terms.append(f"spell failure {signed(-band.spells)}")
    if band.top_group == 0:
        terms.append("no spells")
    elif band.top_group < len(_GROUPS) - 1:
        terms.append(f"spells to Group {_GROUPS[band.top_group]}")
    return ", ".join(filter(None, terms))


def _stats(tables: Tables) -> Iterator[Grid]:
    """A grid for each stat, with only the bands that change something."""
    for stat, bands in tables[StatBands].bands.items():
        rows = [
            (values, f"{signed(band.hit)} / {signed(band.damage)}", _also(band))
            for band, values in zip(bands, _spans(bands), strict=True)
            if band.hit or band.damage or _also(band)
        ]
        if rows:
            yield grid(label(stat), [label(stat), "Hit / damage", "Notes"], rows, words=(0, 2))


def _bonus_spells(tables: Tables) -> Grid:
    bonus = tables[BonusSpells].bonus
    rows = []
    for level in sorted({level for row in bonus for level in row.needs}):
        reached = [[need for at, need in sorted(row.needs.items()) if at <= level] for row in bonus]
        rows.append([level, *(max(1, needs[-1]) if needs else "\N{EN DASH}" for needs in reached)])
    head = (" + ".join(_GROUPS[group] for group in row.groups) for row in bonus)
    return grid("Bonus spells", ["Level", *head], rows)


def _levels(tables: Tables) -> Grid:
    callings = tables[Professions].rows
    rows = [
        [level, *(cell for row in own for cell in (row.hit_dice, f"{row.xp:,}"))]
        for level, own in enumerate(zip(*(c.levels for c in callings), strict=False), 1)
    ]
    return grid("Levels", ["Level", *(cell for c in callings for cell in (c.name, "XP"))], rows)


def _weapons(tables: Tables) -> Grid:
    rows = [
        (capital(item.name), item.damage or "", item.strength or "", item.price)
        for item in tables[Items].rows
        if item.kind in ("weapon", "missile")
    ]
    return grid("Weapons", ["Weapon", "Damage", "Strength", "Price"], rows, words=(0,))


def reference(tables: Tables) -> EptReference:
    creation = tables[Creation]
    items = tables[Items].rows
    hits = tables[ToHit].levels
    classes = list(range(UNARMOURED, 0, -1))
    gains = creation.stat_gains
    to_hit = [[at, *reversed(band.needs)] for band, at in zip(hits, _spans(hits), strict=True)]
    gain_rows = zip(_spans(gains), map(_gain, gains), strict=True)
    return EptReference(
        stat_names=[*map(label, STATS)],
        save_names=[*map(label, SAVES)],
        armour_classes=classes,
        protection=[f"{item.protection} for {item.name}" for item in items if item.protection],
        easiest=checks.EASIEST,
        wild_failure=checks.WILD_FAILURE,
        max_skill_levels=_by_band(creation.max_skill_level),
        starting_skills=_by_band(creation.starting_skills),
        second_skill_chance=creation.second_skill_chance,
        fees=[f"{rank_name(rank)} {fee}" for rank, fee in tables[SkillNotes].lesson_fee.items()],
        chances=_chances(tables),
        modifiers=_modifiers(),
        to_hit=grid("To hit", ["Level", *classes], to_hit),
        saves=_saves(tables),
        gains=grid("Stat gains", ["d100", "Stats gain"], gain_rows, words=(1,)),
        bonus_spells=_bonus_spells(tables),
        levels=_levels(tables),
        weapons=_weapons(tables),
        stats=list(_stats(tables)),
        goods={
            heading: [f"{item.name}\u00a0({item.price:,})" for item in items if item.kind in kinds]
            for heading, kinds in _GOODS.items()
        },
        classes=class_lists(tables),
        callings=profession_lists(tables),
        to_hit_table=tables[ToHit],
        calling_table=tables[Professions],
        class_table=tables[ClassLists],
        stat_table=tables[StatBands],
        spell_table=tables[BonusSpells],
        item_table=tables[Items],
        skill_table=tables[SkillNotes],
        master_table=tables[Masters],
    )
