"""A person of Empire of the Petal Throne."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from generator.base.model import Loose
from generator.base.tables import Tables
from generator.base.text import capital, fold, signed
from generator.people.person import Figure, KeyPath, Measure, Person, Summary, Training
from generator.people.prose_tables import Role
from generator.people.world import Census, Clans, Homelands, Occupation
from generator.rules.dice import Stream
from generator.rules.ept import checks, creation
from generator.rules.ept.character import TSOLYANI, Ept
from generator.rules.ept.outfit import buy_equipment
from generator.rules.ept.stats import EptStats
from generator.rules.ept.tables import (
    PROFESSIONS,
    STATS,
    Callings,
    Item,
    ProfessionId,
    SkillNotes,
    StatBands,
    band,
)

STAT_NAMES = {stat: capital(stat) for stat in STATS}
# A stat at or under these rules out a calling, a line of work, or the temple school.
POOR_PRIMARY = 40
POOR_FOR_THE_WORK = 30
POOR_WITS = 20
_FIGHTING_TRADES = {"military", "guard", "assassin"}


class EptPerson(EptStats, Person):
    game = "Empire of the Petal Throne"
    has_levels = True

    system: Annotated[Literal["ept"], Loose("system", empireofthepetalthrone="ept", oept="ept")] = (
        "ept"
    )

    def rules(self, tables: Tables) -> Ept:
        clan, homeland = tables[Clans].get(self.clan), tables[Homelands].get(self.homeland)
        language = (homeland.people if homeland else self.homeland) if self.is_foreign else None
        return Ept(self, tables, self.rank, clan.trades if clan else (), language or TSOLYANI)

    def taste(self, training: Training, tables: Tables) -> creation.Taste:
        occupation = self.work(tables)
        needs = [role.ept for role in training.roles if not self.fills(role, tables)]
        taste = creation.Taste(needs, costs=self.costs(tables))
        taste.shunned = [n for n in tables[SkillNotes].names() if fold(n) in training.shunned]
        if occupation:
            work = occupation.ept
            if work.literate and self.rules(tables).literacy == "illiterate":
                needs.append(["Semi-Literate", "Fully Literate"])
            taste.needs = [*filter(None, [work.needs]), *needs]
            taste.suitable, taste.favourite_stat = [*work.needs, *work.skills], work.stat
        if training.player and self.is_foreign:
            taste.needs = [["Speak Tsolyáni"], *taste.needs]
        return taste

    @classmethod
    def ability_name(cls, name: str, tables: Tables) -> str:
        return tables[SkillNotes][name].name

    @staticmethod
    def _professions(occupation: Occupation | None, training: Training) -> list[ProfessionId]:
        return [
            profession
            for profession in (occupation.ept.professions if occupation else PROFESSIONS)
            if (profession in training.professions or not training.professions)
            and all(profession in role.professions for role in training.roles)
        ]

    @classmethod
    def can_train(cls, occupation: Occupation, training: Training) -> bool:
        return bool(cls._professions(occupation, training))

    def roll_attributes(self, stream: Stream, training: Training, tables: Tables) -> None:
        self.attributes = creation.roll_stats(stream)
        calling = max(PROFESSIONS, key=lambda p: self.attributes[tables[Callings][p].primary])
        turned_away = (
            calling != "warrior"
            and self._has_the_gift(calling, tables)
            and not creation.can_get_letters(self.attributes, calling, self.rank, tables)
        )
        self.turned_away_as = calling if turned_away else None

    def _has_the_gift(self, profession: ProfessionId, tables: Tables) -> bool:
        """Whether a temple would want this priest or sorcerer, letters apart."""
        stats = self.attributes
        return (
            stats[tables[Callings][profession].primary] > POOR_PRIMARY
            and stats["intelligence"] > POOR_WITS
            and band(tables[StatBands].bands["psychic"], stats["psychic"]).top_group > 0
        )

    def _open_to(
        self, occupation: Occupation | None, training: Training, tables: Tables
    ) -> list[tuple[ProfessionId, float]]:
        """The professions that the stats allow, weighted by the primary stat."""
        allowed = []
        for profession in self._professions(occupation, training):
            primary = self.attributes[tables[Callings][profession].primary]
            if training.roles and primary <= POOR_PRIMARY:
                continue
            if profession == "warrior" or (
                not self.turned_away_as
                and self._has_the_gift(profession, tables)
                and creation.can_get_letters(self.attributes, profession, self.rank, tables)
            ):
                allowed.append((profession, primary**2 * training.professions.get(profession, 1)))
        return allowed

    def suitability(self, occupation: Occupation, training: Training, tables: Tables) -> float:
        work = occupation.ept
        if (
            self.attributes[work.stat] <= POOR_FOR_THE_WORK
            or (work.literate and self.attributes["intelligence"] <= POOR_WITS)
            or not self._open_to(occupation, training, tables)
        ):
            return 0
        in_role = sum(
            not set(role.skein).isdisjoint(occupation.skein.skills) for role in training.roles
        )
        return (self.attributes[work.stat] / 50) ** 2 * (1 + 40 * in_role)

    def train(self, training: Training, stream: Stream, tables: Tables) -> bool:
        occupation = self.work(tables)
        if not (professions := self._open_to(occupation, training, tables)):
            return False
        self.profession = stream.weighted(professions)
        self.foreign_quarter = self.rank == "nakome" and stream.chance(60)
        rules, taste = self.rules(tables), self.taste(training, tables)
        creation.begin(rules, taste, stream)
        levels = tables[Census].experience[training.experience].levels
        for _ in range((training.level or stream.between(*levels)) - 1):
            creation.gain_level(rules, taste, stream)
        trades = occupation.trades if occupation else ()
        martial = training.player or not _FIGHTING_TRADES.isdisjoint(trades)
        groups = [*taste.needs, *(role.ept for role in training.roles)]
        needed = [skill for group in groups for skill in group]
        buy_equipment(rules, martial, taste.suitable, stream, needed)
        held = self._held(tables)
        return (
            all(not held.isdisjoint(group) for group in taste.needs)
            and held.isdisjoint(taste.shunned)
            and bool(rules.items("weapon", "missile"))
            and (self.profession == "warrior" or any(option.uses for option in rules.options()))
            and not rules.rule_breaks()
        )

    def training_so_far(self, tables: Tables) -> Training:
        return Training(level=self.level, professions={self.profession: 1})

    def complete_numbers(self, stream: Stream, tables: Tables) -> None:
        given = set(self.model_fields_set)
        if len(self.attributes) < len(STATS):
            self.attributes = creation.roll_stats(stream.branch("attributes")) | self.attributes
        self.attributes = {stat: self.attributes[stat] for stat in STATS}
        if "profession" not in given and (occupation := self.work(tables)):
            self.profession = occupation.ept.professions[0]
        if not self.skills:
            self._fill_in_career(stream.branch("skills"), tables, given)
        elif "hit_points" not in given:
            dice = self.rules(tables).level_row.hit_dice
            self.hit_points = max(1, dice.roll(stream.branch("hit points")))

    def _fill_in_career(self, stream: Stream, tables: Tables, given: set[str]) -> None:
        """Plays out the levels on a double, so that what was typed stays as typed."""
        double = self.model_copy(update={"level": 1}, deep=True)
        rules, taste = double.rules(tables), double.taste(Training(), tables)
        creation.begin(rules, taste, stream)
        while double.level < self.level:
            creation.gain_level(rules, taste, stream)
        double.attributes = self.attributes
        if "equipment" not in given:
            buy_equipment(rules, False, taste.suitable, stream)
        self.skills = [pick.model_copy(update={"changes": {}}) for pick in double.skills]
        for key in {
            "spells",
            "hit_points",
            "equipment",
            "starting_money",
            "kaitars",
            "owes",
        } - given:
            setattr(self, key, getattr(double, key))

    def _held(self, tables: Tables) -> set[str]:
        rules = self.rules(tables)
        letters = {
            "literate": ["Semi-Literate", "Fully Literate"],
            "semi-literate": ["Semi-Literate"],
        }
        return rules.skill_names() | {*letters.get(rules.literacy, ()), *self.spells}

    def fills(self, role: Role, tables: Tables) -> bool:
        return not self._held(tables).isdisjoint(role.ept)

    def figure(self) -> Figure:
        strength, comeliness = self.attributes["strength"], self.attributes["comeliness"]
        frame = (2 * strength + self.attributes["constitution"]) // 3
        return Figure(
            "slight" if frame <= 35 else "strong" if frame >= 68 else "middling",
            "plain" if comeliness <= 25 else "handsome" if comeliness > 70 else "ordinary",
        )

    def is_capable(self, tables: Tables) -> bool:
        rules = self.rules(tables)
        sturdy = self.hit_points >= 2 * min(self.level, 8) + 1
        return sturdy and rules.hit_bonus >= -1 and min(self.attributes.values()) > 5

    def rule_breaks(self, tables: Tables) -> Sequence[tuple[KeyPath, str]]:
        return self.rules(tables).rule_breaks()

    def measures(self, tables: Tables) -> list[Measure]:
        rules = self.rules(tables)
        spells = {option.name for option in rules.options() if option.uses}
        measures = []
        for name in sorted(rules.skill_names()):
            note = tables[SkillNotes][name]
            # Points past 100 are kept for comparing, since they still offset a hard task.
            points = sum(checks.odds(self.level, True, self.attributes[note.stat]))
            if name in spells:
                points = 100 - rules.spell_failure
            measures.append(Measure(name, points, f"{min(100, points)}%", note.useful))
        return sorted(measures, key=lambda measure: (not measure.useful, -measure.value))

    def damage_with(self, weapon: Item, tables: Tables) -> str:
        if weapon.damage is None:
            return ""
        plus = weapon.damage.plus + self.rules(tables).damage_bonus
        return f"{weapon.damage.count}d{weapon.damage.sides}{signed(plus) if plus else ''}"

    def summary(self, tables: Tables) -> Summary:
        rules = self.rules(tables)
        arms = ", ".join(
            f"{w.name} {self.damage_with(w, tables)}" for w in rules.items("weapon", "missile")
        )
        defence = f"AC {rules.armour_class}, {self.hit_points} HP"
        saves = "/".join(map(str, rules.saves().values()))
        dexterity = self.attributes["dexterity"]
        notice = checks.odds(self.level, False, self.attributes["intelligence"]).chance
        return Summary(
            calling=f"Level {self.level} {self.profession}",
            attributes=[(STAT_NAMES[stat][:3], value) for stat, value in self.attributes.items()],
            fighting=f"{capital(arms) or 'Unarmed'}, hits AC 9 on {rules.to_hit()[-1]}, {defence}",
            order=Measure("Dexterity", dexterity, str(dexterity)),
            defence=f"{defence}, saves {saves}",
            perception=f"{notice}%",
            means=f"{self.kaitars:,} Káitars",
        )

    def exported(self, tables: Tables) -> dict[str, Any]:
        rules = self.rules(tables)
        offers = map(rules.offer, self.skills)
        return {
            "attributes": self.attributes,
            "profession": self.profession,
            "level": self.level,
            "max_skill_level": rules.max_skill_level,
            "literacy": rules.literacy,
            "skills": [{"name": o.option.name, "level": o.level, "list": o.list} for o in offers],
            "spells": self.spells,
            "hit_points": self.hit_points,
            "armour_class": rules.armour_class,
            "equipment": self.equipment,
            "kaitars": self.kaitars,
        }
