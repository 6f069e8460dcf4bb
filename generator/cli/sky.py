"""handouts sky"""

import re
from typing import Annotated

from typer import Argument, Option

from generator import api
from generator.api.astrology import Fortunes, Sky
from generator.base.errors import UsageError
from generator.base.tables import Tables
from generator.cli.terminal import AsJson, SystemOption, here, show
from generator.people.games.registry import game
from generator.project.settings import Settings, read_settings
from generator.rules.astrology.alignments import in_change
from generator.rules.astrology.sky import NOON
from generator.rules.astrology.tables import Bodies
from generator.views.sky.chart import grouped


def _date_and_who(words: list[str], settings: Settings, tables: Tables) -> tuple[str, str]:
    """The date is as many of the first words as make one. A bare number is never a name."""
    numbers = [place for place, word in enumerate(words, 1) if re.fullmatch(r"[\d/.,-]+", word)]
    shortest = max(numbers, default=0)
    refusal = None
    for length in range(len(words), shortest - 1, -1):
        date = " ".join(words[:length])
        try:
            settings.date(tables, date)
            return date, " ".join(words[length:])
        except UsageError as error:
            # "20" alone says less about what is wrong than "20 Firasol" does.
            refusal = error if length > 1 or not refusal else refusal
    raise refusal or UsageError("give a date, such as 20 Firasul 2354")


def _show_stars(fortunes: Fortunes, as_json: bool) -> None:
    day = fortunes.people[0][1].day
    lines = [day, *fortunes.skipped]
    people = []
    for member, stars in fortunes.people:
        name = member.person.name
        points = {sign.ability: sign.points for sign in stars.signs}
        mark = " (missing)" if member.person.status == "missing" else ""
        lines += ["", f"{name}{mark}, in {stars.counted_in} (a house scale):"]
        lines += [f"  {line}" for line in (*grouped(points), stars.prose)]
        people.append(
            {"who": member.ref, "name": name, "modifiers": points, "reading": stars.prose}
        )
    show(lines, {"day": day, "people": people}, as_json)


def _show_sky(sky: Sky, tables: Tables, as_json: bool) -> None:
    day, modifiers = sky
    horoscope = day.horoscope
    festival = horoscope.festival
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
    with here() as workspace:
        tables = workspace.tables
        date, who = _date_and_who(words or [], read_settings(workspace.paths, tables), tables)
        if who:
            _show_stars(api.stars(workspace, who, date, system=system, hour=hour), as_json)
        else:
            _show_sky(api.sky(workspace, date, system=system, hour=hour), tables, as_json)
