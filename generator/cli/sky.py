"""handouts sky"""

from typing import Annotated

from typer import Argument, Option

from generator.cli.terminal import AsJson, SystemOption, here, show, system_of
from generator.people.omens import omens
from generator.people.registry import SYSTEM_IDS, game
from generator.project.settings import read_settings
from generator.project.tables import open_tables
from generator.rules.astrology.alignments import in_change
from generator.rules.astrology.sky import NOON
from generator.rules.astrology.tables import Bodies
from generator.views.almanac import view_day
from generator.views.sky import grouped


def command(
    date: Annotated[list[str] | None, Argument(help="Such as 20 Firasul 2354.")] = None,
    system: SystemOption = None,
    hour: Annotated[float, Option(min=0, max=24, help="With sky: orbits.")] = NOON,
    as_json: AsJson = False,
) -> None:
    """The date is today's, from site.yaml, unless you give one."""
    paths = here()
    tables = open_tables(paths)
    settings = read_settings(paths, tables)
    day = view_day(settings.date(tables, " ".join(date or ())), settings.sky, tables, hour)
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
        heading = f"{game(id_).short}, {game(id_).omens_in} (a house rule):"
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
