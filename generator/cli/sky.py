"""handouts sky"""

import re
from typing import Annotated

from typer import Argument, Option

from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.cli.terminal import AsJson, SystemOption, here, show, system_of
from generator.people.games.omens import omens
from generator.people.games.registry import SYSTEM_IDS, game
from generator.project.settings import Settings, read_settings
from generator.project.tables import open_tables
from generator.rules.astrology.alignments import in_change
from generator.rules.astrology.calendar import Date
from generator.rules.astrology.sky import NOON
from generator.rules.astrology.tables import Bodies
from generator.views.sky.almanac import view_day
from generator.views.sky.chart import grouped


def _date_and_who(words: list[str], settings: Settings, tables: Tables) -> tuple[Date, str]:
    """The date is as many of the first words as make one. A bare number is never a name."""
    numbers = [place for place, word in enumerate(words, 1) if re.fullmatch(r"[\d/.,-]+", word)]
    shortest = max(numbers, default=0)
    refusal = None
    for length in range(len(words), shortest - 1, -1):
        try:
            return settings.date(tables, " ".join(words[:length])), " ".join(words[length:])
        except UsageError as error:
            # "20" alone says less about what is wrong than "20 Firasol" does.
            refusal = error if length > 1 or not refusal else refusal
    raise refusal or UsageError("give a date, such as 20 Firasul 2354")


def command(
    words: Annotated[
        list[str] | None,
        Argument(
            metavar="[DATE] [WHO]", help="Like 20 Firasul or tomorrow, then a person or cast."
        ),
    ] = None,
    system: SystemOption = None,
    hour: Annotated[float, Option(min=0, max=24, help="With sky: orbits.")] = NOON,
    as_json: AsJson = False,
) -> None:
    """The date is today's, from site.yaml, unless you give one."""
    paths = here()
    tables = open_tables(paths)
    settings = read_settings(paths, tables)
    date, who = _date_and_who(words or [], settings, tables)
    if who:
        # Imported only now: the sky alone should not wait for the people.
        from generator.cli.stars import tell_stars

        show(*tell_stars(who, date, settings, hour, system_of(system)), as_json)
        return
    day = view_day(date, settings.sky, tables, hour)
    horoscope, festival = day.horoscope, day.horoscope.festival
    systems = [chosen] if (chosen := system_of(system)) else SYSTEM_IDS
    modifiers = {id_: omens(horoscope, id_, tables) for id_ in systems}
    change = in_change(horoscope.chart)
    lines = [
        ", ".join(filter(None, [day.weekday, day.spelt])),
        *([f"{festival.name}: {festival.about}"] if festival else []),
        "",
        *(f"  {tables[Bodies][body].name:<11}{at:>4}°" for body, at in horoscope.chart.items()),
        f"  {change} in Change, {len(horoscope.chart) - change} in Stability",
        "",
        *(day.alignments or ["No alignments"]),
    ]
    for id_, values in modifiers.items():
        heading = f"{game(id_).short}, {game(id_).omens_in} (a house scale):"
        lines += ["", heading, *(f"  {line}" for line in grouped(values) or ["none"])]
    data = {
        "date": day.spelt,
        "weekday": day.weekday,
        "festival": festival and festival.name,
        "chart": horoscope.chart,
        "alignments": [{"kind": a.kind, "bodies": a.bodies} for a in horoscope.alignments],
        "modifiers": modifiers,
    }
    show(lines, data, as_json)
