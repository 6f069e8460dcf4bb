"""The reserve as the GM sees it, as though it were a cast with no files."""

from dataclasses import replace

from generator.audience.seeing import see
from generator.audience.seen import SeenPerson
from generator.people.rolling.reserve import Reservist
from generator.project.casts.folders import CastFolder
from generator.project.casts.reading import Cast, CastFile, Member
from generator.project.loading import Project

RESERVE = "_reserve"
"""No cast's id has an underscore."""


def see_reserve(reserve: list[Reservist], project: Project) -> list[SeenPerson]:
    nowhere = project.paths.casts / RESERVE

    def member(id_: str, one: Reservist) -> Member:
        return Member(
            RESERVE, id_, nowhere, id_, "", id_, one.person, "full", {}, None, lambda _: one.person
        )

    members = [member(str(place), one) for place, one in enumerate(reserve)]
    folder = CastFolder(RESERVE, nowhere, RESERVE, None, {}, {})
    alone = replace(
        project,
        casts=[Cast(folder, CastFile(), {one.id: one for one in members}, {})],
        members={one.ref: one for one in members},
        ties={one.ref: [] for one in members},
        pages=[],
    )
    return [one for cast in see(alone, "gm").casts.values() for one in cast.people.values()]
