"""Getting better, by experience and by training, a month at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from generator.base.errors import UsageError
from generator.rules.dice import Roller, Stream
from generator.rules.skein.character import Skein
from generator.rules.skein.rolls import RollKind, chance, roll
from generator.rules.skein.tables import Ability, AttributeId, Careers, CareerStage, Talents

ELIGIBLE_DEGREE = 10
MOST_IN_TRAINING = 2
LONGEST_CAREER = 600


def improves(total: int, score: int, cost: int = 100) -> bool:
    """Whether a total beats half the score, scaled by the horoscope's cost in percent."""
    return 200 * total > score * cost


def experience_total(dream_degree: int, uses: int) -> int:
    """A month's total from experience. Uses count for nothing if the Dream roll failed."""
    return dream_degree + uses if dream_degree and uses else 0


@cache
def _eligible_in_1000(score: int, kind: RollKind) -> int:
    return int(chance(score, kind, 0, ELIGIBLE_DEGREE) * 1000)


class Attempt(NamedTuple):
    """A month's try at raising an ability, by experience or with a teacher."""

    month: int
    ability: str
    score: int
    """Before the attempt."""
    own_degree: int
    """Of Dream for experience, and of Mind with a teacher; 0 is a failed roll."""
    uses: int
    teacher_degree: int | None
    total: int
    cost: int
    at_maximum: bool

    @property
    def to_beat(self) -> float:
        return self.score * self.cost / 200

    @property
    def rose(self) -> bool:
        return not self.at_maximum and improves(self.total, self.score, self.cost)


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
    attempts: list[Attempt] = field(default_factory=list)

    def win_teacher(self, skill: str) -> bool:
        if skill not in self.teachers and self._degree("spirit"):
            self.teachers.add(skill)
        return skill in self.teachers

    def pass_month(self, uses: Mapping[str, int], training: Sequence[str]) -> None:
        """Plays out lessons, then experience. `uses` counts each ability's eligible rolls."""
        character = self.character
        # Keyed by id, so that naming an ability twice, in any spelling, earns one roll.
        lessons = {skill.id: skill for skill in map(character.ability, training)}
        counts: dict[str, int] = {}
        for name, count in uses.items():
            if count > 0:
                used = character.ability(name)
                if not character.learnt(used):
                    raise UsageError(f"{used.name} is untrained, so only a teacher can raise it")
                counts[used.id] = counts.get(used.id, 0) + count
        if len(lessons) > MOST_IN_TRAINING:
            raise UsageError("only two skills can be trained at a time")
        if talent := next(filter(character.is_talent, lessons.values()), None):
            raise UsageError(f"{talent.name} is a talent: it grows by experience, not training")
        self.month += 1
        for skill in lessons.values():
            # Someone who is turned away tries another teacher next month.
            if self.win_teacher(skill.id):
                taught = roll(self.dice, self.teacher_score, "skill", self.teacher_modifier).degree
                learnt = self._degree("mind")
                self._try(skill, taught + learnt, learnt, 0, taught)
        for name, count in counts.items():
            dream = self._degree("dream")
            self._try(character.ability(name), experience_total(dream, count), dream, count, None)

    def _degree(self, attribute: AttributeId) -> int:
        return roll(self.dice, self.character.current(attribute), "talent").degree

    def _try(self, ability: Ability, total: int, own: int, uses: int, taught: int | None) -> None:
        character = self.character
        score = character.learnt(ability)
        cost = self.costs.get(ability.id, 100)
        at_top = score >= character.maximum(ability)
        attempt = Attempt(self.month, ability.name, score, own, uses, taught, total, cost, at_top)
        self.attempts.append(attempt)
        if attempt.rose:
            stats = character.stats
            scores = stats.talents if character.is_talent(ability) else stats.skills
            scores[ability.id] = score + 1

    def pass_ordinary_month(self, main: Sequence[str]) -> None:
        """Everyday work, with lessons in whichever main skills have room to grow."""
        character = self.character
        abilities = map(character.ability, main)
        unfinished = [a.id for a in abilities if character.learnt(a) < character.maximum(a)]
        self.pass_month(self.everyday_uses(main), unfinished[:MOST_IN_TRAINING])

    @cached_property
    def _first_talents(self) -> dict[str, int]:
        character = self.character
        return {talent.id: character.learnt(talent) for talent in character.tables[Talents].rows}

    def everyday_uses(self, main: Sequence[str]) -> dict[str, int]:
        """The eligible uses that a month of ordinary work throws up."""
        stats = self.character.stats
        careers = self.character.tables[Careers]
        talents = self._first_talents | stats.talents
        groups: dict[RollKind, dict[str, int]] = {"skill": stats.skills, "talent": talents}
        uses = {}
        for kind, scores in groups.items():
            for id_, score in sorted(scores.items()):
                if score:
                    # One die against the exact odds stands for each roll: a career has thousands.
                    odds = _eligible_in_1000(score, kind)
                    uses[id_] = 0
                    for _ in range(careers.main_uses if id_ in main else careers.other_uses):
                        uses[id_] += self.dice.die(1000) <= odds
        return uses


def play_career(
    character: Skein,
    stream: Stream,
    stage: CareerStage,
    years: int,
    main: Sequence[str],
    costs: Mapping[str, int],
    foremost: Sequence[str] = (),
) -> None:
    """Plays out the years' eventful months, and goes on until the work is learnt. The `foremost`
    of the main skills are taken further than the rest."""
    study = Study(character, costs, stream, character.tables[Careers].teacher_score)
    side = [skill for skill in character.stats.skills if skill not in main][:3]

    def goals(least: int, most: int, skills: Sequence[str]) -> dict[str, int]:
        abilities = map(character.ability, skills)
        return {a.id: min(stream.between(least, most), character.maximum(a)) for a in abilities}

    def short_of(goals: Mapping[str, int]) -> list[str]:
        return [id_ for id_, goal in goals.items() if character.stats.skills.get(id_, 0) < goal]

    goal = stage.main_goal
    spread = stage.spread
    main_goals = goals(goal, goal, main) | goals(goal + min(1, spread), goal + spread, foremost)
    side_goals = goals(stage.side_goal - spread, stage.side_goal + spread, side)
    while study.month < LONGEST_CAREER:
        wanting = short_of(main_goals)
        if not wanting and study.month >= years * stage.months_a_year:
            return
        training = [*wanting, *short_of(side_goals)][:MOST_IN_TRAINING]
        study.pass_month(study.everyday_uses(main), training)
