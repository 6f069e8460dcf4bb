"""What a chart does: aptitudes, aversions, and the reading."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from generator.base.tables import Tables
from generator.base.text import slug
from generator.rules.astrology import tables as sky
from generator.rules.astrology.alignments import Alignment, Chart, find_alignments, in_change
from generator.rules.astrology.calendar import Date
from generator.rules.dice import Roller, Stream

LOWEST_COST = 10


class Effect(NamedTuple):
    quality: str
    percent: float
    """Added to the cost of learning: an aptitude is negative."""


@dataclass(frozen=True)
class Horoscope:
    chart: Chart
    festival: sky.Festival | None
    effects: dict[Alignment, list[Effect]]

    @property
    def alignments(self) -> list[Alignment]:
        return list(self.effects)

    def net(self, reach: Callable[[str], Iterable[str]] = lambda q: (q,)) -> dict[str, float]:
        """Summed effects, best first, by quality or by whatever each quality reaches."""
        totals: dict[str, float] = defaultdict(float)
        for effects in self.effects.values():
            for effect in effects:
                for name in reach(effect.quality):
                    totals[name] += effect.percent
        ranked = sorted(totals.items(), key=lambda item: (item[1], item[0]))
        return {name: round(percent, 4) for name, percent in ranked if round(percent, 4)}


def cost(percent: float) -> int:
    """The cost of learning as a percentage of normal."""
    return max(LOWEST_COST, math.ceil(100 + percent))


def festival_on(date: Date, tables: Tables) -> sky.Festival | None:
    return next((f for f in tables[sky.Festivals].rows if (f.month, f.day) == date[:2]), None)


def cast_horoscope(chart: Chart, date: Date, tables: Tables) -> Horoscope:
    festival = festival_on(date, tables)
    effects = {}
    for alignment in find_alignments(chart, tables[sky.AlignmentKinds]):
        # The same sky always reads the same, and moving one planet leaves the rest alone.
        places = (f"{body}:{chart[body]}" for body in alignment.bodies)
        dice = Stream("qualities", alignment.kind, *places)
        effects[alignment] = effects_of(alignment, dice, festival, tables)
    return Horoscope(chart, festival, effects)


def effects_of(
    alignment: Alignment, dice: Roller, festival: sky.Festival | None, tables: Tables
) -> list[Effect]:
    kind = tables[sky.AlignmentKinds][alignment.kind]
    bodies = tables[sky.Bodies]
    multiplier = math.prod(bodies[body].multiplier for body in alignment.bodies)
    effects = []
    for planet, qualities in tables[sky.PlanetaryQualities].planets.items():
        if planet in alignment.bodies:
            scale = multiplier * (festival.scales.get(planet, 1) if festival else 1)
            for names, percent in (
                (qualities.aptitudes, kind.aptitude),
                (qualities.aversions, kind.aversion),
            ):
                effects.append(Effect(slug(names[dice.die(len(names)) - 1]), percent * scale))
    effects += [Effect(*named) for named in kind.effects.items()]
    if alignment.apex and (cohort := tables[sky.Cohorts].get(bodies[alignment.apex].cohort)):
        effects += [Effect(*named) for named in cohort.effects.items()]
    return effects


def patron(alignment: Alignment, tables: Tables) -> str | None:
    """The god or Cohort whose sign a major form is."""
    if alignment.apex:
        return tables[sky.Bodies][alignment.apex].cohort
    return tables[sky.AlignmentKinds][alignment.kind].god


def emphasis(chart: Chart, tables: Tables) -> str:
    """The sentence on whether the chart leans to Change or to Stability."""
    readings = tables[sky.Readings]
    change = in_change(chart)
    return readings.change[change - 5] if change >= 5 else readings.stability[4 - change]


def reading(alignment: Alignment, tables: Tables) -> str:
    readings = tables[sky.Readings]
    if alignment.apex:
        return readings.t_square.get(alignment.apex, "")
    if len(alignment.bodies) > 2:
        return readings.grand_trine if len(alignment.bodies) == 3 else readings.grand_square
    pair = next((p for p in readings.pairs if set(p.bodies) == set(alignment.bodies)), None)
    return str(getattr(pair, alignment.kind, ""))
