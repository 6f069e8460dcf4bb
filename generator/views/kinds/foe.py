"""How a foe is shown: as a stat block."""

from generator.audience.seen import SeenPerson
from generator.people.games.registry import system_of
from generator.people.models.foe import Foe
from generator.views.groups.encounter import view_foe
from generator.views.kinds.base import KindViews
from generator.views.people.briefing import Briefing, Fact, number_facts, view_briefing
from generator.views.sky.almanac import Day


class FoeViews(KindViews[Foe]):
    accent = "#7d2118"

    def page_variables(self, entry: Foe, seen: SeenPerson) -> dict[str, object]:
        return {"block": view_foe(seen, entry, self.viewer)}

    def briefing(self, entry: Foe, seen: SeenPerson, today: Day) -> Briefing:
        block = view_foe(seen, entry, self.viewer)
        leader = "Leader" if entry.leader else ""
        many = f"{entry.count} of them" if entry.count > 1 else ""
        morale = f"{block.runs} {entry.morale}".strip()
        return view_briefing(
            seen,
            self.viewer,
            line=[block.profile.line, leader, many],
            first=[Fact("Tactics", entry.tactics), Fact("Morale", morale)],
            middle=number_facts(block.summary, block.measures),
            last=[Fact("Rules", "Foes’ stat blocks and morale are house rules.")],
            summary=block.summary,
        )

    def exported(self, entry: Foe) -> dict[str, object]:
        return system_of(entry).foes.exported(entry, self.tables)
