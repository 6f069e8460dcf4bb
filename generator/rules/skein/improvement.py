"""Getting better, by experience and by training, a month at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.base.errors import UsageError
from generator.rules.dice import Roller, Stream
from generator.rules.skein.character import Skein
from generator.rules.skein.rolls import RollKind, roll
from generator.rules.skein.tables import Ability, Careers, Stage

ELIGIBLE_DEGREE = 10
MOST_IN_TRAINING = 2
LONGEST_CAREER = 600


def improves(total: int, score: int, cost: int = 100) -> bool:
    """Whether a total beats half the score, scaled by the horoscope's cost in percent."""
    return 200 * total > score * cost


def experience_total(dream_degree: int, uses: int) -> int:
    """Uses cannot carry a failed Dream roll."""
    return dream_degree + uses if dream_degree and uses else 0


class Gain(NamedTuple):
    month: int
    ability: str
    score: int
    working: str


@dataclass
class Study:
    """Plays out months for one character, whose stats it changes."""

    character: Skein
    costs: Mapping[str, int]
    dice: Roller
    teacher_score: int
    teacher_modifier: int = 0
    teachers: set[str] = field(default_factory=set)
    """The skills whose teacher has been won."""
    month: int = 0
    gains: list[Gain] = field(default_factory=list)

    def win_teacher(self, skill: str) -> bool:
        if skill not in self.teachers and self._degree("spirit"):
            self.teachers.add(skill)
        return skill in self.teachers

    def pass_month(self, uses: Mapping[str, int], training: Sequence[str]) -> None:
        """`uses` counts each ability's rolls of degree 10 or more."""
        if len(training) > MOST_IN_TRAINING:
            raise UsageError("only two skills can be trained at a time")
        self.month += 1
        for name in training:
            skill = self.character.ability(name)
            if self.character.is_talent(skill):
                raise UsageError(f"{skill.name} is a talent: it grows by experience, not training")
            # Someone who is turned away tries another teacher next month.
            if self.win_teacher(skill.id):
                taught = roll(self.dice, self.teacher_score, "skill", self.teacher_modifier).degree
                learnt = self._degree("mind")
                self._raise(skill, taught + learnt, f"teacher {taught} + Mind {learnt}")
        for name, count in uses.items():
            if count:
                dream = self._degree("dream")
                total = experience_total(dream, count)
                self._raise(self.character.ability(name), total, f"Dream {dream} + uses {count}")

    def _degree(self, attribute: str) -> int:
        return roll(self.dice, self.character.rating(attribute).score, "talent").degree

    def _raise(self, ability: Ability, total: int, working: str) -> None:
        character = self.character
        score, cost = character.learnt(ability), self.costs.get(ability.id, 100)
        if score < character.maximum(ability) and improves(total, score, cost):
            stats = character.stats
            scores = stats.talents if character.is_talent(ability) else stats.skills
            scores[ability.id] = score + 1
            working += f" beats {score * cost / 200:g}"
            self.gains.append(Gain(self.month, ability.name, score + 1, working))

    def everyday_uses(self, main: Sequence[str]) -> dict[str, int]:
        """The eligible uses that a month of ordinary work throws up."""
        character, careers = self.character, self.character.tables[Careers]
        uses = {}
        for ability in character.abilities():
            if score := character.learnt(ability):
                kind: RollKind = "talent" if character.is_talent(ability) else "skill"
                tries = careers.main_uses if ability.id in main else careers.other_uses
                uses[ability.id] = sum(
                    roll(self.dice, score, kind).degree >= ELIGIBLE_DEGREE for _ in range(tries)
                )
        return uses


def play_career(
    character: Skein,
    stream: Stream,
    stage: Stage,
    years: int,
    main: Sequence[str],
    costs: Mapping[str, int],
) -> None:
    """Plays out the years' eventful months, and goes on until the work is learnt."""
    study = Study(character, costs, stream, character.tables[Careers].teacher_score)
    side = [skill for skill in character.stats.skills if skill not in main][:3]

    def short_of(goal: int, skills: Sequence[str]) -> list[str]:
        abilities = map(character.ability, skills)
        return [a.id for a in abilities if character.learnt(a) < min(goal, character.maximum(a))]

    while study.month < LONGEST_CAREER:
        wanting = short_of(stage.main_goal, main)
        if not wanting and study.month >= years * stage.months_a_year:
            return
        training = [*wanting, *short_of(stage.side_goal, side)][:MOST_IN_TRAINING]
        study.pass_month(study.everyday_uses(main), training)
