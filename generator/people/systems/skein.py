"""A person of Skein of Destiny."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from generator.base.errors import UsageError
from generator.base.model import Loose
from generator.base.tables import Tables
from generator.base.text import label, slug, unknown
from generator.people.person import Figure, KeyPath, Measure, Person, Summary, Training
from generator.people.prose_tables import Role
from generator.people.world import Census, Occupation, SkeinWork
from generator.rules.dice import Stream
from generator.rules.skein import creation
from generator.rules.skein.character import Skein, SkeinStats
from generator.rules.skein.combat import ATTACKS, best_attack, skill_for
from generator.rules.skein.improvement import play_career
from generator.rules.skein.rolls import percent
from generator.rules.skein.tables import ATTRIBUTES, Armours, Careers, Skills, Talents

APPRENTICE_AGE = 17
# Below this maximum, no career could make someone good at their own work.
LEAST_MAIN_MAXIMUM = 18
LEAST_FOR_THE_WORK = 9
LEAST_FOR_A_ROLE = 11
STEEL_WEALTH = 18
_NO_WORK = SkeinWork.model_construct(attribute="body", skills=[])


class SkeinPerson(SkeinStats, Person):
    game = "Skein of Destiny"

    system: Annotated[Literal["skein"], Loose("system", skeinofdestiny="skein")] = "skein"

    def rules(self, tables: Tables) -> Skein:
        return Skein(self, tables)

    def learning_costs(self, tables: Tables) -> dict[str, int]:
        return {slug(name): cost for name, cost in self.costs(tables).items()}

    @classmethod
    def ability_name(cls, name: str, tables: Tables) -> str:
        if ability := tables[Skills].get(name) or tables[Talents].get(name):
            return ability.name
        raise UsageError(
            unknown("ability", name, [*tables[Skills].names(), *tables[Talents].names()])
        )

    @classmethod
    def can_train(cls, occupation: Occupation, training: Training) -> bool:
        return True

    def roll_attributes(self, stream: Stream, training: Training, tables: Tables) -> None:
        self.attributes = creation.roll_attributes(stream, tables)

    @staticmethod
    def _main_skills(work: SkeinWork, training: Training) -> list[str]:
        skills = [*(skill for role in training.roles for skill in role.skein), *work.skills]
        if "spellcasting" in skills:
            skills.append("magic")
        return list(dict.fromkeys(skills))

    def suitability(self, occupation: Occupation, training: Training, tables: Tables) -> float:
        rules, work = self.rules(tables), occupation.skein
        maxima = [rules.maximum(tables[Skills][s]) for s in self._main_skills(work, training)]
        least = LEAST_FOR_A_ROLE if training.roles else LEAST_FOR_THE_WORK
        if self.attributes[work.attribute] < least or min(maxima) < LEAST_MAIN_MAXIMUM:
            return 0
        in_role = sum(skill in work.skills for role in training.roles for skill in role.skein)
        return (self.attributes[work.attribute] / 11) ** 2 * (1 + 40 * in_role)

    def train(self, training: Training, stream: Stream, tables: Tables) -> bool:
        occupation = self.work(tables)
        work = occupation.skein if occupation else _NO_WORK
        self.social_class = creation.social_class(self.rank, bool(occupation and occupation.rural))
        self.attributes = creation.with_class_bonus(self.attributes, self.social_class, tables)
        self.wealth = creation.roll_wealth(stream, self.rank, tables)
        rules, costs = self.rules(tables), self.learning_costs(tables)
        main = self._main_skills(work, training)
        # A player's character needs some way to fight, if only as a third-best skill.
        first = [*main, "weapon-attack"] if training.player and "brawling" not in main else main
        chosen = creation.choose_skills(stream, tables, first, work.also, costs)
        self.skills, self.talents = creation.starting_skills(rules, chosen), {}
        stage = tables[Careers].stages[training.experience]
        play_career(rules, stream, stage, (self.age or 0) - APPRENTICE_AGE, main, costs)
        self._arm(work, main, training.player, stream, tables)
        return all(self.fills(role, tables) for role in training.roles)

    def _arm(
        self, work: SkeinWork, main: Sequence[str], player: bool, stream: Stream, tables: Tables
    ) -> None:
        careers, armours = tables[Careers], tables[Armours]
        known = [skill for skill in ATTACKS if skill != "brawling" and skill in self.skills]
        known.sort(key=lambda skill: -self.skills[skill])
        skill = next((skill for skill in (*main, *known) if skill in known), "")
        weapons = [weapon for weapon in work.weapons if skill_for(weapon, tables) == skill]
        if not weapons and (player or skill in main):
            weapons = careers.weapons.get(skill, [])
        self.weapon = stream.pick(weapons) if weapons else ""
        if self.wealth >= STEEL_WEALTH:
            self.weapon = self.weapon.replace("Chlén-hide", "steel")
        best = armours[work.armour].score
        if "weapon-parry" in main:
            best = max(best, min((a.score for a in armours.rows if a.score), default=0))
        owned = [a for a in armours.rows if a.score <= best and a.wealth <= self.wealth]
        self.armour = max(owned, key=lambda armour: armour.score).name if owned else "none"
        self.shield = (
            work.shield and skill != "missile-use" and self.weapon not in careers.two_handed
        )

    def training_so_far(self, tables: Tables) -> Training:
        stages = tables[Census].experience
        reached = [stage for stage, span in stages.items() if span.ages[0] <= (self.age or 0)]
        return Training(reached[-1] if reached else "novice")

    def complete_numbers(self, stream: Stream, tables: Tables) -> None:
        given, occupation = self.model_fields_set, self.work(tables)
        if "social_class" not in given:
            rural = bool(occupation and occupation.rural)
            self.social_class = creation.social_class(self.rank, rural)
        if len(self.attributes) < len(ATTRIBUTES):
            rolled = creation.roll_attributes(stream.branch("attributes"), tables)
            bonused = creation.with_class_bonus(rolled, self.social_class, tables)
            self.attributes = bonused | self.attributes
        self.attributes = {key: self.attributes[key] for key in ATTRIBUTES}
        if "wealth" not in given:
            self.wealth = creation.roll_wealth(stream.branch("wealth"), self.rank, tables)
        if not self.skills:
            work = occupation.skein if occupation else _NO_WORK
            main = self._main_skills(work, Training())
            chosen = creation.choose_skills(stream.branch("skills"), tables, main, work.also, {})
            self.skills = creation.starting_skills(self.rules(tables), chosen)

    def fills(self, role: Role, tables: Tables) -> bool:
        return all(self.rules(tables).knows(skill) for skill in role.skein)

    def figure(self) -> Figure:
        body = self.attributes["body"]
        return Figure("slight" if body <= 7 else "strong" if body >= 15 else "middling")

    def is_capable(self, tables: Tables) -> bool:
        attributes = self.attributes
        return min(attributes.values()) >= 5 and attributes["body"] >= 8

    def rule_breaks(self, tables: Tables) -> Sequence[tuple[KeyPath, str]]:
        return self.rules(tables).rule_breaks()

    def measures(self, tables: Tables) -> list[Measure]:
        rules = self.rules(tables)
        measures = [
            Measure(a.name, score, str(score), a.id != "sex-appeal", not rules.is_talent(a))
            for a in rules.abilities()
            if (score := rules.learnt(a))
        ]
        return sorted(measures, key=lambda measure: -measure.value)

    def summary(self, tables: Tables) -> Summary:
        rules = self.rules(tables)
        attack = best_attack(rules)
        parry = (
            f"parry {self.skills['weapon-parry']}" if rules.knows("weapon-parry") else "no parry"
        )
        armour = f"armour {rules.armour().score}" if rules.armour().score else "no armour"
        defence = f"{parry}, {armour}, Body {self.attributes['body']}"
        arms = f" ({self.weapon})" if self.weapon and attack and attack.name != "Brawling" else ""
        strike = f"{attack.name} {attack.score}{arms}" if attack else "No attack"
        perception, mind = rules.rating("perception").score, self.attributes["mind"]
        return Summary(
            calling=label(self.social_class),
            attributes=[(label(key), value) for key, value in self.attributes.items()],
            fighting=f"{strike}, {defence}",
            order=Measure("Mind", mind, str(mind)),
            defence=defence,
            perception=f"{perception} ({percent(perception)}%)",
            means=f"Wealth {self.wealth}",
        )

    def exported(self, tables: Tables) -> dict[str, Any]:
        rules = self.rules(tables)
        return {
            "attributes": self.attributes,
            "social_class": self.social_class,
            "skills": {skill: score for skill, score in self.skills.items() if score},
            "talents": {talent.id: rules.learnt(talent) for talent in tables[Talents].rows},
            "wealth": self.wealth,
            "armour": rules.armour().score,
            "weapon": self.weapon,
        }
